// Usage: far_test LIMIT THREADS WINDOWS [SIEVE]
// Solves squares to a large limit, prints the count at each power of two, and checks the table by
// the game's definition in windows. SIEVE is the output of tests/bench/blocked_sieve.c, which the
// table must match in whole.
#include "check.h"

#include <inttypes.h>
#include <stone_game.h>
#include <sys/resource.h>
#include <time.h>

enum { WINDOW = 1 << 16 };

// A position must lose just when no square leads from it to one that loses. If the table's first
// error lay in this window, that would fail there. Only sg_losing_at and its count are trusted.
static void check_window(const sg_table *table, uint64_t first) {
  uint64_t last = first + WINDOW - 1 < sg_limit(table) ? first + WINDOW - 1 : sg_limit(table);
  static bool wins[WINDOW];
  for (uint64_t n = first; n <= last; n++) wins[n - first] = false;
  for (uint64_t k = 1; k * k <= last; k++) {
    uint64_t index = k * k < first ? sg_losing_up_to(table, first - k * k - 1) : 0;
    for (uint64_t loser; (loser = sg_losing_at(table, index++)) <= last - k * k;)
      wins[loser + k * k - first] = true;
  }
  for (uint64_t n = first; n <= last; n++) CHECK(sg_wins(table, n) == wins[n - first]);
  uint64_t move = sg_winning_move(table, last);
  CHECK(move ? !sg_wins(table, last - move) : !wins[last - first]);
}

static void check_sieve(const sg_table *table, const char *path) {
  FILE *file = fopen(path, "rb");
  CHECK(file != NULL);
  uint64_t count = 0;
  uint64_t position = 0;
  while (fread(&position, sizeof position, 1, file))
    CHECK(sg_losing_at(table, count++) == position);
  CHECK(count && !fclose(file));
  printf("The sieve agrees on %" PRIu64 " losing positions, to %" PRIu64 ".\n", count, position);
}

static double seconds(void) {
  struct timespec now;
  CHECK(timespec_get(&now, TIME_UTC));
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  CHECK(argc > 3);
  uint64_t limit = strtoull(argv[1], NULL, 10);
  sg_options options = {.threads = (unsigned)strtoul(argv[2], NULL, 10)};
  unsigned long windows = strtoul(argv[3], NULL, 10);
  sg_table *table;
  double start = seconds();
  CHECK(sg_solve(limit, &options, &table) == SG_OK);
  struct rusage usage;
  CHECK(!getrusage(RUSAGE_SELF, &usage));
  printf("%.3f seconds, %ld MB, %" PRIu64 " losing\n", seconds() - start,
         usage.ru_maxrss * 1024 / 1000000, sg_losing_count(table));
  for (unsigned power = 10; 1ULL << power <= limit; power++)
    printf("2^%u %" PRIu64 "\n", power, sg_losing_up_to(table, 1ULL << power));
  if (argc > 4) check_sieve(table, argv[4]);
  if (windows) {
    // Where the kernel changes, where the list of moves ends, and where the low 32 bits wrap round.
    const uint64_t changes[] = {1500000, 150000000, 1 << 30};
    for (int i = 0; i < 3 && changes[i] < limit; i++) check_window(table, changes[i] - WINDOW / 2);
    for (uint64_t n = 1ULL << 32; n < limit; n += 1ULL << 32) check_window(table, n - WINDOW / 2);
    check_window(table, limit - WINDOW + 1);
    while (windows--)
      check_window(table, ((uint64_t)random_below(1 << 30) << 30 | random_below(1 << 30)) % limit);
  }
  printf("%lu checks passed\n", checks);
  sg_free(table);
  return 0;
}
