// The settling pass of the residue lanes (see lanes.h): the moves that stay inside one block.
// Of two lanes that a move joins, the emptier one tries it: it strikes out survivors above its
// losing positions, or looks for a losing position below its survivors. The full lanes, which hold
// nearly all the survivors, are then left with few moves to try, and their rows stay in the cache.
#include "lanes.h"

#include <stdlib.h>

// What listing a move counts for in a slice, since each waits for the one before, and what finding
// and recording a survivor does.
enum { NEAR_MOVE_WORK = 8, SURVIVOR_WORK = 64 };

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

// Lists the moves that join a lane to a fuller one with survivors, upwards or downwards, each as
// the rows that it crosses and the other lane. Two lanes that are as full are joined upwards. The
// list ends with a move that leaves the block.
static bool list_near_moves(sg_lanes *kernel, uint32_t residue, bool is_down, const sg_game *game) {
  const uint32_t modulus = kernel->modulus;
  uint32_t count = sg_legal_move_count(game, kernel->row_count * modulus - 1);
  if (!sg_list_reserve(&kernel->near_moves, 2 * count + 1)) return false;
  uint32_t *near = kernel->near_moves.items;
  uint32_t end = kernel->lanes[residue].near_starts[is_down] = kernel->near_moves.count;
  uint32_t least_rows = kernel->lanes[residue].rows.count + is_down;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t step = kernel->residues.items[i];
    uint32_t other = residue + (is_down ? modulus - step : step);
    if (other >= modulus) other -= modulus;
    if (!kernel->lanes[other].open_cells || kernel->lanes[other].rows.count < least_rows) continue;
    near[end++] = (game->moves.items[i] + (is_down ? other : residue)) / modulus;
    near[end++] = other;
  }
  near[end] = kernel->row_count;
  kernel->near_moves.count = end + 1;
  kernel->work += NEAR_MOVE_WORK * count;
  return true;
}

bool sg_lanes_gather(sg_lanes *kernel, uint32_t residue, const sg_solver *solver) {
  if (!kernel->lanes[residue].open_cells) return true;
  list_survivors(kernel, residue, solver->excluded);
  return list_near_moves(kernel, residue, false, solver->game) &&
         list_near_moves(kernel, residue, true, solver->game);
}

// Whether the survivor at a row of the block loses. All those below it are settled.
static bool settle_one(sg_lanes *kernel, const sg_lane *lane, uint32_t row) {
  const sg_lane *lanes = kernel->lanes;
  const uint32_t whole_row = kernel->first_row + row;
  const uint32_t rows_above = kernel->row_count - row;
  kernel->work += SURVIVOR_WORK;
  if (sg_has_bit(lane->scattered, SG_INDEX_ROWS + row)) return false;
  const uint32_t *down = kernel->near_moves.items + lane->near_starts[true];
  const uint32_t *move = down;
  while (move[0] <= row && !sg_has_bit(lanes[move[1]].bits, whole_row - move[0])) move += 2;
  kernel->work += (uint32_t)(move - down);
  if (move[0] <= row) return false;
  const uint32_t *up = kernel->near_moves.items + lane->near_starts[false];
  for (move = up; move[0] < rows_above; move += 2)
    sg_set_bit(lanes[move[1]].scattered, SG_INDEX_ROWS + row + move[0]);
  kernel->work += (uint32_t)(move - up);
  return true;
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
    for (; survivors[word]; survivors[word] &= survivors[word] - 1) {
      if (kernel->work >= SG_SLICE_WORK) {
        kernel->cursor = word;
        return SG_MORE;
      }
      uint32_t offset = 64 * word + sg_lowest_bit(survivors[word]);
      uint32_t residue = offset % kernel->modulus;
      uint32_t row = offset / kernel->modulus;
      if (!settle_one(kernel, &kernel->lanes[residue], row)) continue;
      if (!add_losing(solver, start + offset) ||
          !sg_lanes_record(kernel, residue, kernel->first_row + row))
        return SG_EXHAUSTED;
    }
  }
  return SG_DONE;
}
