#include "faulty_memory.h"

#include <string.h>

long allocations_left = -1;

// Fresh memory is often zero by luck, which would hide a read of bytes that were never written.
void *faulty_malloc(size_t size) {
  void *memory = allocations_left-- ? (malloc)(size) : NULL;
  return memory ? memset(memory, 0xff, size) : NULL;
}
void *faulty_calloc(size_t count, size_t size) {
  return allocations_left-- ? (calloc)(count, size) : NULL;
}
void *faulty_realloc(void *memory, size_t size) {
  return allocations_left-- ? (realloc)(memory, size) : NULL;
}
