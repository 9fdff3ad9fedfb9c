// A cell of a residue lane (see lanes.h): a run of rows that one vector covers.
#ifndef SG_CELL_H
#define SG_CELL_H

#include "vector.h"

// On x86-64 a cell suits AVX2. Where the processor lacks that, the compiler's code for two halves
// runs.
#ifdef __x86_64__
enum { SG_CELL_WORDS = 4 };
#else
enum { SG_CELL_WORDS = 2 };
#endif

enum {
  // One byte short of the vector, so that a single load covers a cell at any bit offset.
  SG_CELL_BYTES = 8 * SG_CELL_WORDS - 1,
  SG_CELL_ROWS = 8 * SG_CELL_BYTES,
};

// These go by pointer, since how a wide vector is passed by value depends on the processor.
typedef uint64_t sg_cell_bits
    __attribute__((vector_size(8 * SG_CELL_WORDS), aligned(1), may_alias));

typedef struct {
  sg_cell_bits open; // The rows not yet known to win.
  uint32_t byte;     // The cell's first row, over 8.
} sg_cell;

// So that each form of the marking pass gets them with its own instructions.
#define SG_INLINE static inline __attribute__((always_inline))

SG_INLINE bool sg_cell_any(const sg_cell_bits *bits) {
#ifdef __x86_64__
  const sg_vector halves =
      (sg_vector){(*bits)[0], (*bits)[1]} | (sg_vector){(*bits)[2], (*bits)[3]};
  return (halves[0] | halves[1]) != 0;
#else
  return ((*bits)[0] | (*bits)[1]) != 0;
#endif
}

// Shifts all the bits towards bit 0, by 0 to 8 places.
SG_INLINE void sg_cell_shift_down(sg_cell_bits *bits, uint32_t places) {
#ifdef __x86_64__
  // The last word is filled from itself, which reaches only the byte that a cell leaves out.
  const sg_cell_bits next = {(*bits)[1], (*bits)[2], (*bits)[3], (*bits)[3]};
#else
  const sg_cell_bits next = {(*bits)[1], (*bits)[1]};
#endif
  *bits = *bits >> places | next << 56 << (8 - places);
}

#endif
