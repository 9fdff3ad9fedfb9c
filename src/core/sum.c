// Several piles play as Nim on their nim values (Sprague 1935, Grundy 1939). In Nim the player to
// move loses just when the XOR is 0 (Bouton 1901). In misere Nim that is reversed where no pile has
// more than one stone, and nowhere else.
#include "kernels.h"

void sg_sum_add(sg_sum *self, uint64_t value) {
  self->total ^= value;
  self->large += value > 1;
}

static uint64_t losing_total(const sg_sum *self, size_t large) { return self->misere && !large; }

bool sg_sum_wins(const sg_sum *self) { return self->total != losing_total(self, self->large); }

uint64_t sg_sum_target(const sg_sum *self, uint64_t value) {
  return self->total ^ value ^ losing_total(self, self->large - (value > 1));
}
