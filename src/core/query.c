// One position. A single winning move proves a win, and large moves land low, so the table grows
// only until one of them reaches a losing position. A position that loses needs nearly all of it.
#include "kernels.h"

sg_slice sg_query_advance(sg_query *query) {
  sg_solver *solver = query->solver;
  if (sg_solver_advance(solver) == SG_EXHAUSTED) return SG_EXHAUSTED;
  const sg_game *game = solver->game;
  const sg_list losing = solver->losing;
  uint32_t legal = sg_legal_move_count(game, query->position);
  for (; query->tried < legal; query->tried++) {
    uint32_t left = query->position - game->moves.items[legal - 1 - query->tried];
    if (left >= solver->next) return SG_MORE;
    // Losing positions lie thick between the landings, so they are passed in strides.
    uint32_t passed = query->passed;
    for (uint32_t stride = 16; stride; stride /= 16)
      while (passed + stride <= losing.count && losing.items[passed + stride - 1] < left)
        passed += stride;
    query->passed = passed;
    query->winning = passed < losing.count && losing.items[passed] == left;
    if (query->winning) return SG_DONE;
  }
  query->winning = game->misere && !legal;
  return SG_DONE;
}
