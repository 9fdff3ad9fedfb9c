// Nim (Bouton 1901): the player to move loses just when the piles' XOR is 0. In misere play that is
// reversed where no pile has more than one stone, and nowhere else.
#include "stone_game.h"

void sg_bouton_add(sg_bouton *self, uint64_t pile) {
  self->sum ^= pile;
  self->large += pile > 1;
}

static uint64_t losing_sum(const sg_bouton *self, uint32_t large) { return self->misere && !large; }

bool sg_bouton_wins(const sg_bouton *self) { return self->sum != losing_sum(self, self->large); }

uint64_t sg_bouton_move(const sg_bouton *self, uint64_t pile) {
  uint64_t left = self->sum ^ pile ^ losing_sum(self, self->large - (pile > 1));
  return left < pile ? pile - left : 0;
}
