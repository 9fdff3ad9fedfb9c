// The settling pass of the residue lanes (see lanes.h): the moves that stay inside one block.
#include "lanes.h"

#include <stdlib.h>

// What listing a move counts for in a slice: each waits for the one before.
enum { NEAR_MOVE_WORK = 8 };

// Most lanes never hold a losing position, and so never need a bitset.
static bool add_bits(sg_lanes *kernel, sg_lane *lane) {
  size_t margin = sg_lanes_margin(kernel);
  size_t size = (size_t)(kernel->last / kernel->modulus / 8) + 2 * margin;
  uint8_t *memory = calloc(size, 1);
  if (memory) lane->bits = memory + margin;
  kernel->work += (uint32_t)size;
  return memory != NULL;
}

bool sg_lanes_record(sg_lanes *kernel, uint32_t residue, uint32_t row) {
  sg_lane *lane = &kernel->lanes[residue];
  if (!lane->bits && !add_bits(kernel, lane)) return false;
  while (lane->index.count <= row / SG_INDEX_ROWS)
    if (!sg_list_add(&lane->index, lane->rows.count)) return false;
  sg_set_bit(lane->bits, row);
  return sg_list_add(&lane->rows, row);
}

static void list_survivors(sg_lanes *kernel, uint32_t residue, const uint8_t *excluded) {
  sg_position start = sg_lanes_block_start(kernel);
  const sg_lane *lane = &kernel->lanes[residue];
  for (const sg_cell *cell = lane->cells; cell < lane->cells + lane->open_cells; cell++) {
    for (uint32_t word = 0; word < SG_CELL_WORDS; word++) {
      uint32_t row = 8 * cell->byte + 64 * word - kernel->first_row;
      for (uint64_t open = cell->open[word]; open; open &= open - 1) {
        uint32_t offset = (row + sg_lowest_bit(open)) * kernel->modulus + residue;
        if (excluded && sg_has_bit(excluded, (uint32_t)(start + offset))) continue;
        kernel->survivors[offset / 64] |= 1ULL << (offset % 64);
      }
    }
  }
}

// Lists the moves that lead from a lane to one with survivors, about one in five. The list ends
// with a move that leaves the block.
static bool list_near_moves(sg_lanes *kernel, uint32_t residue, const sg_game *game) {
  uint32_t span = kernel->row_count * kernel->modulus;
  uint32_t count = sg_legal_move_count(game, span - 1);
  if (!sg_list_reserve(&kernel->near_moves, count + 1)) return false;
  uint32_t *near = kernel->near_moves.items;
  uint32_t end = kernel->lanes[residue].near_start = kernel->near_moves.count;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t target = residue + kernel->residues.items[i];
    if (target >= kernel->modulus) target -= kernel->modulus;
    near[end] = game->moves.items[i];
    end += kernel->lanes[target].open_cells != 0;
  }
  near[end] = span;
  kernel->near_moves.count = end + 1;
  kernel->work += NEAR_MOVE_WORK * count;
  return true;
}

bool sg_lanes_gather(sg_lanes *kernel, uint32_t residue, const sg_solver *solver) {
  if (!kernel->lanes[residue].open_cells) return true;
  list_survivors(kernel, residue, solver->excluded);
  return list_near_moves(kernel, residue, solver->game);
}

// Returns the number of moves tried.
static uint32_t strike_above(uint64_t *survivors, uint32_t span, uint32_t offset,
                             const uint32_t *moves) {
  const uint32_t *move = moves;
  for (uint32_t above = offset + *move; above < span; above = offset + *++move)
    survivors[above / 64] &= ~(1ULL << (above % 64));
  return (uint32_t)(move - moves);
}

static bool add_losing(sg_solver *solver, uint64_t position) {
  if (position > sg_last_position(solver->game)) return true;
  if (position >> 32 > solver->wraps.count && !sg_list_add(&solver->wraps, solver->losing.count))
    return false;
  return sg_list_add(&solver->losing, (uint32_t)position);
}

sg_slice sg_lanes_settle(sg_lanes *kernel, sg_solver *solver) {
  uint64_t *survivors = kernel->survivors;
  sg_position start = sg_lanes_block_start(kernel);
  uint32_t span = kernel->row_count * kernel->modulus;
  for (uint32_t word = kernel->cursor; 64 * word < span; word++) {
    while (survivors[word]) {
      if (kernel->work >= SG_SLICE_WORK) {
        kernel->cursor = word;
        return SG_MORE;
      }
      uint32_t offset = 64 * word + sg_lowest_bit(survivors[word]);
      survivors[word] &= survivors[word] - 1;
      uint32_t residue = offset % kernel->modulus;
      uint32_t row = kernel->first_row + offset / kernel->modulus;
      if (!add_losing(solver, start + offset) || !sg_lanes_record(kernel, residue, row))
        return SG_EXHAUSTED;
      const sg_lane *lane = &kernel->lanes[residue];
      kernel->work +=
          strike_above(survivors, span, offset, kernel->near_moves.items + lane->near_start);
    }
  }
  return SG_DONE;
}
