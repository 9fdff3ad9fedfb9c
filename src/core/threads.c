// A block of work lasts milliseconds, so its threads are simply started for it and joined after it.
#include "threads.h"

#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

typedef struct {
  void (*work)(void *context, uint32_t share);
  void *context;
  uint32_t share;
  bool has_thread;
  pthread_t thread;
} worker;

static void *run(void *given) {
  const worker *self = given;
  self->work(self->context, self->share);
  return NULL;
}

unsigned sg_core_count(void) {
  long count = sysconf(_SC_NPROCESSORS_ONLN);
  return count > 0 ? (unsigned)count : 1;
}

void sg_run_shares(uint32_t count, void (*work)(void *context, uint32_t share), void *context) {
  worker workers[SG_MAX_THREADS];
  for (uint32_t i = 0; i < count; i++) {
    workers[i] = (worker){.work = work, .context = context, .share = i};
    workers[i].has_thread = i && !pthread_create(&workers[i].thread, NULL, run, &workers[i]);
  }
  for (uint32_t i = 0; i < count; i++)
    if (workers[i].has_thread) pthread_join(workers[i].thread, NULL);
    else run(&workers[i]);
}
