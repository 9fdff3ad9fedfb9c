// The opponent's largest winning reply to each move from one position.
//
// A reply and a losing position must add up to what is left. The moves fall as the losing positions
// rise, each list leaping to where the other has got to, so the shorter of the two sets the cost.
// Odd and even numbers are kept apart, which makes one list short where it matters: nearly all
// primes are odd, and so are nearly all the losing positions of their game.
#include "kernels.h"

enum { LEAP_WORK = 16, SEARCH_WORK = 256 };

static uint32_t largest_addend(sg_list moves, sg_list losing, uint32_t sum, uint32_t *work) {
  uint32_t left = sg_list_count_below(&moves, sum + 1);
  for (uint32_t at = 0; left && at < losing.count; *work += LEAP_WORK) {
    uint32_t move = moves.items[left - 1];
    uint32_t landing = losing.items[at];
    if (move + landing == sum) return move;
    uint32_t leap = 1;
    if (move + landing < sum) {
      while (at + 2 * leap < losing.count && move + losing.items[at + 2 * leap] <= sum) leap *= 2;
      at += leap;
    } else {
      while (2 * leap < left && moves.items[left - 1 - 2 * leap] + landing >= sum) leap *= 2;
      left -= leap;
    }
  }
  return 0;
}

static uint32_t largest_winning_move(const sg_replies *self, uint32_t position, uint32_t *work) {
  const sg_list *losing = &self->losing[position % 2];
  uint32_t below = sg_list_count_below(losing, position);
  if (below < losing->count && losing->items[below] == position) return 0;
  return sg_max(largest_addend(self->moves[0], *losing, position, work),
                largest_addend(self->moves[1], self->losing[1 - position % 2], position, work));
}

// Goes on from where it stopped.
static sg_slice split(const sg_list *whole, sg_list parts[2]) {
  uint32_t at = parts[0].count + parts[1].count;
  for (uint32_t end = sg_min(whole->count, at + SG_SLICE_WORK / 8); at < end; at++)
    if (!sg_list_add(&parts[whole->items[at] % 2], whole->items[at])) return SG_EXHAUSTED;
  return at < whole->count ? SG_MORE : SG_DONE;
}

sg_slice sg_replies_advance(sg_replies *self) {
  const sg_game *game = self->solver->game;
  sg_slice status = split(&game->moves, self->moves);
  if (status == SG_DONE) status = split(&self->solver->losing, self->losing);
  if (status != SG_DONE) return status;
  for (uint32_t work = 0; self->found.count < game->moves.count; work += SEARCH_WORK) {
    if (work >= SG_SLICE_WORK) return SG_MORE;
    uint32_t left = game->limit - game->moves.items[self->found.count];
    if (!sg_list_add(&self->found, largest_winning_move(self, left, &work))) return SG_EXHAUSTED;
  }
  return SG_DONE;
}

void sg_replies_free(sg_replies *self) {
  sg_list_free(&self->found);
  for (int parity = 0; parity < 2; parity++) {
    sg_list_free(&self->moves[parity]);
    sg_list_free(&self->losing[parity]);
  }
}
