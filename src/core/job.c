#include "job.h"

// Each table that is searched for a period is this many times the one before, so all the others add
// a seventh to the last.
static const uint32_t GROWTH = 8;
static const uint32_t SMALLEST_SEARCHED = 500;

void sg_job_start(sg_job *job, sg_position last, bool misere, unsigned threads) {
  uint32_t limit = last < SG_MAX_LIMIT ? (uint32_t)last : SG_MAX_LIMIT;
  *job = (sg_job){.game = {.limit = limit, .beyond = last - limit, .misere = misere},
                  .general = {.game = &job->game},
                  .solver = {.game = &job->game, .threads = threads},
                  .query = {.solver = &job->solver, .position = limit},
                  .replies = {.solver = &job->solver},
                  .remoteness = {.game = &job->game, .losing = &job->solver.losing},
                  .best_moves = {.remoteness = &job->remoteness},
                  .nim = {.game = &job->game},
                  .searched = limit};
}

void sg_job_free(sg_job *job) {
  sg_game_free(&job->game);
  sg_general_free(&job->general);
  sg_solver_free(&job->solver);
  sg_replies_free(&job->replies);
  sg_remoteness_free(&job->remoteness);
  sg_best_moves_free(&job->best_moves);
  sg_nim_free(&job->nim);
}

static sg_slice advance_generally(sg_job *job, sg_goal goal) {
  sg_slice status = sg_general_advance(&job->general);
  if (status != SG_DONE) return status;
  job->query.winning = !sg_general_loses(&job->general, job->query.position);
  const sg_list moves = sg_moves_at(&job->game, job->game.limit);
  sg_list *found = &job->replies.found;
  while (goal == SG_REPLIES && found->count < moves.count) {
    uint32_t left = job->game.limit - moves.items[found->count];
    if (!sg_list_add(found, sg_general_largest_win(&job->general, left))) return SG_EXHAUSTED;
  }
  return SG_DONE;
}

static void begin_search(sg_job *job, uint32_t divisor) {
  sg_solver_free(&job->solver);
  sg_nim_free(&job->nim);
  job->solver.next = 0;
  job->nim = (sg_nim){.game = &job->game};
  job->period = (sg_period){.game = &job->game, .losing = &job->solver.losing};
  job->divisor = divisor;
  job->game.limit = (job->searched + divisor - 1) / divisor;
}

static sg_slice advance_period(sg_job *job, bool of_nim_values) {
  sg_game *game = &job->game;
  uint32_t largest = game->moves.items[game->moves.count - 1];
  if (!job->divisor) {
    uint32_t divisor = 1;
    while (job->searched / divisor / GROWTH > sg_max(largest, SMALLEST_SEARCHED)) divisor *= GROWTH;
    begin_search(job, divisor);
  }
  sg_slice status = of_nim_values ? sg_nim_advance(&job->nim) : sg_solver_advance(&job->solver);
  if (status != SG_DONE) return status;
  job->period.values = job->nim.values;
  status = sg_period_advance(&job->period);
  if (status == SG_DONE) {
    game->limit = job->period.start + job->period.length + largest - 1;
    sg_list_drop_from(&job->solver.losing, game->limit + 1);
  }
  if (status != SG_TOO_LONG || job->divisor == 1) return status;
  begin_search(job, job->divisor / GROWTH);
  return SG_MORE;
}

static sg_slice advance_best_play(sg_job *job) {
  sg_slice status = sg_remoteness_advance(&job->remoteness);
  return status == SG_DONE ? sg_best_moves_advance(&job->best_moves) : status;
}

sg_slice sg_job_advance(sg_job *job, sg_goal goal) {
  if (job->game.spans.count) return advance_generally(job, goal);
  switch (goal) {
  case SG_OUTCOMES: return sg_solver_advance(&job->solver);
  case SG_LAST_OUTCOME: return sg_query_advance(&job->query);
  case SG_BEST_PLAY: return advance_best_play(job);
  case SG_REPLIES: return sg_replies_advance(&job->replies);
  case SG_NIM_VALUES: return sg_nim_advance(&job->nim);
  default: return advance_period(job, goal == SG_PERIOD_OF_NIM_VALUES);
  }
}

// Later positions have more moves, so time grows faster than their count: about as its power 1.3.
static double time_share(double done, double last) {
  double share = done > last ? 1 : done / (last + 1);
  return share * (0.62 + 0.38 * share);
}

double sg_job_progress(const sg_job *job, sg_goal goal) {
  double last = (double)sg_last_position(&job->game);
  if (job->game.spans.count) return time_share(job->general.next, last);
  double outcomes = time_share((double)job->solver.next, last);
  double values = time_share(sg_max(job->nim.next, job->nim.layered_count), last);
  switch (goal) {
  case SG_OUTCOMES: return outcomes;
  case SG_LAST_OUTCOME: return time_share((double)job->solver.next, job->query.position);
  case SG_BEST_PLAY:
    return 0.6 * time_share(job->remoteness.next, last) +
           0.4 * time_share(job->best_moves.next, last);
  case SG_REPLIES: return job->replies.found.count / (job->game.moves.count + 1.0);
  case SG_NIM_VALUES: return values;
  // The smaller tables come first, and reading a table takes a twentieth as long as making it.
  default: return (1 + (0.95 * GROWTH - 1) * (outcomes + values)) / GROWTH / job->divisor;
  }
}
