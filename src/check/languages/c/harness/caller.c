// Usage: PROGRAM CASES  Calls a solution in C or C++. The replies are described in asking/replies.js.
#define main stone_game_unused_main
#include STONE_GAME_SOURCE
#undef main
// Contest habits, which would change the meaning of what follows. A pile is what the solution
// calls an int.
typedef int stone_game_pile;
#undef int
#undef long

#ifdef __cplusplus
class Solution;

// Overloads on a type that is not yet known, so that only the form that exists has to compile.
template <class S, class N>
auto stone_game_call(N &n, int) -> decltype((long long)declval<S &>().STONE_GAME_FUNCTION(n)) {
  return unique_ptr<S>(new S())->STONE_GAME_FUNCTION(n);
}

template <class S, class N> long long stone_game_call(N &n, long) { return STONE_GAME_FUNCTION(n); }

#define STONE_GAME_CALL(n) stone_game_call<Solution>(n, 0)
#else
#define STONE_GAME_CALL STONE_GAME_FUNCTION
#endif

static long long stone_game_answer(char *stone_game_case) {
#if STONE_GAME_TAKES_PILES
  int stone_game_count = 1;
  for (char *at = stone_game_case; *at; at++) stone_game_count += *at == ' ';
#ifdef __cplusplus
  std::vector<stone_game_pile> stone_game_piles(stone_game_count);
#else
  // No longer than it must be, so that a read past its end is seen.
  stone_game_pile *stone_game_piles = malloc(stone_game_count * sizeof(stone_game_pile));
#endif
  for (int at = 0; at < stone_game_count; at++)
    stone_game_piles[at] = strtol(stone_game_case, &stone_game_case, 10);
#ifdef __cplusplus
  return STONE_GAME_CALL(stone_game_piles);
#else
  long long stone_game_result = STONE_GAME_CALL(stone_game_piles, stone_game_count);
  free(stone_game_piles);
  return stone_game_result;
#endif
#else
  int stone_game_n = atoi(stone_game_case);
  return STONE_GAME_CALL(stone_game_n);
#endif
}

static void stone_game_tell(const char *kind, const char *text) {
#ifdef __cplusplus
  std::cout.flush();
#endif
  printf("\036stone-game %s 0 %s\n", kind, text);
  fflush(stdout);
}

// The page has no file of cases, and calls this for each.
#ifdef __wasm__
__attribute__((export_name("ask")))
#endif
void stone_game_ask(char *stone_game_case) {
  long long answer = stone_game_answer(stone_game_case);
  char text[24];
  snprintf(text, sizeof text, "%lld", answer);
  if (answer == 0 || answer == 1) stone_game_tell(answer ? "true" : "false", "");
  else stone_game_tell("value", text);
}

#ifndef __wasm__
int main(int count, char **arguments) {
  static char line[1 << 20];
  FILE *cases = fopen(arguments[count - 1], "r");
  stone_game_tell("ready", "");
  while (fgets(line, sizeof line, cases)) stone_game_ask(line);
  return 0;
}
#endif
