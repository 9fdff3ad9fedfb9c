// What the C tests share: a check that aborts, and seeded numbers.
#ifndef CHECK_H
#define CHECK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) check(condition, #condition, __LINE__)

static unsigned long checks;

static inline void check(bool holds, const char *text, int line) {
  checks++;
  if (holds) return;
  (void)fprintf(stderr, "line %d: %s\n", line, text);
  abort();
}

static inline uint32_t random_below(uint32_t bound) {
  static uint64_t state = 1510;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (uint32_t)(state >> 33) % bound;
}

#endif
