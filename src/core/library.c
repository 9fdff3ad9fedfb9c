// The public functions that make a table: they check the options, and run a job to its end.
#include "table.h"
#include "threads.h"

#include <stdlib.h>

static const sg_options DEFAULTS;
static const uint64_t LARGEST_WITH_PERIOD = INT64_MAX;
// The outcomes' share of the time, where nim values follow them.
static const double SHARE_OF_OUTCOMES = 0.01;

const char *sg_status_text(sg_status status) {
  switch (status) {
  case SG_OK: return "Success";
  case SG_NULL_ARGUMENT: return "A pointer that is needed is NULL";
  case SG_BAD_FAMILY: return "The family is unknown, or is given together with a list of moves";
  case SG_BAD_MOVES: return "A list of moves must hold from 1 to 10,000 different numbers above 0";
  case SG_NEEDS_LIST:
    return "A period needs a list of moves, since no repeat proves one for a family";
  case SG_NEEDS_NORMAL_PLAY:
    return "Nim values do not decide misere games, so they need normal play";
  case SG_NEEDS_NIM_VALUES: return "Several piles need a table that was solved with nim values";
  case SG_TOO_LARGE: return "The limit is larger than these rules allow";
  case SG_PAST_TABLE: return "A pile is larger than the table's limit";
  case SG_NO_PERIOD: return "No period can be proved for these moves within the largest table";
  case SG_NO_MEMORY: return "There is not enough memory";
  case SG_CANCELLED: return "The progress callback cancelled the work";
  }
  return "The status is unknown";
}

static bool is_listed(const sg_options *options) { return options->moves || options->move_count; }

static sg_status check_options(const sg_options *options) {
  if ((unsigned)options->family > SG_DIVISORS) return SG_BAD_FAMILY;
  if (options->misere && options->nim_values) return SG_NEEDS_NORMAL_PLAY;
  if (!is_listed(options)) return SG_OK;
  if (options->family != SG_SQUARES) return SG_BAD_FAMILY;
  if (!options->moves) return SG_NULL_ARGUMENT;
  if (!options->move_count || options->move_count > SG_MAX_LISTED_MOVES) return SG_BAD_MOVES;
  for (size_t i = 0; i < options->move_count; i++)
    if (!options->moves[i]) return SG_BAD_MOVES;
  return SG_OK;
}

// As far as a table goes with no period.
static uint64_t largest_table(const sg_options *options) {
  const sg_kind *kind = &SG_KINDS[is_listed(options) ? SG_LISTED : (int)options->family];
  return kind->limits[options->nim_values ? SG_TO_ANALYZE : SG_TO_SOLVE];
}

uint64_t sg_largest_limit(const sg_options *options) {
  if (!options) options = &DEFAULTS;
  if (check_options(options) != SG_OK) return 0;
  return is_listed(options) ? LARGEST_WITH_PERIOD : largest_table(options);
}

static int by_size(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a;
  uint32_t second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

static bool add_moves(sg_game *game, const sg_options *options) {
  if (!is_listed(options)) return SG_KINDS[options->family].add_moves(game);
  sg_list *moves = &game->moves;
  if (!sg_list_reserve(moves, (uint32_t)options->move_count)) return false;
  uint32_t count = 0;
  for (size_t i = 0; i < options->move_count; i++)
    if (options->moves[i] <= game->limit) moves->items[count++] = (uint32_t)options->moves[i];
  qsort(moves->items, count, sizeof *moves->items, by_size);
  for (uint32_t i = 0; i < count; i++)
    if (!i || moves->items[i] != moves->items[moves->count - 1])
      moves->items[moves->count++] = moves->items[i];
  return true;
}

typedef struct {
  sg_job *job;
  const sg_options *options;
  double fraction; // The last that was reported.
} run;

static bool report(run *self, double fraction) {
  if (fraction > self->fraction) self->fraction = fraction;
  return !self->options->progress ||
         self->options->progress(self->fraction, self->options->context);
}

// Its progress is reported as going from where the last goal's ended, to `end`.
static sg_status reach(run *self, sg_goal goal, double end) {
  for (double start = self->fraction;;) {
    sg_slice status = sg_job_advance(self->job, goal);
    if (status == SG_DONE) return SG_OK;
    if (status != SG_MORE) return status == SG_EXHAUSTED ? SG_NO_MEMORY : SG_NO_PERIOD;
    if (!report(self, start + (end - start) * sg_job_progress(self->job, goal)))
      return SG_CANCELLED;
  }
}

static sg_status fill(sg_job *job, const sg_options *options, bool needs_period) {
  run self = {.job = job, .options = options};
  bool values = options->nim_values;
  sg_status status = add_moves(&job->game, options) ? SG_OK : SG_NO_MEMORY;
  if (status == SG_OK && needs_period)
    status = reach(&self, values ? SG_PERIOD_OF_NIM_VALUES : SG_PERIOD, 1);
  bool are_values_next = values && !needs_period && !job->game.spans.count;
  if (status == SG_OK) status = reach(&self, SG_OUTCOMES, are_values_next ? SHARE_OF_OUTCOMES : 1);
  if (status == SG_OK && are_values_next) status = reach(&self, SG_NIM_VALUES, 1);
  return status == SG_OK && !report(&self, 1) ? SG_CANCELLED : status;
}

sg_status sg_solve(uint64_t limit, const sg_options *options, sg_table **table) {
  if (!table) return SG_NULL_ARGUMENT;
  *table = NULL;
  if (!options) options = &DEFAULTS;
  sg_status status = check_options(options);
  if (status != SG_OK) return status;
  if (limit > sg_largest_limit(options)) return SG_TOO_LARGE;
  bool needs_period = limit > largest_table(options);
  uint64_t last = needs_period ? largest_table(options) : limit;
  for (size_t i = 0; needs_period && i < options->move_count; i++)
    if (options->moves[i] >= last) return SG_NO_PERIOD;

  sg_table *made = malloc(sizeof *made);
  if (!made) return SG_NO_MEMORY;
  *made = (sg_table){
      .limit = limit, .has_nim_values = options->nim_values, .is_nim = options->family == SG_ANY};
  unsigned threads = options->threads ? options->threads : sg_core_count();
  sg_job_start(&made->job, last, options->misere, threads);
  status = fill(&made->job, options, needs_period);
  if (status == SG_OK) *table = made;
  else sg_free(made);
  return status;
}

sg_status sg_find_period(const sg_options *options, sg_table **table) {
  if (!table || (options && is_listed(options)))
    return sg_solve(LARGEST_WITH_PERIOD, options, table);
  *table = NULL;
  return SG_NEEDS_LIST;
}

void sg_free(sg_table *table) {
  if (!table) return;
  sg_job_free(&table->job);
  free(table);
}
