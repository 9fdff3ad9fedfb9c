// Any number of threads makes the same table, and threads may share one. Built with TSan.
#include "check.h"

#include <pthread.h>
#include <stone_game.h>

enum { LIMIT = 6000000 };

static sg_table *reference;

// Returns its argument if a table of that many threads agrees with the shared one.
static void *compare(void *threads) {
  sg_table *table;
  if (sg_solve(LIMIT, &(sg_options){.threads = *(unsigned *)threads}, &table) != SG_OK) return NULL;
  bool is_same = true;
  for (uint64_t i = 0; i <= sg_losing_count(reference); i++)
    is_same &= sg_losing_at(table, i) == sg_losing_at(reference, i);
  sg_free(table);
  return is_same ? threads : NULL;
}

int main(void) {
  CHECK(sg_solve(LIMIT, &(sg_options){.threads = 1}, &reference) == SG_OK);
  unsigned counts[] = {0, 3, 1000};
  pthread_t callers[3];
  for (int i = 0; i < 3; i++) CHECK(!pthread_create(&callers[i], NULL, compare, &counts[i]));
  for (int i = 0; i < 3; i++) {
    void *result = NULL;
    CHECK(!pthread_join(callers[i], &result) && result);
  }
  printf("%lu\n", (unsigned long)sg_losing_count(reference));
  sg_free(reference);
  return 0;
}
