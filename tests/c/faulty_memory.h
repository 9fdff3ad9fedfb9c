// Included ahead of every file of the core, so that the test can make any one allocation fail.
#ifndef FAULTY_MEMORY_H
#define FAULTY_MEMORY_H

#include <stdlib.h>

// The allocation that brings this to zero fails.
extern long allocations_left;

void *faulty_malloc(size_t size);
void *faulty_calloc(size_t count, size_t size);
void *faulty_realloc(void *memory, size_t size);

#define malloc(size) faulty_malloc(size)
#define calloc(count, size) faulty_calloc(count, size)
#define realloc(memory, size) faulty_realloc(memory, size)

#endif
