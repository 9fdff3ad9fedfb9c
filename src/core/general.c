// The kernel for moves that depend on the pile. Nothing then carries over from one position to its
// neighbour, so each move is tried once, and that one look serves every result with no branch.
#include "kernels.h"

#include <stdlib.h>

enum { MOVE_WORK = 3, POSITION_WORK = 16 };

// The winner makes the last move in normal play, and the loser does in misere.
bool sg_general_loses(const sg_general *self, uint32_t position) {
  return self->remoteness[position] % 2 == self->game->misere;
}

// Of a move that leads here. Any win beats any defence; a shorter win is better, and a longer
// defence.
static uint32_t merit_of(const sg_general *self, uint32_t position) {
  return sg_general_loses(self, position) ? ~self->remoteness[position]
                                          : self->remoteness[position] + 1;
}

static void decide(sg_general *self, uint32_t position, sg_list moves) {
  const uint32_t *restrict merits = self->merits;
  uint32_t *restrict seen_from = self->seen_from;
  uint16_t *restrict values = self->values;
  // The merit is in the high half. The low half falls as the move's rank rises, to break ties.
  uint64_t best = UINT32_MAX;
#pragma GCC unroll 2
  for (uint32_t rank = 1; rank <= moves.count; rank++) {
    uint32_t left = position - moves.items[rank - 1];
    seen_from[values[left]] = position + 1;
    uint64_t score = (uint64_t)merits[left] << 32 | ~rank;
    best = score > best ? score : best;
  }
  uint16_t value = 0;
  while (seen_from[value] == position + 1) value++;
  values[position] = value;
  uint32_t rank = self->ranks[position] = ~(uint32_t)best;
  self->remoteness[position] = rank ? self->remoteness[position - moves.items[rank - 1]] + 1 : 0;
  self->merits[position] = merit_of(self, position);
}

sg_slice sg_general_advance(sg_general *self) {
  size_t size = (size_t)self->game->limit + 1;
  if (!self->merits) {
    self->merits = malloc(size * sizeof *self->merits);
    self->remoteness = malloc(size * sizeof *self->remoteness);
    self->ranks = malloc(size * sizeof *self->ranks);
    self->values = malloc(size * sizeof *self->values);
    self->seen_from = calloc(size, sizeof *self->seen_from);
    if (!self->merits || !self->remoteness || !self->ranks || !self->values || !self->seen_from ||
        !sg_list_reserve(&self->losing, (uint32_t)size))
      return SG_EXHAUSTED;
  }
  for (uint32_t work = 0; self->next < size; self->next++) {
    if (work >= SG_SLICE_WORK) return SG_MORE;
    sg_list moves = sg_moves_at(self->game, self->next);
    decide(self, self->next, moves);
    self->losing.items[self->losing.count] = self->next;
    self->losing.count += sg_general_loses(self, self->next);
    work += MOVE_WORK * moves.count + POSITION_WORK;
  }
  return SG_DONE;
}

uint32_t sg_general_largest_win(const sg_general *self, uint32_t position) {
  sg_list moves = sg_moves_at(self->game, position);
  while (moves.count && !sg_general_loses(self, position - moves.items[moves.count - 1]))
    moves.count--;
  return moves.count ? moves.items[moves.count - 1] : 0;
}

void sg_general_free(sg_general *self) {
  sg_list_free(&self->losing);
  free(self->merits);
  free(self->remoteness);
  free(self->ranks);
  free(self->values);
  free(self->seen_from);
}
