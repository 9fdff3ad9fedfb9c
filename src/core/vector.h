// 128 bits at a time, in the vector extension that GCC and Clang share: wasm SIMD in the package,
// SSE or NEON natively. Bitsets are little-endian, and may be read at any byte offset.
#ifndef SG_VECTOR_H
#define SG_VECTOR_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t sg_vector __attribute__((vector_size(16), aligned(1), may_alias));
typedef uint64_t sg_word __attribute__((aligned(1), may_alias));

static inline uint32_t sg_lowest_bit(uint64_t word) { return (uint32_t)__builtin_ctzll(word); }

static inline bool sg_has_bit(const uint8_t *bits, uint32_t index) {
  return bits[index / 8] >> (index % 8) & 1;
}

static inline void sg_set_bit(uint8_t *bits, uint32_t index) {
  bits[index / 8] |= (uint8_t)(1U << (index % 8));
}

#endif
