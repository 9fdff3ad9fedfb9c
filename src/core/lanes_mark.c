// The marking pass of the residue lanes (see lanes.h), where most of the time goes.
// A source lane is applied to a target lane by the cheaper of two means, which mark the same rows:
// a *sweep* costs one load for each open cell of the target, and a *scatter* one write for each
// losing row of the source.
#include "lanes.h"

#include <stddef.h>

enum {
  // Moves swept before closed cells are dropped. Fewer drops them sooner, and shifts more often.
  SWEEP_MOVES = 64,
  // What a scatter costs for each row and for each move, in the loads of a sweep, as measured.
  SCATTER_ROW_COST = SG_CELL_WORDS + 1,
  SCATTER_MOVE_COST = 4 * SG_CELL_WORDS,
};

// Moves of one group on their way from a source lane to a target lane.
typedef struct {
  const sg_lane *source;
  const uint32_t *shifts;
  uint32_t count;
  uint32_t phase;
  uint32_t carry; // 1 if the move wraps past the last lane, and so lands a row higher.
} route;

// Takes marks off a cell, and writes it to the front of the list unless it has closed. No branch:
// which cells close is as good as random.
SG_INLINE uint32_t keep_if_open(sg_cell *cells, uint32_t kept, uint32_t at,
                                const sg_cell_bits *marks) {
  const sg_cell_bits open = cells[at].open & ~*marks;
  cells[kept].byte = cells[at].byte;
  cells[kept].open = open;
  return kept + sg_cell_any(&open);
}

SG_INLINE void sweep_moves(sg_lane *target, const route *moves, uint32_t first, uint32_t end) {
  sg_cell *cells = target->cells;
  uint32_t count = target->open_cells;
  for (uint32_t i = count; i < count + SG_SWEEP_CELLS; i++)
    cells[i] = (sg_cell){.byte = cells->byte};

  // Load from one byte early, then shift down: that is the same as shifting up by the phase.
  const uint8_t *bits = moves->source->bits - 1;
  const uint32_t *shifts = moves->shifts;
  uint32_t places = 8 - moves->phase - moves->carry;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < count; i += SG_SWEEP_CELLS) {
    const uint8_t *at[SG_SWEEP_CELLS];
    sg_cell_bits marks[SG_SWEEP_CELLS] = {0};
#pragma GCC unroll 8
    for (uint32_t c = 0; c < SG_SWEEP_CELLS; c++) at[c] = bits + cells[i + c].byte;
    for (uint32_t move = first; move < end; move++)
#pragma GCC unroll 8
      for (uint32_t c = 0; c < SG_SWEEP_CELLS; c++)
        marks[c] |= *(const sg_cell_bits *)(at[c] - shifts[move] / 8);
#pragma GCC unroll 8
    for (uint32_t c = 0; c < SG_SWEEP_CELLS; c++) {
      sg_cell_shift_down(&marks[c], places);
      kept = keep_if_open(cells, kept, i + c, &marks[c]);
    }
  }
  target->open_cells = kept;
}

// Largest moves first: they reach the lowest rows, where losing positions are densest.
SG_INLINE uint32_t sweep(sg_lane *target, const route *moves) {
  uint32_t work = 0;
  for (uint32_t end = moves->count; end && target->open_cells;) {
    uint32_t first = end < SWEEP_MOVES * 3 / 2 ? 0 : end - SWEEP_MOVES;
    work += (target->open_cells + SG_SWEEP_CELLS) * (end - first);
    sweep_moves(target, moves, first, end);
    end = first;
  }
  return work;
}

// Rows are taken by whole entries of the index. The strays land in the margins of `scattered`.
SG_INLINE uint32_t scatter(const sg_lanes *kernel, sg_lane *target, const route *moves) {
  uint32_t work = 0;
  const uint32_t first_row = kernel->first_row;
  const uint32_t end_row = first_row + kernel->row_count;
  const sg_list index = moves->source->index;
  const sg_list rows = moves->source->rows;
  uint8_t *scattered = target->scattered;
  for (uint32_t move = moves->count; move--;) {
    uint32_t shift = moves->shifts[move] + moves->carry;
    uint32_t low = (sg_max(first_row, shift) - shift) / SG_INDEX_ROWS;
    uint32_t high = (end_row - shift) / SG_INDEX_ROWS + 1;
    if (low >= index.count) break; // The smaller moves start higher still.
    uint32_t first = index.items[low];
    uint32_t end = high < index.count ? index.items[high] : rows.count;
    uint32_t offset = shift + SG_INDEX_ROWS - first_row;
    for (uint32_t i = first; i < end; i++) sg_set_bit(scattered, rows.items[i] + offset);
    work += SCATTER_ROW_COST * (end - first) + SCATTER_MOVE_COST;
  }
  return work;
}

SG_INLINE uint32_t mark_from(const sg_lanes *kernel, uint32_t source, uint32_t share) {
  const sg_lane *lane = &kernel->lanes[source];
  if (!lane->rows.count) return 0;
  uint32_t work = kernel->group_count;
  uint64_t rows_per_move =
      (uint64_t)lane->rows.count * (kernel->row_count + SG_INDEX_ROWS) / kernel->first_row;
  uint64_t scatter_cost = SCATTER_ROW_COST * rows_per_move + SCATTER_MOVE_COST;

  for (uint32_t i = 0; i < kernel->group_count; i++) {
    const sg_move_group *group = &kernel->groups[i];
    uint32_t carry = source + group->residue >= kernel->modulus;
    sg_lane *target = &kernel->lanes[source + group->residue - carry * kernel->modulus];
    if (target->share != share || !target->open_cells) continue;
    route moves = {lane, group->shifts.items, group->shifts.count, group->phase, carry};
    uint32_t spent =
        scatter_cost < target->open_cells ? scatter(kernel, target, &moves) : sweep(target, &moves);
    target->work += spent;
    work += spent;
  }
  return work;
}

#ifdef __x86_64__
__attribute__((target("avx2,bmi2"))) static uint32_t
mark_with_avx2(const sg_lanes *kernel, uint32_t source, uint32_t share) {
  return mark_from(kernel, source, share);
}
#endif

uint32_t sg_lanes_mark_from(const sg_lanes *kernel, uint32_t source, uint32_t share) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return mark_with_avx2(kernel, source, share);
#endif
  return mark_from(kernel, source, share);
}

void sg_lanes_merge_scattered(const sg_lanes *kernel, sg_lane *lane) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < lane->open_cells; i++) {
    size_t byte = lane->cells[i].byte + SG_INDEX_ROWS / 8 - kernel->first_row / 8;
    kept = keep_if_open(lane->cells, kept, i, (const sg_cell_bits *)(lane->scattered + byte));
  }
  lane->open_cells = kept;
}
