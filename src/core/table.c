// The public functions that answer from a finished table.
#include "table.h"

static bool holds(const sg_table *table, uint64_t position) {
  return table && position <= table->limit;
}

static uint32_t period_of(const sg_table *table) { return table->job.period.length; }

// How many periods a position lies above the one in the job that plays just as it does.
static uint64_t periods_above(const sg_table *table, uint64_t position) {
  uint64_t last = sg_last_position(&table->job.game);
  return position > last ? (position - last - 1) / period_of(table) + 1 : 0;
}

static uint64_t fold(const sg_table *table, uint64_t position) {
  return position - periods_above(table, position) * period_of(table);
}

static uint64_t stored_at(const sg_table *table, uint32_t index) {
  return sg_widened(sg_job_losing(&table->job), &table->job.solver.wraps, index);
}

// How many of the job's losing positions are less than this one.
static uint32_t stored_below(const sg_table *table, uint64_t position) {
  const sg_list *losing = sg_job_losing(&table->job);
  const sg_list *wraps = &table->job.solver.wraps;
  uint64_t high = position >> 32;
  if (high > wraps->count) return losing->count;
  uint32_t first = high ? wraps->items[high - 1] : 0;
  uint32_t end = high < wraps->count ? wraps->items[high] : losing->count;
  if (first == end) return first;
  const sg_list part = {.items = losing->items + first, .count = end - first};
  return first + sg_list_count_below(&part, (uint32_t)position);
}

static bool loses(const sg_table *table, uint64_t folded) {
  uint32_t index = stored_below(table, folded);
  return index < sg_job_losing(&table->job)->count && stored_at(table, index) == folded;
}

static uint32_t losing_in_period(const sg_table *table) {
  uint64_t end = sg_last_position(&table->job.game) + 1;
  return stored_below(table, end) - stored_below(table, end - period_of(table));
}

// The largest move that leaves a position of some nim value, or 0. Value 0 needs no nim values.
static uint64_t largest_move_to(const sg_table *table, uint64_t position, uint64_t value) {
  const sg_game *game = &table->job.game;
  uint64_t folded = fold(table, position);
  const sg_list own = game->spans.count ? sg_moves_at(game, (uint32_t)folded) : (sg_list){0};
  for (uint32_t i = game->spans.count ? own.count : sg_move_count_at(game, folded); i--;) {
    uint64_t move = own.count ? own.items[i] : sg_move_at(game, i);
    if (value ? sg_job_nim_values(&table->job)[folded - move] == value
              : loses(table, folded - move))
      return move;
  }
  return 0;
}

uint64_t sg_limit(const sg_table *table) { return table ? table->limit : SG_NO_ANSWER; }

int sg_wins(const sg_table *table, uint64_t position) {
  return holds(table, position) ? !loses(table, fold(table, position)) : -1;
}

uint64_t sg_winning_move(const sg_table *table, uint64_t position) {
  if (!holds(table, position)) return SG_NO_ANSWER;
  return sg_wins(table, position) ? largest_move_to(table, position, 0) : 0;
}

uint64_t sg_losing_up_to(const sg_table *table, uint64_t position) {
  if (!holds(table, position)) return SG_NO_ANSWER;
  return stored_below(table, fold(table, position) + 1) +
         periods_above(table, position) * losing_in_period(table);
}

uint64_t sg_losing_count(const sg_table *table) { return sg_losing_up_to(table, sg_limit(table)); }

uint64_t sg_losing_at(const sg_table *table, uint64_t index) {
  if (!table) return SG_NO_ANSWER;
  uint32_t stored = sg_job_losing(&table->job)->count;
  if (index < stored) return stored_at(table, (uint32_t)index);
  uint32_t each = losing_in_period(table);
  if (!each || index >= sg_losing_count(table)) return SG_NO_ANSWER;
  uint64_t periods = (index - stored) / each + 1;
  return stored_at(table, (uint32_t)(index - periods * each)) + periods * period_of(table);
}

uint64_t sg_nim_value(const sg_table *table, uint64_t position) {
  if (!holds(table, position) || !table->has_nim_values) return SG_NO_ANSWER;
  return sg_job_nim_values(&table->job)[fold(table, position)];
}

uint64_t sg_period_start(const sg_table *table) {
  return table && period_of(table) ? table->job.period.start : SG_NO_ANSWER;
}

uint64_t sg_period_length(const sg_table *table) {
  return table && period_of(table) ? period_of(table) : SG_NO_ANSWER;
}

// In Nim a pile is its own value.
static uint64_t value_of(const sg_table *table, uint64_t pile) {
  return table->is_nim ? pile : sg_nim_value(table, pile);
}

sg_status sg_solve_piles(const sg_table *table, const uint64_t *piles, size_t count,
                         sg_piles_result *result) {
  if (!table || !result || (count && !piles)) return SG_NULL_ARGUMENT;
  sg_sum sum = {.misere = table->job.game.misere};
  if (!table->is_nim && !table->has_nim_values)
    return sum.misere ? SG_NEEDS_NORMAL_PLAY : SG_NEEDS_NIM_VALUES;
  for (size_t i = 0; i < count; i++) {
    if (!table->is_nim && !holds(table, piles[i])) return SG_PAST_TABLE;
    sg_sum_add(&sum, value_of(table, piles[i]));
  }
  *result = (sg_piles_result){.wins = sg_sum_wins(&sum), .nim_sum = sum.total};
  for (size_t i = 0; result->wins && !result->take && i < count; i++) {
    uint64_t target = sg_sum_target(&sum, value_of(table, piles[i]));
    if (!table->is_nim) result->take = largest_move_to(table, piles[i], target);
    else if (target < piles[i]) result->take = piles[i] - target;
    if (result->take) result->pile = i;
  }
  return SG_OK;
}
