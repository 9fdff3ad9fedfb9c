// Prints the losing positions up to N as a b-file of OEIS A030193: an index and a position on each
// line. Progress goes to standard error.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <stone_game.h>

static bool show_progress(double fraction, void *context) {
  int *shown = context;
  int percent = (int)(100 * fraction);
  if (percent != *shown) (void)fprintf(stderr, "\r%d%%%s", percent, percent == 100 ? "\n" : "");
  *shown = percent;
  return true; // False would cancel.
}

int main(int argc, char **argv) {
  char *end = NULL;
  uint64_t limit = argc == 2 ? strtoull(argv[1], &end, 10) : 0;
  if (!end || *end || argv[1][0] < '0' || argv[1][0] > '9') {
    (void)fprintf(stderr, "Usage: losing N, with N in digits up to %" PRIu64 "\n",
                  sg_largest_limit(NULL));
    return 2;
  }

  int shown = -1;
  sg_options options = {.progress = show_progress, .context = &shown};
  sg_table *table;
  sg_status status = sg_solve(limit, &options, &table);
  if (status != SG_OK) {
    (void)fprintf(stderr, "losing: %s\n", sg_status_text(status));
    return 1;
  }
  for (uint64_t i = 0, count = sg_losing_count(table); i < count; i++)
    printf("%" PRIu64 " %" PRIu64 "\n", i, sg_losing_at(table, i));
  sg_free(table);
  if (!fflush(stdout) && !ferror(stdout)) return 0;
  perror("losing");
  return 1;
}
