// Work that is cut into shares, one for each thread.
#ifndef SG_THREADS_H
#define SG_THREADS_H

#include <stdint.h>

#ifdef __wasm__
enum { SG_MAX_THREADS = 1 };
#else
enum { SG_MAX_THREADS = 64 };
#endif

unsigned sg_core_count(void);
// Returns once `work` has been called with each share from 0 to count - 1. It cannot fail: a share
// whose thread does not start is done by the caller's.
void sg_run_shares(uint32_t count, void (*work)(void *context, uint32_t share), void *context);

#endif
