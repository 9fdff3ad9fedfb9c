// The best move of every position: the smallest that leads one step nearer the end of the game.
//
// Such a move starts or ends at a losing position, so as in remoteness.c only those moves are made,
// a block of the table at a time. The blocks rise and the moves fall, so that of two equally good
// moves the smaller is written last.
#include "kernels.h"

#include <stdlib.h>

enum { BLOCK = 1 << 16, MOVE_WORK = 2, SEARCH_WORK = 128 };

// Returns the number of moves that it made.
static uint32_t try_move(sg_best_moves *self, uint32_t start, uint32_t end, uint16_t rank) {
  const sg_list losing = *self->remoteness->losing;
  const uint32_t *values = self->remoteness->values;
  const uint32_t *defences = self->remoteness->defences;
  uint32_t move = self->remoteness->game->moves.items[rank - 1];
  uint16_t *restrict ranks = self->ranks;

  // Wins, from the block to a losing position.
  uint32_t first = sg_list_count_below(&losing, sg_max(start, move) - move);
  uint32_t last = sg_list_count_below(&losing, sg_max(end, move) - move);
  uint32_t made = last - first;
  for (uint32_t i = first; i < last; i++)
    if (values[losing.items[i] + move] == defences[i] + 1) ranks[losing.items[i] + move] = rank;

  // Defences, from a losing position into the block.
  first = sg_list_count_below(&losing, start + move);
  last = sg_list_count_below(&losing, end + move);
  for (uint32_t i = first; i < last; i++)
    if (values[losing.items[i] - move] + 1 == defences[i]) ranks[losing.items[i]] = rank;
  return made + last - first;
}

sg_slice sg_best_moves_advance(sg_best_moves *self) {
  const sg_game *game = self->remoteness->game;
  if (!self->ranks) self->ranks = calloc((size_t)game->limit + 1, sizeof *self->ranks);
  if (!self->ranks) return SG_EXHAUSTED;
  for (uint32_t work = 0; self->next <= game->limit; work += SEARCH_WORK) {
    if (work >= SG_SLICE_WORK) return SG_MORE;
    uint32_t end = sg_min(self->next + BLOCK, game->limit + 1);
    if (self->tried < game->moves.count) {
      uint16_t rank = (uint16_t)(game->moves.count - self->tried++);
      work += MOVE_WORK * try_move(self, self->next, end, rank);
    } else {
      self->next = end;
      self->tried = 0;
    }
  }
  return SG_DONE;
}

void sg_best_moves_free(sg_best_moves *self) {
  free(self->ranks);
  self->ranks = NULL;
}
