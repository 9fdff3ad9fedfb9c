// Runs a program whose main is void, and so has no exit code of its own.
#define main stone_game_void_main
#include STONE_GAME_SOURCE
#undef main
#undef int

int main(int count, char **arguments) {
  void (*volatile run)(int, char **) = (void (*)(int, char **))stone_game_void_main;
  run(count, arguments);
  return 0;
}
