// The kernel for any moves and small tables. See shift_or.c.
#ifndef SG_SHIFT_OR_H
#define SG_SHIFT_OR_H

#include "kernels.h"

typedef struct sg_shift_or sg_shift_or;

// Positions decided at a time.
enum { SG_SHIFT_OR_SPAN = 8 * 896 };

// A kernel for positions 0 to `last`, or NULL when memory runs out.
sg_shift_or *sg_shift_or_new(const sg_game *game, uint32_t last);
// Does one slice of work for the solver.
sg_slice sg_shift_or_advance(sg_shift_or *kernel, sg_solver *solver);
void sg_shift_or_free(sg_shift_or *kernel);

#endif
