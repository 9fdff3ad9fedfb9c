// Finds the losing positions, handing the table from one kernel to the next as it grows.
#include "lanes.h"
#include "shift_or.h"

#include <stddef.h>

// Shift-or is fastest while its copies fit in the second-level cache. From there on squares use
// lanes. A larger modulus crowds the losing positions harder, but needs long lanes to pay for its
// many pairs of them.
static const struct {
  sg_position after;
  uint32_t modulus;
} LANE_STAGES[] = {{1500000, 5 * 13}, {150000000, 5 * 13 * 17}, {(sg_position)-1, 0}};

// The most cells in a block of lanes. More would leave too many moves to the settling pass.
enum { MAX_CELLS = 256 };

// A game with positions left out is a layer of the nim values. Most of those crowd only mod 5.
enum { LAYER_MODULUS = 5 };

static bool has_square_moves(const sg_game *game) {
  uint32_t k = 0;
  while (k < game->moves.count && game->moves.items[k] == (k + 1) * (k + 1)) k++;
  return k == game->moves.count && (k + 1) * (k + 1) > game->limit;
}

static bool start_kernel(sg_solver *solver) {
  const sg_game *game = solver->game;
  uint32_t last = game->limit;
  if (last > LANE_STAGES[0].after && has_square_moves(game)) last = (uint32_t)LANE_STAGES[0].after;
  if (solver->next <= last) {
    // Only lanes can take over losing positions. Where there are none, any span will do as a start.
    solver->next = solver->losing.count ? 0 : solver->next - solver->next % SG_SHIFT_OR_SPAN;
    solver->losing.count = 0;
    // Under other moves nearly every position may lose, and moving a list that long would make a
    // slice last too long. Room that stays unused is never touched.
    if (last > LANE_STAGES[0].after && !sg_list_reserve(&solver->losing, last + SG_SHIFT_OR_SPAN))
      return false;
    solver->shift_or = sg_shift_or_new(game, last);
    return solver->shift_or != NULL;
  }
  size_t stage = 0;
  while (solver->next > LANE_STAGES[stage + 1].after) stage++;
  sg_position end = LANE_STAGES[stage + 1].after;
  solver->lanes =
      sg_lanes_new(solver, solver->excluded ? LAYER_MODULUS : LANE_STAGES[stage].modulus, MAX_CELLS,
                   end < sg_last_position(game) ? end : sg_last_position(game));
  return solver->lanes != NULL;
}

static void stop_kernel(sg_solver *solver) {
  sg_shift_or_free(solver->shift_or);
  sg_lanes_free(solver->lanes);
  solver->shift_or = NULL;
  solver->lanes = NULL;
}

sg_slice sg_solver_advance(sg_solver *solver) {
  sg_position last = sg_last_position(solver->game);
  if (!solver->shift_or && !solver->lanes) {
    if (solver->next > last) return SG_DONE;
    return start_kernel(solver) ? SG_MORE : SG_EXHAUSTED;
  }
  sg_slice status = solver->lanes ? sg_lanes_advance(solver->lanes, solver)
                                  : sg_shift_or_advance(solver->shift_or, solver);
  if (status != SG_DONE) return status;
  stop_kernel(solver);
  return solver->next <= last ? SG_MORE : SG_DONE;
}

void sg_solver_free(sg_solver *solver) {
  stop_kernel(solver);
  sg_list_free(&solver->losing);
  sg_list_free(&solver->wraps);
}
