// The best plain method for square moves, as a baseline and as an independent check: a byte sieve,
// a cache-sized block at a time. Writes the losing positions to n as raw 64-bit numbers.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The fastest of the powers of two on the machine of docs/performance.md.
enum { BLOCK = 1 << 19, MAX_LOSING = 6000000 };

static uint8_t winning[BLOCK];
static uint64_t losing[MAX_LOSING];
static uint32_t next_root[MAX_LOSING];

static void mark_block(uint32_t index, uint64_t start) {
  uint64_t k = next_root[index];
  for (uint64_t at = losing[index] + k * k - start; at < BLOCK; at += 2 * k++ + 1) winning[at] = 1;
  next_root[index] = (uint32_t)k;
}

int main(int argc, char **argv) {
  uint64_t n = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
  uint32_t count = 0;
  for (uint64_t start = 0; start <= n; start += BLOCK) {
    memset(winning, 0, BLOCK);
    for (uint32_t i = 0; i < count; i++) mark_block(i, start);
    for (uint32_t at = 0; at < BLOCK && start + at <= n; at++) {
      if (winning[at]) continue;
      if (count == MAX_LOSING) return 1;
      losing[count] = start + at;
      next_root[count] = 1;
      mark_block(count++, start);
    }
  }
  return fwrite(losing, sizeof *losing, count, stdout) != count;
}
