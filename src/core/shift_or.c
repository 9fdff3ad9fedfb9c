// Shift-or: a position wins if it lies one move above a losing position. So, with the losing
// positions as a bitset, the winning ones are that bitset shifted by each move, all ORed together.
//
// It is fast because the inner loop never shifts. A move is 8 * bytes + phase; we keep a copy of
// the bitset for each phase in use (squares have three: 0, 1 and 4), which leaves a plain load at
// a byte offset, 128 positions at a time, into a block that stays in registers.
//
// Moves that start and end inside the block cannot be loaded yet. `settle` adds them in order.
#include "shift_or.h"

#include "vector.h"

#include <stdlib.h>
#include <string.h>

enum {
  // Seven vectors and the seven being loaded fill the registers that V8 has on x86; eight spill.
  BLOCK = 896,
  BLOCK_VECTORS = BLOCK / 128,
  BLOCK_WORDS = BLOCK / 64,
  BLOCK_BYTES = BLOCK / 8,
  // Moves longer than a span are applied to all its blocks, a few moves at a time, so that what one
  // block brings into the first-level cache is still there for the next.
  SPAN = SG_SHIFT_OR_SPAN,
  SPAN_BLOCKS = SPAN / BLOCK,
  MOVES_AT_ONCE = 96,
  // What a losing position counts for in a slice.
  SETTLE_WORK = 4 * BLOCK_VECTORS,
};

struct sg_shift_or {
  uint32_t last;
  uint8_t *memory;
  uint8_t *copies[8]; // copies[phase] has bit p + phase set for each losing p. NULL if unused.
  // For each move, the byte of a copy from which position 0 reads. It lies before the copy for all
  // but the smallest moves, so it is kept as an offset into `memory`.
  int32_t *offsets;
  // The moves shorter than a block as a bitset, shifted by 0 to 7, after a block of zeros.
  uint8_t near[8][2 * BLOCK_BYTES];
};

static void index_moves(sg_shift_or *kernel, const uint32_t *moves, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    uint32_t move = moves[i];
    kernel->offsets[i] = (int32_t)(kernel->copies[move % 8] - kernel->memory) - (int32_t)(move / 8);
    for (uint32_t shift = 0; shift < 8 && move + shift < BLOCK; shift++)
      sg_set_bit(kernel->near[shift], BLOCK + move + shift);
  }
}

sg_shift_or *sg_shift_or_new(const sg_game *game, uint32_t last) {
  sg_shift_or *kernel = calloc(1, sizeof *kernel);
  if (!kernel) return NULL;
  uint32_t move_count = sg_legal_move_count(game, last + BLOCK);
  uint32_t phases = 0;
  for (uint32_t i = 0; i < move_count; i++) phases |= 1U << (game->moves.items[i] % 8);

  // Zeros between the copies let whole blocks be read and written without a bounds check.
  size_t copy_size = ((size_t)last / BLOCK + 2 + SPAN_BLOCKS) * BLOCK_BYTES;
  kernel->last = last;
  kernel->memory = calloc((size_t)__builtin_popcount(phases) * copy_size + SPAN / 8, 1);
  kernel->offsets = malloc((move_count + 1) * sizeof *kernel->offsets);
  if (!kernel->memory || !kernel->offsets) {
    sg_shift_or_free(kernel);
    return NULL;
  }
  uint8_t *copy = kernel->memory + SPAN / 8;
  for (uint32_t phase = 0; phase < 8; phase++) {
    if (!(phases >> phase & 1)) continue;
    kernel->copies[phase] = copy;
    copy += copy_size;
  }
  index_moves(kernel, game->moves.items, move_count);
  return kernel;
}

void sg_shift_or_free(sg_shift_or *kernel) {
  if (!kernel) return;
  free(kernel->memory);
  free(kernel->offsets);
  free(kernel);
}

// Marks the positions of a block that win by one of some moves into an earlier block.
static void mark(const sg_shift_or *kernel, uint32_t start, uint32_t first_move, uint32_t end_move,
                 sg_vector *winning) {
  const uint8_t *block = kernel->memory + start / 8;
  sg_vector marks[BLOCK_VECTORS];
#pragma GCC unroll 8
  for (int v = 0; v < BLOCK_VECTORS; v++) marks[v] = winning[v];
  for (uint32_t i = first_move; i < end_move; i++) {
    const sg_vector *shifted = (const sg_vector *)(block + kernel->offsets[i]);
#pragma GCC unroll 8
    for (int v = 0; v < BLOCK_VECTORS; v++) marks[v] |= shifted[v];
  }
#pragma GCC unroll 8
  for (int v = 0; v < BLOCK_VECTORS; v++) winning[v] = marks[v];
}

// The lowest unmarked position loses, and marks those one move above it. `losing` must have room.
static void settle(const sg_shift_or *kernel, uint32_t start, sg_vector *winning, sg_list *losing) {
  uint32_t *found = losing->items + losing->count;
  // Clearing these in a register means the next position need not wait for the stores below.
  uint64_t self_and_nearest = 1 | *(const sg_word *)(kernel->near[0] + BLOCK_BYTES);
  for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
    for (uint64_t open = ~((const sg_word *)winning)[word]; open;) {
      uint32_t bit = sg_lowest_bit(open);
      uint32_t offset = 64 * word + bit;
      open &= ~(self_and_nearest << bit);
      *found++ = start + offset;
      const sg_vector *above =
          (const sg_vector *)(kernel->near[offset % 8] + BLOCK_BYTES - offset / 8);
#pragma GCC unroll 8
      for (int v = 0; v < BLOCK_VECTORS; v++) winning[v] |= above[v];
    }
  }
  losing->count = (uint32_t)(found - losing->items);
}

static void store(sg_shift_or *kernel, uint32_t start, const sg_vector *winning) {
  for (uint32_t phase = 0; phase < 8; phase++) {
    if (!kernel->copies[phase]) continue;
    sg_word *copy = (sg_word *)(kernel->copies[phase] + start / 8);
    uint64_t carry = copy[0];
    for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
      uint64_t losing = ~((const sg_word *)winning)[word];
      copy[word] = losing << phase | carry;
      carry = losing >> 1 >> (63 - phase);
    }
    copy[BLOCK_WORDS] = carry;
  }
}

// Starts from the positions that cannot lose: those left out, and in misère play those with no
// move.
static void mark_exempt(const sg_solver *solver, uint32_t start, uint8_t *winning) {
  const sg_game *game = solver->game;
  if (solver->excluded) memcpy(winning, solver->excluded + start / 8, SPAN / 8);
  else memset(winning, 0, SPAN / 8);
  if (!game->misere) return;
  uint32_t smallest_move = game->moves.count ? game->moves.items[0] : UINT32_MAX;
  for (uint32_t offset = 0; offset < SPAN && start + offset < smallest_move; offset++)
    sg_set_bit(winning, offset);
}

// Returns the number of moves tried. The solver's `losing` must have room for the whole span.
static uint32_t decide_span(sg_shift_or *kernel, sg_solver *solver) {
  const sg_game *game = solver->game;
  sg_list *losing = &solver->losing;
  uint32_t start = (uint32_t)solver->next;
  uint32_t blocks = sg_min(SPAN_BLOCKS, (kernel->last - start) / BLOCK + 1);
  uint32_t lowest = losing->count ? losing->items[0] : start;
  uint32_t end_move = sg_legal_move_count(game, start + blocks * BLOCK - 1 - lowest);
  uint32_t first_far = sg_min(sg_legal_move_count(game, SPAN - 1), end_move);
  sg_vector winning[SPAN_BLOCKS][BLOCK_VECTORS];
  mark_exempt(solver, start, (uint8_t *)winning);

  for (uint32_t move = first_far; move < end_move; move += MOVES_AT_ONCE)
    for (uint32_t b = 0; b < blocks; b++)
      mark(kernel, start + b * BLOCK, move, sg_min(move + MOVES_AT_ONCE, end_move), winning[b]);
  for (uint32_t b = 0; b < blocks; b++) {
    mark(kernel, start + b * BLOCK, 0, first_far, winning[b]);
    settle(kernel, start + b * BLOCK, winning[b], losing);
    store(kernel, start + b * BLOCK, winning[b]);
  }
  return end_move;
}

sg_slice sg_shift_or_advance(sg_shift_or *kernel, sg_solver *solver) {
  // The first slices are shorter, since a query may need only a small table.
  uint32_t pause_after = 2 * (uint32_t)solver->next;
  for (uint32_t work = 0; solver->next <= kernel->last;) {
    if (work >= SG_SLICE_WORK || solver->next > pause_after) return SG_MORE;
    if (!sg_list_reserve(&solver->losing, SPAN)) return SG_EXHAUSTED;
    uint32_t known = solver->losing.count;
    uint32_t moves = decide_span(kernel, solver);
    work += SPAN + SPAN / 128 * moves + SETTLE_WORK * (solver->losing.count - known);
    solver->next = sg_min((uint32_t)solver->next + SPAN, kernel->last + 1);
  }
  sg_list_drop_from(&solver->losing, kernel->last + 1);
  return SG_DONE;
}
