// The public functions against the game's definition, and every way in which they can fail.
#include "check.h"
#include "faulty_memory.h"

#include <stone_game.h>
#include <string.h>

enum { LIMIT = 400 };
static const uint64_t ONE_THREE_FOUR[] = {4, 1, 3, 3};
static const sg_options LISTED = {.moves = ONE_THREE_FOUR, .move_count = 4};

static bool is_legal(const sg_options *options, uint64_t pile, uint64_t move) {
  bool found = false;
  for (size_t i = 0; i < options->move_count; i++) found |= options->moves[i] == move;
  if (options->moves) return found;
  uint64_t fibonacci[] = {1, 2};
  for (uint64_t k = 1; k <= move; k++) switch (options->family) {
    case SG_SQUARES: found |= k * k == move; break;
    case SG_CUBES: found |= k * k * k == move; break;
    case SG_TRIANGULAR: found |= k * (k + 1) == 2 * move; break;
    case SG_PRIMES: found = k == 1 ? move > 1 : found && (k == move || move % k); break;
    case SG_FIBONACCI:
      found |= k < 40 && fibonacci[(k - 1) % 2] == move;
      if (k < 40) fibonacci[(k - 1) % 2] = fibonacci[0] + fibonacci[1];
      break;
    case SG_POWERS_OF_TWO: return !(move & (move - 1));
    case SG_ANY: return true;
    case SG_HALF: return 2 * move <= pile;
    case SG_DIVISORS: return move < pile && pile % move == 0;
    }
  return found;
}

// A table is right if each position agrees with those that its moves lead to.
static void check_from(const sg_table *table, const sg_options *options, uint64_t first,
                       uint64_t last) {
  uint64_t losers = first ? sg_losing_up_to(table, first - 1) : 0;
  for (uint64_t n = first; n <= last; n++) {
    uint64_t largest = 0;
    bool is_stuck = true;
    bool seen[LIMIT + 2] = {0};
    for (uint64_t move = 1; move <= n && move <= LIMIT; move++) {
      if (!is_legal(options, n, move)) continue;
      is_stuck = false;
      if (!sg_wins(table, n - move)) largest = move;
      if (options->nim_values) seen[sg_nim_value(table, n - move)] = true;
    }
    bool wins = is_stuck ? options->misere : largest;
    CHECK(sg_wins(table, n) == wins && sg_winning_move(table, n) == largest);
    if (!wins) CHECK(sg_losing_at(table, losers++) == n);
    CHECK(sg_losing_up_to(table, n) == losers);
    uint64_t mex = 0;
    while (seen[mex]) mex++;
    CHECK(sg_nim_value(table, n) == (options->nim_values ? mex : SG_NO_ANSWER));
  }
  if (last < sg_limit(table)) return;
  CHECK(sg_losing_count(table) == losers && sg_losing_at(table, losers) == SG_NO_ANSWER);
  for (uint64_t past = last + 1; past; past = past < UINT64_MAX ? UINT64_MAX : 0) {
    CHECK(sg_wins(table, past) == -1 && sg_winning_move(table, past) == SG_NO_ANSWER);
    CHECK(sg_losing_up_to(table, past) == SG_NO_ANSWER);
    CHECK(sg_nim_value(table, past) == SG_NO_ANSWER);
  }
}

// Against a full search of three piles, each a digit of `state` in base 12.
static void check_piles(const sg_table *table, const sg_options *options) {
  const uint64_t places[] = {1, 12, 144};
  bool wins[12 * 12 * 12];
  for (uint64_t state = 0; state < sizeof wins; state++) {
    const uint64_t piles[] = {state % 12, state / 12 % 12, state / 144};
    sg_piles_result wanted = {.wins = !state && options->misere};
    for (size_t pile = 3; pile--;)
      for (uint64_t take = 1; take <= piles[pile]; take++)
        if (is_legal(options, piles[pile], take) && !wins[state - take * places[pile]])
          wanted = (sg_piles_result){.wins = true, .pile = pile, .take = take};
    wins[state] = wanted.wins;
    sg_piles_result got;
    CHECK(sg_solve_piles(table, piles, 3, &got) == SG_OK);
    CHECK(got.wins == wanted.wins && got.pile == wanted.pile && got.take == wanted.take);
    CHECK(options->misere || got.wins == (got.nim_sum != 0));
  }
}

static void test_table(sg_options options, uint64_t limit) {
  sg_table *table;
  CHECK(sg_solve(limit, &options, &table) == SG_OK && sg_limit(table) == limit);
  check_from(table, &options, 0, limit);
  CHECK(sg_period_start(table) == SG_NO_ANSWER && sg_period_length(table) == SG_NO_ANSWER);
  if (options.family == SG_ANY || (options.nim_values && limit >= 11)) check_piles(table, &options);
  sg_free(table);
}

static void test_period(sg_options options) {
  sg_table *table;
  CHECK(sg_find_period(&options, &table) == SG_OK && sg_limit(table) == INT64_MAX);
  check_from(table, &options, 0, LIMIT);
  check_from(table, &options, INT64_MAX - 50, INT64_MAX);
  if (options.nim_values) check_piles(table, &options);
  uint64_t start = sg_period_start(table);
  uint64_t length = sg_period_length(table);
  for (uint64_t n = start; n < start + 100; n++)
    CHECK(sg_wins(table, n) == sg_wins(table, n + length));
  sg_free(table);
}

static sg_status failure_of(uint64_t limit, sg_options options) {
  sg_table *table = (sg_table *)&options;
  sg_status status = sg_solve(limit, &options, &table);
  CHECK(table == NULL);
  return status;
}

static void test_refusals(void) {
  const uint64_t zero = 0;
  const uint64_t huge = 1ULL << 40;
  CHECK(failure_of((1ULL << 36) + 1, (sg_options){0}) == SG_TOO_LARGE);
  CHECK(failure_of((1 << 24) + 1, (sg_options){.nim_values = true}) == SG_TOO_LARGE);
  CHECK(failure_of(UINT64_MAX, LISTED) == SG_TOO_LARGE);
  for (sg_options options = {0}; options.family <= SG_DIVISORS; options.family++)
    CHECK(failure_of(sg_largest_limit(&options) + 1, options) == SG_TOO_LARGE);
  CHECK(failure_of(9, (sg_options){.family = (sg_family)9}) == SG_BAD_FAMILY);
  CHECK(failure_of(9, (sg_options){.family = (sg_family)-1}) == SG_BAD_FAMILY);
  CHECK(failure_of(9, (sg_options){.family = SG_CUBES, .moves = &huge, .move_count = 1}) ==
        SG_BAD_FAMILY);
  CHECK(failure_of(9, (sg_options){.moves = &zero, .move_count = 1}) == SG_BAD_MOVES);
  CHECK(failure_of(9, (sg_options){.moves = &huge}) == SG_BAD_MOVES);
  CHECK(failure_of(9, (sg_options){.moves = &huge, .move_count = 10001}) == SG_BAD_MOVES);
  CHECK(failure_of(9, (sg_options){.move_count = 1}) == SG_NULL_ARGUMENT);
  CHECK(failure_of(9, (sg_options){.misere = true, .nim_values = true}) == SG_NEEDS_NORMAL_PLAY);
  CHECK(failure_of(huge, (sg_options){.moves = &huge, .move_count = 1}) == SG_NO_PERIOD);
  // Its repeat is 1,800,000 long, and the search for nim values stops at a million.
  const uint64_t long_move = 900000;
  CHECK(failure_of(huge, (sg_options){.moves = &long_move, .move_count = 1, .nim_values = true}) ==
        SG_NO_PERIOD);
  CHECK(sg_solve(9, NULL, NULL) == SG_NULL_ARGUMENT);
  CHECK(sg_find_period(&LISTED, NULL) == SG_NULL_ARGUMENT);

  sg_table *table;
  sg_piles_result result;
  CHECK(sg_find_period(NULL, &table) == SG_NEEDS_LIST && table == NULL);
  CHECK(sg_wins(table, 0) == -1 && sg_losing_count(table) == SG_NO_ANSWER);
  CHECK(sg_solve_piles(table, &zero, 1, &result) == SG_NULL_ARGUMENT);
  sg_free(table);
  CHECK(sg_solve(9, NULL, &table) == SG_OK);
  CHECK(sg_solve_piles(table, &zero, 1, &result) == SG_NEEDS_NIM_VALUES);
  sg_free(table);
  CHECK(sg_solve(9, &(sg_options){.nim_values = true}, &table) == SG_OK);
  CHECK(sg_solve_piles(table, &huge, 1, &result) == SG_PAST_TABLE);
  sg_free(table);
  for (sg_status status = SG_OK; status <= SG_CANCELLED; status++)
    CHECK(strcmp(sg_status_text(status), sg_status_text(status + 1)) != 0);
}

typedef struct {
  long calls_left;
  double fraction;
} watcher;

static bool watch(double fraction, void *context) {
  watcher *self = context;
  CHECK(fraction >= self->fraction && fraction <= 1);
  self->fraction = fraction;
  return self->calls_left-- != 0;
}

// Cancels at the first call, then at later ones, and so with allocations. The leak checker does the
// rest.
static void test_interruptions(uint64_t limit, sg_options options) {
  sg_table *table = NULL;
  for (long survivors = 0; !table; survivors += 1 + survivors / 8) {
    allocations_left = survivors;
    sg_status status = sg_solve(limit, &options, &table);
    CHECK(status == (allocations_left < 0 ? SG_NO_MEMORY : SG_OK) && !table == (status != SG_OK));
  }
  allocations_left = -1;
  sg_free(table);
  table = NULL;
  for (long calls = 0; !table; calls += 1 + calls / 2) {
    watcher watched = {.calls_left = calls};
    options.progress = watch;
    options.context = &watched;
    sg_status status = sg_solve(limit, &options, &table);
    CHECK(status == (watched.calls_left < 0 ? SG_CANCELLED : SG_OK));
    CHECK(table ? watched.fraction == 1 : status != SG_OK);
  }
  sg_free(table);
}

int main(void) {
  for (int round = 0; round < 3; round++) {
    const sg_options play = {.misere = round == 1, .nim_values = round == 2};
    for (sg_options options = play; options.family <= SG_DIVISORS; options.family++) {
      test_table(options, 0);
      test_table(options, LIMIT);
    }
    for (int list = 0; list < 8; list++) {
      uint64_t moves[5];
      sg_options options = play;
      options.moves = moves;
      options.move_count = 1 + random_below(4);
      for (size_t i = 0; i < options.move_count; i++) moves[i] = 1 + random_below(24);
      test_period(options);
      moves[options.move_count++] = UINT64_MAX;
      test_table(options, random_below(LIMIT));
    }
  }
  sg_table *table;
  CHECK(sg_solve(1000000000000, &LISTED, &table) == SG_OK);
  CHECK(sg_period_start(table) == 0 && sg_period_length(table) == 7);
  check_from(table, &LISTED, 1000000000000 - 20, 1000000000000);
  sg_free(table);

  test_refusals();
  test_interruptions(1700000, (sg_options){.threads = 2});
  test_interruptions(3000, (sg_options){.nim_values = true});
  test_interruptions(3000, (sg_options){.family = SG_DIVISORS});
  test_interruptions(INT64_MAX, LISTED);
  test_interruptions(INT64_MAX,
                     (sg_options){.moves = ONE_THREE_FOUR, .move_count = 4, .nim_values = true});
  printf("%lu checks passed\n", checks);
  return 0;
}
