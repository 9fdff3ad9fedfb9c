// Runs a program whose main is void, and so has no exit code of its own.
#define main stone_game_void_main
#include STONE_GAME_SOURCE
#undef main
#undef int

int main(int count, char **arguments) {
#ifdef __wasm__
  // A call through a pointer of another type traps. The compiler adapts a direct one.
  ((void (*)(int, char **))stone_game_void_main)(count, arguments);
#else
  void (*volatile run)(int, char **) = (void (*)(int, char **))stone_game_void_main;
  run(count, arguments);
#endif
  return 0;
}
