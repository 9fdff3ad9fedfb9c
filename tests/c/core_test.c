// Runs every part of the core against the definitions. Built with ASan and UBSan by core.test.js.
#include "../../src/core/lanes.h"
#include "../../src/core/shift_or.h"
#include "../../src/core/teaching.h"
#include "check.h"
#include "faulty_memory.h"

// In src/core/reference.c, which stands alone so that a reader can copy it.
void fill_table(bool wins[], int n);
bool winnerSquareGame(int n);

static sg_game family_game(sg_family family, uint32_t limit, bool misere) {
  sg_game game = {.limit = limit, .misere = misere};
  CHECK(SG_KINDS[family].add_moves(&game));
  return game;
}

static sg_game random_game(uint32_t limit) {
  sg_game game = {.limit = limit, .misere = random_below(2)};
  uint32_t widest_gap = 1U << random_below(14);
  for (uint32_t move = 0, left = random_below(400); left; left--) {
    move += 1 + random_below(widest_gap);
    if (move <= limit) CHECK(sg_list_add(&game.moves, move));
  }
  return game;
}

// Each pile has its own moves, and many have none.
static sg_game random_varying_game(uint32_t limit) {
  sg_game game = {.limit = limit, .misere = random_below(2)};
  uint32_t widest_gap = 1U << random_below(9);
  for (uint32_t pile = 0; pile <= limit; pile++) {
    CHECK(sg_list_add(&game.spans, game.moves.count));
    for (uint32_t move = 0; (move += 1 + random_below(widest_gap)) <= pile && random_below(20);)
      CHECK(sg_list_add(&game.moves, move));
    CHECK(sg_list_add(&game.spans, game.moves.count));
  }
  return game;
}

static sg_slice solve(sg_solver *solver) {
  sg_slice status = SG_MORE;
  while (status == SG_MORE) status = sg_solver_advance(solver);
  return status;
}

static void check_losing(const sg_solver *solver) {
  const sg_game *game = solver->game;
  const sg_list *losing = &solver->losing;
  uint8_t *winning = calloc(game->limit + 1, 1);
  uint32_t found = 0;
  for (uint32_t i = 0; i <= game->limit; i++) {
    if (winning[i] || (game->misere && !sg_legal_move_count(game, i))) continue;
    if (solver->excluded && sg_has_bit(solver->excluded, i)) continue;
    CHECK(found < losing->count && losing->items[found++] == i);
    for (uint32_t k = 0; k < game->moves.count && i + game->moves.items[k] <= game->limit; k++)
      winning[i + game->moves.items[k]] = 1;
  }
  CHECK(found == losing->count);
  free(winning);
}

static void test_solver(sg_game game) {
  sg_solver solver = {.game = &game};
  CHECK(solve(&solver) == SG_DONE);
  check_losing(&solver);
  sg_solver_free(&solver);
  sg_list_free(&game.moves);
}

static bool query(const sg_game *game) {
  sg_solver solver = {.game = game};
  sg_query query = {.solver = &solver, .position = game->limit};
  sg_slice status = SG_MORE;
  while (status == SG_MORE) status = sg_query_advance(&query);
  CHECK(status == SG_DONE);
  sg_solver_free(&solver);
  return query.winning;
}

static void check_against_table(const sg_solver *solver, const bool *wins) {
  uint32_t found = 0;
  for (uint32_t i = 0; i <= solver->game->limit; i++)
    if (!wins[i]) CHECK(found < solver->losing.count && solver->losing.items[found++] == i);
  CHECK(found == solver->losing.count);
}

// Both kernels, a solver that goes on from another, and single queries.
static void test_against_reference(uint32_t limit) {
  bool *wins = malloc(limit + 1);
  fill_table(wins, (int)limit);
  sg_game game = family_game(SG_SQUARES, limit, false);
  sg_solver solver = {.game = &game};
  const uint32_t resume_at[] = {0, 777, 1500000, 1500001, limit - 4321, limit};
  for (size_t i = 0; i < sizeof resume_at / sizeof *resume_at; i++) {
    solver.next = resume_at[i];
    sg_list_drop_from(&solver.losing, resume_at[i]);
    CHECK(solve(&solver) == SG_DONE);
    check_against_table(&solver, wins);
  }
  for (uint32_t round = 0; round < 600; round++) {
    uint32_t n = round < 500 ? round : random_below(limit);
    while (round % 20 == 0 && wins[n]) n--;
    sg_game smaller = family_game(SG_SQUARES, n, false);
    CHECK(query(&smaller) == wins[n]);
    if (round < 500) CHECK(winnerSquareGame((int)n) == wins[n]);
    sg_list_free(&smaller.moves);
  }
  sg_solver_free(&solver);
  sg_list_free(&game.moves);
  free(wins);
}

// Lanes are exact for any modulus and any moves, which puts their edges within a small test.
static void test_lanes(sg_game game, uint32_t modulus, uint32_t max_cells) {
  sg_solver solver = {.game = &game, .threads = 1 + random_below(4)};
  uint32_t start = sg_max(game.moves.count ? game.moves.items[0] : 0, 8) + 16 * modulus;
  solver.shift_or = sg_shift_or_new(&game, start + random_below(5000));
  while (sg_shift_or_advance(solver.shift_or, &solver) == SG_MORE) continue;
  solver.lanes = sg_lanes_new(&solver, modulus, max_cells, game.limit);
  while (sg_lanes_advance(solver.lanes, &solver) == SG_MORE) continue;
  check_losing(&solver);
  sg_solver_free(&solver);
  sg_list_free(&game.moves);
}

// A layer of the nim values in lanes, which the solver uses only for larger tables than these.
static void test_layer_in_lanes(uint32_t limit) {
  sg_game game = family_game(SG_SQUARES, limit, false);
  uint8_t *excluded = calloc((limit + 8192) / 8 + 1, 1);
  uint32_t first = 100 + random_below(limit / 2);
  for (uint32_t i = 0; i <= limit; i++)
    if (i < first || random_below(2)) sg_set_bit(excluded, i);
  sg_solver solver = {.game = &game, .next = first, .excluded = excluded};
  solver.lanes = sg_lanes_new(&solver, 5, 256, limit);
  CHECK(solve(&solver) == SG_DONE);
  check_losing(&solver);
  sg_solver_free(&solver);
  sg_list_free(&game.moves);
  free(excluded);
}

static void check_best_move(const sg_best_moves *best, uint32_t position) {
  const sg_game *game = best->remoteness->game;
  const uint32_t *values = best->remoteness->values;
  uint32_t rank = 0;
  for (uint32_t k = 0; !rank && k < sg_legal_move_count(game, position); k++)
    if (values[position - game->moves.items[k]] + 1 == values[position]) rank = k + 1;
  CHECK(best->ranks[position] == rank);
}

// The parity of a remoteness says who wins.
static void check_replies(const sg_replies *replies, const uint32_t *remoteness) {
  const sg_game *game = replies->solver->game;
  const uint32_t *moves = game->moves.items;
  CHECK(replies->found.count == game->moves.count);
  for (uint32_t i = 0; i < game->moves.count; i++) {
    uint32_t left = game->limit - moves[i];
    uint32_t largest = 0;
    for (uint32_t k = 0; k < game->moves.count && moves[k] <= left; k++)
      if (remoteness[left - moves[k]] % 2 == game->misere) largest = moves[k];
    CHECK(replies->found.items[i] == largest);
  }
}

static void check_position(const sg_game *game, const uint16_t *values, const uint32_t *remoteness,
                           uint32_t position) {
  static uint32_t seen_at[SG_MAX_NIM_MOVES + 1];
  static uint32_t visit;
  const sg_list moves = sg_moves_at(game, position);
  uint32_t fastest_win = UINT32_MAX;
  uint32_t longest = 0;
  visit++;
  for (uint32_t k = 0; k < moves.count; k++) {
    uint32_t left = position - moves.items[k];
    seen_at[values[left]] = visit;
    longest = sg_max(longest, remoteness[left] + 1);
    if (remoteness[left] % 2 == game->misere)
      fastest_win = sg_min(fastest_win, remoteness[left] + 1);
  }
  uint32_t value = 0;
  while (seen_at[value] == visit) value++;
  CHECK(values[position] == value);
  CHECK(remoteness[position] == (fastest_win == UINT32_MAX ? longest : fastest_win));
}

// Returns false if memory ran out.
static bool analyze(const sg_game *game, bool verify) {
  sg_solver solver = {.game = game};
  sg_remoteness remoteness = {.game = game, .losing = &solver.losing};
  sg_best_moves best = {.remoteness = &remoteness};
  sg_replies replies = {.solver = &solver};
  sg_nim nim = {.game = game};
  sg_slice status = solve(&solver);
  if (status == SG_DONE)
    while ((status = sg_remoteness_advance(&remoteness)) == SG_MORE) continue;
  if (status == SG_DONE)
    while ((status = sg_nim_advance(&nim)) == SG_MORE) continue;
  if (status == SG_DONE)
    while ((status = sg_best_moves_advance(&best)) == SG_MORE) continue;
  if (status == SG_DONE)
    while ((status = sg_replies_advance(&replies)) == SG_MORE) continue;
  if (verify && status == SG_DONE) {
    for (uint32_t i = 0; i <= game->limit; i++) {
      check_position(game, nim.values, remoteness.values, i);
      check_best_move(&best, i);
    }
    check_replies(&replies, remoteness.values);
  }
  sg_best_moves_free(&best);
  sg_replies_free(&replies);
  sg_solver_free(&solver);
  sg_remoteness_free(&remoteness);
  sg_nim_free(&nim);
  return status == SG_DONE;
}

static void test_analysis(sg_game game) {
  CHECK(analyze(&game, true));
  sg_list_free(&game.moves);
}

static sg_slice solve_generally(sg_general *general) {
  sg_slice status = SG_MORE;
  while (status == SG_MORE) status = sg_general_advance(general);
  return status;
}

static void test_general(sg_game game) {
  sg_general general = {.game = &game};
  CHECK(solve_generally(&general) == SG_DONE);
  bool *wins = malloc(game.limit + 1);
  uint32_t found = 0;
  for (uint32_t i = 0; i <= game.limit; i++) {
    check_position(&game, general.values, general.remoteness, i);
    const sg_list moves = sg_moves_at(&game, i);
    uint32_t wins_by = 0;
    uint32_t rank = 0;
    for (uint32_t k = 0; k < moves.count; k++) {
      if (!wins[i - moves.items[k]]) wins_by = moves.items[k];
      if (!rank && general.remoteness[i - moves.items[k]] + 1 == general.remoteness[i])
        rank = k + 1;
    }
    wins[i] = moves.count ? wins_by : game.misere;
    CHECK(sg_general_largest_win(&general, i) == wins_by && general.ranks[i] == rank);
    if (!wins[i]) CHECK(found < general.losing.count && general.losing.items[found++] == i);
  }
  CHECK(found == general.losing.count);
  free(wins);
  sg_general_free(&general);
  sg_game_free(&game);
}

static void test_varying_family(sg_family family, uint32_t limit) {
  sg_game game = family_game(family, limit, limit % 2);
  for (uint32_t pile = 0; pile <= limit; pile++) {
    const sg_list moves = sg_moves_at(&game, pile);
    uint32_t found = 0;
    for (uint32_t move = 1; move <= pile; move++)
      if (family == SG_ANY || (2 * move <= pile && (family == SG_HALF || pile % move == 0)))
        CHECK(found < moves.count && moves.items[found++] == move);
    CHECK(found == moves.count);
  }
  test_general(game);
}

// Tries every length in turn, straight from the definition.
static void check_period(sg_period period, const uint16_t *values) {
  const sg_game *game = period.game;
  uint32_t window_start = game->limit - game->moves.items[game->moves.count - 1];
  sg_slice status = SG_MORE;
  while (status == SG_MORE) status = sg_period_advance(&period);
  for (uint32_t length = 1; length <= window_start; length++) {
    uint32_t start = game->limit + 1 - length;
    while (start && values[start - 1] == values[start - 1 + length]) start--;
    if (start + length > window_start) continue;
    CHECK(status == SG_DONE && period.start == start && period.length == length);
    return;
  }
  CHECK(status == SG_TOO_LONG);
}

// The limit is so low that many proofs only just fit, or only just fail to.
static void test_periods(void) {
  enum { MAX_LIMIT = 200 };
  sg_game game = {.misere = random_below(2)};
  uint32_t move = 0;
  for (uint32_t left = 1 + random_below(4); left; left--)
    CHECK(sg_list_add(&game.moves, move += 1 + random_below(9)));
  game.limit = move + random_below(MAX_LIMIT - move) / (1 + random_below(4));
  sg_solver solver = {.game = &game};
  sg_nim nim = {.game = &game};
  CHECK(solve(&solver) == SG_DONE);
  while (sg_nim_advance(&nim) == SG_MORE) continue;
  uint16_t loses[MAX_LIMIT] = {0};
  for (uint32_t i = 0; i < solver.losing.count; i++) loses[solver.losing.items[i]] = 1;
  check_period((sg_period){.game = &game, .losing = &solver.losing}, loses);
  if (!game.misere) check_period((sg_period){.game = &game, .values = nim.values}, nim.values);
  sg_solver_free(&solver);
  sg_nim_free(&nim);
  sg_list_free(&game.moves);
}

static sg_slice count_probes(const sg_game *game, sg_algorithm algorithm, double *count) {
  sg_probes probes = {.solver = {.game = game}, .algorithm = algorithm};
  sg_slice status = SG_MORE;
  while (status == SG_MORE) status = sg_probes_advance(&probes);
  *count = probes.count;
  sg_probes_free(&probes);
  return status;
}

static void test_traces(sg_game game) {
  sg_general general = {.game = &game};
  CHECK(solve_generally(&general) == SG_DONE);
  bool loses = general.losing.count && general.losing.items[general.losing.count - 1] == game.limit;
  CHECK(game.spans.count || query(&game) == !loses);
  for (sg_algorithm algorithm = SG_BOTTOM_UP; algorithm <= SG_MEX; algorithm++) {
    if ((algorithm == SG_SIEVE && game.spans.count) || (algorithm == SG_MEX && game.misere))
      continue;
    sg_trace trace = {.game = &game, .max_steps = 20000};
    sg_slice status = sg_trace_run(&trace, algorithm);
    CHECK(status != SG_EXHAUSTED && trace.steps.count <= 20000 * SG_STEP_SIZE);
    double count = 0;
    sg_slice counted = count_probes(&game, algorithm, &count);
    if (status == SG_DONE) {
      const uint32_t *last = trace.steps.items + trace.steps.count - SG_STEP_SIZE;
      CHECK(last[4] == (loses ? SG_LOSING : SG_WINNING));
      CHECK(algorithm != SG_MEX || last[5] == general.values[game.limit]);
      for (uint32_t at = 0; at < trace.steps.count; at += SG_STEP_SIZE)
        count -= trace.steps.items[at] == SG_STEP_PROBE || trace.steps.items[at] == SG_STEP_MARK;
      CHECK(counted == SG_DONE && count == 0);
    }
    sg_list_free(&trace.steps);
  }
  sg_general_free(&general);
  sg_game_free(&game);
}

// Fails the first allocation, then the second, and so on. The leak checker does the rest.
static void test_out_of_memory(uint32_t limit, bool with_analysis) {
  for (long survivors = 0;; survivors += 1 + survivors / 16) {
    allocations_left = survivors;
    sg_game game = {.limit = limit};
    sg_solver solver = {.game = &game};
    bool done = SG_KINDS[SG_SQUARES].add_moves(&game) &&
                (with_analysis ? analyze(&game, false) : solve(&solver) == SG_DONE);
    sg_solver_free(&solver);
    sg_list_free(&game.moves);
    CHECK(done == (allocations_left >= 0));
    if (done) break;
  }
  allocations_left = -1;
}

static void test_general_out_of_memory(sg_family family) {
  bool done = false;
  for (long survivors = 0; !done; survivors++) {
    allocations_left = survivors;
    sg_game game = {.limit = 500};
    sg_general general = {.game = &game};
    done = SG_KINDS[family].add_moves(&game) && solve_generally(&general) == SG_DONE;
    sg_general_free(&general);
    sg_game_free(&game);
    CHECK(done == (allocations_left >= 0));
  }
  allocations_left = -1;
}

static void test_counting_out_of_memory(sg_algorithm algorithm) {
  sg_game game = family_game(SG_SQUARES, 90, false);
  sg_slice status = SG_EXHAUSTED;
  for (long survivors = 0; status == SG_EXHAUSTED; survivors++) {
    allocations_left = survivors;
    double count = 0;
    status = count_probes(&game, algorithm, &count);
    CHECK(status == (allocations_left >= 0 ? SG_DONE : SG_EXHAUSTED));
  }
  allocations_left = -1;
  sg_list_free(&game.moves);
}

int main(void) {
  for (uint32_t limit = 0; limit < 2000; limit++)
    test_solver(family_game(SG_SQUARES, limit, limit % 2));
  for (uint32_t limit = SG_SHIFT_OR_SPAN - 2; limit < SG_SHIFT_OR_SPAN + 2; limit++)
    test_analysis(family_game(SG_SQUARES, limit, false));
  for (sg_family family = SG_SQUARES; family <= SG_POWERS_OF_TWO; family++)
    test_analysis(family_game(family, 9000, family % 2));
  test_against_reference(1700000);
  test_solver(family_game(SG_SQUARES, 4000000, false));
  test_analysis(family_game(SG_POWERS_OF_TWO, 1600000, false));
  test_lanes(family_game(SG_SQUARES, 3000000, false), 1105, 128);
  test_lanes(family_game(SG_SQUARES, 2000000, true), 5, 256);

  sg_game many_values = {.limit = 3000};
  for (uint32_t move = 1; move <= 700; move++) CHECK(sg_list_add(&many_values.moves, move));
  test_analysis(many_values);

  // Moves that cross several blocks of remoteness.
  test_analysis(family_game(SG_CUBES, 300000, true));

  for (int round = 0; round < 60; round++) {
    test_solver(random_game(random_below(30000)));
    test_analysis(random_game(random_below(9000)));
    test_layer_in_lanes(1000 + random_below(60000));
    test_traces(random_game(random_below(300)));
    test_traces(random_varying_game(random_below(100)));
    test_general(random_game(random_below(3000)));
    test_general(random_varying_game(random_below(3000)));
    test_lanes(random_game(20000 + random_below(40000)), 1 + random_below(130),
               1 + random_below(40));
    test_lanes(family_game(SG_SQUARES, 20000 + random_below(200000), false), 1 + random_below(130),
               64);
  }
  for (sg_family family = SG_ANY; family <= SG_DIVISORS; family++) {
    for (uint32_t limit = 0; limit < 20; limit++) test_varying_family(family, limit);
    test_varying_family(family, 2500);
    test_traces(family_game(family, 14, false));
    test_general_out_of_memory(family);
  }
  for (int round = 0; round < 2000; round++) test_periods();
  test_out_of_memory(1600000, false);
  test_out_of_memory(3000, true);
  for (sg_algorithm algorithm = SG_BOTTOM_UP; algorithm <= SG_MEX; algorithm++)
    test_counting_out_of_memory(algorithm);
  printf("%lu checks passed\n", checks);
  return 0;
}
