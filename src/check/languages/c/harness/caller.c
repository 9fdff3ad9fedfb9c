// Usage: PROGRAM CASES  Calls a solution in C or C++. The replies are described in asking/replies.js.
#define main stone_game_unused_main
#include STONE_GAME_SOURCE
#undef main
// Contest habits, which would change the meaning of what follows. A pile is what the solution
// calls an int.
typedef int stone_game_pile;
#undef int
#undef long

// A long double holds every integer of 64 bits.
typedef struct {
  int is_boolean;
  long double number;
} stone_game_result;

#ifdef __cplusplus
class Solution;

// What is no number but can be read as one, such as a cell of a vector<bool>, is a boolean.
template <class T> stone_game_result stone_game_read(T answer) {
  return {!is_scalar<T>::value || is_same<T, bool>::value, (long double)answer};
}

// Overloads on a type that is not yet known, so that only the form that exists has to compile.
template <class S, class N>
auto stone_game_call(N &n, int)
    -> decltype(stone_game_read(declval<S &>().STONE_GAME_FUNCTION(n))) {
  return stone_game_read(unique_ptr<S>(new S())->STONE_GAME_FUNCTION(n));
}

template <class S, class N> stone_game_result stone_game_call(N &n, long) {
  return stone_game_read(STONE_GAME_FUNCTION(n));
}

#define STONE_GAME_CALL(n) stone_game_call<Solution>(n, 0)
#else
// _Generic looks only at the type, so the function is called once.
#define STONE_GAME_CALL(...)                                                                       \
  ((stone_game_result){_Generic(STONE_GAME_FUNCTION(__VA_ARGS__), _Bool: 1, default: 0),           \
                       STONE_GAME_FUNCTION(__VA_ARGS__)})
#endif

static stone_game_result stone_game_answer(char *stone_game_case) {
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
  stone_game_result answer = STONE_GAME_CALL(stone_game_piles, stone_game_count);
  free(stone_game_piles);
  return answer;
#endif
#else
  int stone_game_n = atoi(stone_game_case);
  return STONE_GAME_CALL(stone_game_n);
#endif
}

static void stone_game_tell(const char *kind, const char *text) {
// In libc++, cout has no buffer of its own.
#if defined(__cplusplus) && !defined(_LIBCPP_VERSION)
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
  stone_game_result answer = stone_game_answer(stone_game_case);
  if (answer.is_boolean) {
    stone_game_tell(answer.number ? "true" : "false", "");
    return;
  }
  char text[64];
  snprintf(text, sizeof text, "%.40Lg", answer.number);
  stone_game_tell(text[strspn(text, "-0123456789")] ? "value" : "number", text);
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
