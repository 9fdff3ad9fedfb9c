// The exports of the WebAssembly module. src/lib/wasm.js is their one caller, except for
// `winnerSquareGame`, which serves whoever instantiates the bare module.
#include "stone_game.h"

#include <stdlib.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))

// Defining this leaves the module with no imports. It also asks for a quarter more than was needed,
// because engines may collect garbage at every growth. A refusal does no harm.
void emscripten_notify_memory_growth(size_t index) {
  (void)index;
  __builtin_wasm_memory_grow(0, __builtin_wasm_memory_size(0) / 4);
}

// The allocator has a constructor, and whoever instantiates the module need not know it.
static void set_up(void) {
  void __wasm_call_ctors(void);
  static bool done;
  if (!done) __wasm_call_ctors();
  done = true;
}
#else
#define EXPORT(name)
static void set_up(void) {}
#endif

// 1 if the player to move wins and 0 if not; -1 for a size outside 0 to 2^30, or if memory runs
// out. It takes a double so that a JavaScript number arrives as it is, not wrapped to 32 bits.
EXPORT("winnerSquareGame") int winner_square_game(double n) {
  if (!(n >= 0 && n <= SG_MAX_LIMIT) || n != (uint32_t)n) return -1;
  set_up();
  sg_game game = {.limit = (uint32_t)n};
  sg_solver solver = {.game = &game};
  sg_query query = {.solver = &solver, .position = game.limit};
  sg_status status = sg_add_family(&game, SG_SQUARES) ? SG_MORE : SG_NO_MEMORY;
  while (status == SG_MORE) status = sg_query_advance(&query);
  sg_solver_free(&solver);
  sg_game_free(&game);
  return status == SG_DONE ? query.winning : -1;
}

// A game and whatever has been computed from it.
typedef struct {
  sg_game game;
  sg_general general;
  sg_bouton bouton;
  sg_solver solver;
  sg_query query;
  sg_replies replies;
  sg_remoteness remoteness;
  sg_best_moves best_moves;
  sg_nim nim;
  sg_period period;
  sg_trace trace;
  sg_probes probes;
} job;

EXPORT("newJob") job *new_job(uint32_t limit, bool misere) {
  set_up();
  job *self = malloc(sizeof *self);
  if (!self) return NULL;
  *self = (job){.game = {.limit = limit, .misere = misere},
                .general = {.game = &self->game},
                .bouton = {.misere = misere},
                .solver = {.game = &self->game},
                .query = {.solver = &self->solver},
                .replies = {.solver = &self->solver},
                .remoteness = {.game = &self->game, .losing = &self->solver.losing},
                .best_moves = {.remoteness = &self->remoteness},
                .nim = {.game = &self->game},
                .period = {.game = &self->game, .losing = &self->solver.losing},
                .trace = {.game = &self->game},
                .probes = {.solver = {.game = &self->game}}};
  return self;
}

EXPORT("freeJob") void free_job(job *self) {
  sg_game_free(&self->game);
  sg_general_free(&self->general);
  sg_solver_free(&self->solver);
  sg_replies_free(&self->replies);
  sg_remoteness_free(&self->remoteness);
  sg_best_moves_free(&self->best_moves);
  sg_nim_free(&self->nim);
  sg_list_free(&self->trace.steps);
  sg_probes_free(&self->probes);
  free(self);
}

EXPORT("addFamily") bool add_family(job *self, sg_family family) {
  return sg_add_family(&self->game, family);
}

static bool resize(sg_list *empty, uint32_t count) {
  if (!sg_list_reserve(empty, count)) return false;
  empty->count = count;
  return true;
}

// Makes room for the game's lists, for the caller to write at `moves` and `spans`.
EXPORT("addLists") bool add_lists(job *self, uint32_t moves, uint32_t spans) {
  return resize(&self->game.moves, moves) && resize(&self->game.spans, spans);
}

EXPORT("moves") uint32_t *moves(job *self) { return self->game.moves.items; }
EXPORT("moveCount") uint32_t move_count(job *self) { return self->game.moves.count; }
EXPORT("spans") uint32_t *spans(job *self) { return self->game.spans.items; }

EXPORT("generalAdvance") sg_status general_advance(job *self) {
  return sg_general_advance(&self->general);
}
EXPORT("generalProgress") uint32_t general_progress(job *self) { return self->general.next; }
EXPORT("generalLosing") uint32_t *general_losing(job *self) { return self->general.losing.items; }
EXPORT("generalLosingCount") uint32_t general_losing_count(job *self) {
  return self->general.losing.count;
}
EXPORT("generalLargestWin") uint32_t general_largest_win(job *self, uint32_t position) {
  return sg_general_largest_win(&self->general, position);
}
EXPORT("generalRemoteness") uint32_t *general_remoteness(job *self) {
  return self->general.remoteness;
}
EXPORT("generalRanks") uint32_t *general_ranks(job *self) { return self->general.ranks; }
EXPORT("generalValues") uint16_t *general_values(job *self) { return self->general.values; }

// Piles are doubles, which hold any whole number below 2^53.
EXPORT("boutonAdd") void bouton_add(job *self, double pile) {
  sg_bouton_add(&self->bouton, (uint64_t)pile);
}
EXPORT("boutonWins") bool bouton_wins(job *self) { return sg_bouton_wins(&self->bouton); }
EXPORT("boutonSum") double bouton_sum(job *self) { return (double)self->bouton.sum; }
EXPORT("boutonMove") double bouton_move(job *self, double pile) {
  return (double)sg_bouton_move(&self->bouton, (uint64_t)pile);
}

EXPORT("solverAdvance") sg_status solver_advance(job *self) {
  return sg_solver_advance(&self->solver);
}
EXPORT("solverProgress") uint32_t solver_progress(job *self) { return self->solver.next; }
EXPORT("losing") uint32_t *losing(job *self) { return self->solver.losing.items; }
EXPORT("losingCount") uint32_t losing_count(job *self) { return self->solver.losing.count; }

// Makes room for the losing positions below `next`, for the caller to write at `losing`.
EXPORT("resume") bool resume(job *self, uint32_t count, uint32_t next) {
  self->solver.next = next;
  return resize(&self->solver.losing, count);
}

EXPORT("queryAdvance") sg_status query_advance(job *self, uint32_t position) {
  self->query.position = position;
  return sg_query_advance(&self->query);
}
EXPORT("queryProgress") uint32_t query_progress(job *self) { return self->solver.next; }
EXPORT("queryWins") bool query_wins(job *self) { return self->query.winning; }

EXPORT("repliesAdvance") sg_status replies_advance(job *self) {
  return sg_replies_advance(&self->replies);
}
EXPORT("repliesProgress") uint32_t replies_progress(job *self) { return self->replies.found.count; }
EXPORT("replies") uint32_t *replies(job *self) { return self->replies.found.items; }

EXPORT("remotenessAdvance") sg_status remoteness_advance(job *self) {
  return sg_remoteness_advance(&self->remoteness);
}
EXPORT("remotenessProgress") uint32_t remoteness_progress(job *self) {
  return self->remoteness.next;
}
EXPORT("remoteness") uint32_t *remoteness(job *self) { return self->remoteness.values; }
EXPORT("remotenessFree") void remoteness_free(job *self) { sg_remoteness_free(&self->remoteness); }

EXPORT("bestMovesAdvance") sg_status best_moves_advance(job *self) {
  return sg_best_moves_advance(&self->best_moves);
}
EXPORT("bestMovesProgress") uint32_t best_moves_progress(job *self) {
  return self->best_moves.next;
}
EXPORT("bestMoves") uint16_t *best_moves(job *self) { return self->best_moves.ranks; }
EXPORT("bestMovesFree") void best_moves_free(job *self) { sg_best_moves_free(&self->best_moves); }

EXPORT("nimAdvance") sg_status nim_advance(job *self) { return sg_nim_advance(&self->nim); }
EXPORT("nimProgress") uint32_t nim_progress(job *self) {
  return sg_max(self->nim.next, self->nim.layered_count);
}
EXPORT("nimValues") uint16_t *nim_values(job *self) { return self->nim.values; }

// Of the nim values if they have been found, and otherwise of the outcomes.
EXPORT("periodAdvance") sg_status period_advance(job *self) {
  self->period.values = self->nim.values;
  return sg_period_advance(&self->period);
}
EXPORT("periodStart") uint32_t period_start(job *self) { return self->period.start; }
EXPORT("periodLength") uint32_t period_length(job *self) { return self->period.length; }

EXPORT("runTrace") sg_status run_trace(job *self, sg_algorithm algorithm, uint32_t max_steps) {
  self->trace.max_steps = max_steps;
  return sg_trace_run(&self->trace, algorithm);
}
EXPORT("steps") uint32_t *steps(job *self) { return self->trace.steps.items; }
EXPORT("stepCount") uint32_t step_count(job *self) {
  return self->trace.steps.count / SG_STEP_SIZE;
}

EXPORT("probesAdvance") sg_status probes_advance(job *self, sg_algorithm algorithm) {
  self->probes.algorithm = algorithm;
  return sg_probes_advance(&self->probes);
}
EXPORT("probes") double probes(job *self) { return self->probes.count; }
