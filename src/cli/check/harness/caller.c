// Usage: PROGRAM CASES  Calls a solution in C or C++. The replies are described in ../process.js.
#define main stone_game_unused_main
#include STONE_GAME_SOURCE
#undef main
// Contest habits, which would change the meaning of what follows.
#undef int
#undef long

#ifdef __cplusplus
class Solution;

// Overloads on a type that is not yet known, so that only the form that exists has to compile.
template <class S, class N>
auto stone_game_call(N n, int) -> decltype((long long)declval<S &>().STONE_GAME_FUNCTION(n)) {
  return unique_ptr<S>(new S())->STONE_GAME_FUNCTION(n);
}

template <class S, class N> long long stone_game_call(N n, long) { return STONE_GAME_FUNCTION(n); }

#define STONE_GAME_CALL(n) stone_game_call<Solution>(n, 0)
#else
#define STONE_GAME_CALL(n) STONE_GAME_FUNCTION(n)
#endif

static void stone_game_tell(const char *kind, const char *text) {
#ifdef __cplusplus
  std::cout.flush();
#endif
  printf("\036stone-game %s 0 %s\n", kind, text);
  fflush(stdout);
}

int main(int count, char **arguments) {
  FILE *cases = fopen(arguments[count - 1], "r");
  stone_game_tell("ready", "");
  for (int stone_game_n; fscanf(cases, "%d", &stone_game_n) == 1;) {
    long long answer = STONE_GAME_CALL(stone_game_n);
    char text[24];
    snprintf(text, sizeof text, "%lld", answer);
    if (answer == 0 || answer == 1) stone_game_tell(answer ? "true" : "false", "");
    else stone_game_tell("value", text);
  }
  return 0;
}
