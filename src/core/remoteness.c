// Remoteness: the number of moves left when the winner hurries and the loser stalls.
//
// A winner only ever moves to a losing position, so only moves that start or end at one matter.
// Taking the losing positions in order, each reads its longest defence from the positions below it
// and offers itself as a win to those above. Most positions are never visited for their own sake.
//
// Those reads and writes are a move apart, so they are made a block of the table at a time, while
// it is in the cache: first the offers from below it, then its own losing positions, and then the
// reads from above it.
#include "kernels.h"

#include <stdlib.h>
#include <string.h>

enum {
  // A block fits the second-level cache. A smaller one needs more binary searches.
  BLOCK = 1 << 16,
  MOVE_WORK = 2,
  SEARCH_WORK = 64,
};

// 0 stands for no win so far: one less than it wraps round, and loses to every offer.
static void offer(uint32_t *value, uint32_t defence) { *value = sg_min(*value - 1, defence) + 1; }

// Each of these three returns the number of moves that it made.
static uint32_t offer_from_below(sg_remoteness *self, uint32_t start, uint32_t end, uint32_t move) {
  const sg_list losing = *self->losing;
  uint32_t first = sg_list_count_below(&losing, sg_max(start, move) - move);
  uint32_t last = sg_list_count_below(&losing, sg_min(sg_max(end, move) - move, start));
  uint32_t *restrict above = self->values + move;
  for (uint32_t i = first; i < last; i++) offer(&above[losing.items[i]], self->defences[i]);
  return last - first;
}

static uint32_t visit(sg_remoteness *self, uint32_t start, uint32_t end, uint32_t index) {
  const uint32_t *moves = self->game->moves.items;
  uint32_t *restrict values = self->values;
  uint32_t position = self->losing->items[index];
  uint32_t down = sg_legal_move_count(self->game, position - start);
  uint32_t up = sg_legal_move_count(self->game, end - 1 - position);
  uint32_t longest = self->defences[index];
  for (uint32_t i = 0; i < down; i++) longest = sg_max(longest, values[position - moves[i]] + 1);
  values[position] = self->defences[index] = longest;
  for (uint32_t i = 0; i < up; i++) offer(&values[position + moves[i]], longest);
  return down + up;
}

static uint32_t read_from_above(sg_remoteness *self, uint32_t start, uint32_t end, uint32_t move) {
  const sg_list losing = *self->losing;
  uint32_t first = sg_list_count_below(&losing, sg_max(start + move, end));
  uint32_t last = sg_list_count_below(&losing, end + move);
  uint32_t *restrict defences = self->defences;
  for (uint32_t i = first; i < last; i++)
    defences[i] = sg_max(defences[i], self->values[losing.items[i] - move] + 1);
  return last - first;
}

// A block takes a step for each move, then for each of its losing positions, then for each move.
static uint32_t step(sg_remoteness *self) {
  const sg_list moves = self->game->moves;
  uint32_t start = self->next;
  uint32_t end = sg_min(start + BLOCK, self->game->limit + 1);
  uint32_t at = self->steps;
  if (at < moves.count) return offer_from_below(self, start, end, moves.items[self->steps++]);
  if (self->visited < self->losing->count && self->losing->items[self->visited] < end)
    return visit(self, start, end, self->visited++);
  if (at < 2 * moves.count)
    return read_from_above(self, start, end, moves.items[self->steps++ - moves.count]);
  self->next = end;
  self->steps = 0;
  memset(self->values + end, 0, sg_min(self->game->limit + 1 - end, BLOCK) * sizeof(uint32_t));
  return BLOCK;
}

sg_slice sg_remoteness_advance(sg_remoteness *self) {
  uint32_t size = self->game->limit + 1;
  if (!self->values) {
    self->values = malloc(size * sizeof(uint32_t));
    self->defences = calloc(self->losing->count + 1, sizeof(uint32_t));
    if (!self->values || !self->defences) return SG_EXHAUSTED;
    memset(self->values, 0, sg_min(size, BLOCK) * sizeof(uint32_t));
  }
  for (uint32_t work = 0; self->next < size; work += MOVE_WORK * step(self) + SEARCH_WORK)
    if (work >= SG_SLICE_WORK) return SG_MORE;
  return SG_DONE;
}

void sg_remoteness_free(sg_remoteness *self) {
  free(self->values);
  free(self->defences);
  self->values = self->defences = NULL;
}
