// Residue lanes: the kernel for large tables with square moves.
//
// Position x lives in lane x % modulus, at row x / modulus. A move carries a whole lane onto one
// other lane, shifted by some rows. This pays because losing positions crowd into a few residues
// mod 5, 13 and 17: a few lanes are full of them, and most have next to none.
//
// Rows are decided a block at a time, in two passes:
//
//  1. Mark (lanes_mark.c). Apply the losing positions of earlier blocks, fullest lane first. A
//     target lane keeps a list of its *open cells*: runs of rows with a row not yet marked as
//     winning. The fullest lanes close most cells within a few hundred moves, and a closed cell
//     costs nothing more.
//  2. Settle (lanes_settle.c). Go through the few survivors in order of position. Each one loses
//     unless a move within the block leads from it to one that does.
//
// Marking changes only the target lane, so threads share the targets out among them.
//
// The crowding only orders the work. A position is called losing only after every move from it has
// been tried, so the result is exact whatever the pattern. docs/algorithm.md tells the whole story.
#ifndef SG_LANES_H
#define SG_LANES_H

#include "cell.h"
#include "kernels.h"
#include "threads.h"

enum {
  // Cells swept together. Their pointers and marks must fit in registers.
  SG_SWEEP_CELLS = 2 * SG_CELL_WORDS,
  // Rows to an entry of a lane's index. Fewer makes a larger index; more scatters stray marks.
  SG_INDEX_ROWS = 256,
};

typedef struct {
  // The losing rows so far, in three forms.
  uint8_t *bits; // NULL while there is none, as in most lanes.
  sg_list rows;
  sg_list index; // index[i] counts the rows below i * SG_INDEX_ROWS.
  // The present block.
  sg_cell *cells;
  uint8_t *scattered; // Marks not yet taken off the cells, from SG_INDEX_ROWS before the block.
  uint32_t near_starts[2]; // Where its moves up, and its moves down, start in `near_moves`.
  uint32_t share;          // The thread that marks it.
  // What that thread writes lies a cache line away from what the others read.
  uint8_t before[SG_MAX_THREADS > 1 ? 64 : 4];
  uint32_t open_cells;
  uint64_t work; // Spent on marking it in this block.
  uint8_t after[SG_MAX_THREADS > 1 ? 64 : 4];
} sg_lane;

// The moves that share a residue, and a shift in rows mod 8. They load alike, and shift once.
typedef struct {
  uint32_t residue;
  uint32_t phase;
  sg_list shifts; // move / modulus, ascending.
} sg_move_group;

typedef enum {
  // Once, to take over the solver's earlier positions:
  SG_ADOPTING,
  // For each block:
  SG_PLANNING,
  SG_OPENING,
  SG_MARKING,
  SG_MERGING,
  SG_GATHERING,
  SG_SETTLING,
} sg_lanes_stage;

typedef struct sg_lanes {
  uint32_t modulus;
  sg_position last;
  uint32_t max_cells;
  uint32_t share_count;
  sg_lane *lanes;
  uint32_t *fullest_first;

  // The moves that reach the present block.
  sg_move_group *groups;
  uint32_t group_count;
  sg_list residues; // move % modulus, for each move.

  // The present block.
  uint32_t first_row;
  uint32_t row_count;
  uint64_t *survivors; // A bitset in order of position.
  sg_list near_moves;

  sg_lanes_stage stage;
  uint32_t cursor; // The next lane, position or word of the stage.
  uint32_t work;   // Done in this slice.
  uint8_t *memory;
} sg_lanes;

// A kernel that takes over from a solver some way into the game, but below 2^32, and runs to
// position `last`. NULL when memory runs out.
sg_lanes *sg_lanes_new(sg_solver *solver, uint32_t modulus, uint32_t max_cells, sg_position last);
// Does one slice of work for the solver. It may decide a few positions past `last`, if the game has
// them.
sg_slice sg_lanes_advance(sg_lanes *kernel, sg_solver *solver);
void sg_lanes_free(sg_lanes *kernel);

// What lanes.c calls. Those that return bool return false when memory runs out.
// In lanes_mark.c. Marking a share's lanes from one source returns the work that it did.
uint32_t sg_lanes_mark_from(const sg_lanes *kernel, uint32_t source, uint32_t share);
void sg_lanes_merge_scattered(const sg_lanes *kernel, sg_lane *lane);
// In lanes_settle.c:
bool sg_lanes_record(sg_lanes *kernel, uint32_t residue, uint32_t row);
bool sg_lanes_gather(sg_lanes *kernel, uint32_t residue, const sg_solver *solver);
sg_slice sg_lanes_settle(sg_lanes *kernel, sg_solver *solver);

static inline sg_position sg_lanes_block_start(const sg_lanes *kernel) {
  return (sg_position)kernel->first_row * kernel->modulus;
}

// Loads reach up to a block before row 0 of a lane's bits, and the last block may end past `last`.
static inline size_t sg_lanes_margin(const sg_lanes *kernel) {
  return (size_t)kernel->max_cells * SG_CELL_BYTES + 2 * sizeof(sg_cell_bits);
}

#endif
