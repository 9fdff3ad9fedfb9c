// The exports of the WebAssembly module: a job (job.h), with its numbers and arrays by name.
// src/lib/wasm.js is their one caller, except for `winnerSquareGame`, which serves whoever
// instantiates the bare module.
#include "job.h"
#include "teaching.h"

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
EXPORT("winnerSquareGame") int sg_wasm_winner(double n) {
  if (!(n >= 0 && n <= SG_MAX_LIMIT) || n != (uint32_t)n) return -1;
  set_up();
  sg_job job;
  sg_job_start(&job, (uint32_t)n, false, 1);
  sg_slice status = SG_KINDS[SG_SQUARES].add_moves(&job.game) ? SG_MORE : SG_EXHAUSTED;
  while (status == SG_MORE) status = sg_job_advance(&job, SG_LAST_OUTCOME);
  sg_job_free(&job);
  return status == SG_DONE ? job.query.winning : -1;
}

// `make wasm` reads these two, and writes the table of kinds beside the module.
EXPORT("kindName") const char *sg_wasm_kind_name(int kind) {
  return kind < SG_KIND_COUNT ? SG_KINDS[kind].name : NULL;
}
EXPORT("kindFact") sg_position sg_wasm_kind_fact(int kind, sg_task task) {
  return task < SG_TASKS ? SG_KINDS[kind].limits[task] : SG_KINDS[kind].depends_on_pile;
}

typedef struct {
  sg_job job;
  sg_sum sum;
  sg_trace trace;
  sg_probes probes;
} handle;

EXPORT("free") void sg_wasm_free(handle *self) {
  sg_job_free(&self->job);
  sg_list_free(&self->trace.steps);
  sg_probes_free(&self->probes);
  free(self);
}

// A family gets its moves at once. For any other kind, write them after `resize`.
EXPORT("new") handle *sg_wasm_new(uint32_t limit, bool misere, int kind) {
  set_up();
  handle *self = malloc(sizeof *self);
  if (!self) return NULL;
  sg_game *game = &self->job.game;
  *self = (handle){.sum.misere = misere, .trace.game = game, .probes.solver.game = game};
  sg_job_start(&self->job, limit, misere, 1);
  if (!SG_KINDS[kind].add_moves || SG_KINDS[kind].add_moves(game)) return self;
  sg_wasm_free(self);
  return NULL;
}

EXPORT("advance") sg_slice sg_wasm_advance(handle *self, sg_goal goal) {
  return sg_job_advance(&self->job, goal);
}
EXPORT("progress") double sg_wasm_progress(handle *self, sg_goal goal) {
  return sg_job_progress(&self->job, goal);
}

// The caller has written the losing positions below `next`, and asks about `position`.
EXPORT("resume") void sg_wasm_resume(handle *self, uint32_t next, uint32_t position) {
  self->job.solver.next = next;
  self->job.query.position = position;
}

EXPORT("freeBestPlay") void sg_wasm_free_best_play(handle *self) {
  sg_remoteness_free(&self->job.remoteness);
  sg_best_moves_free(&self->job.best_moves);
}

typedef enum { MOVES, SPANS, LOSING, REPLIES, STEPS, REMOTENESS, BEST_RANKS, NIM_VALUES } array;

static sg_list *list_named(handle *self, array name) {
  sg_job *job = &self->job;
  sg_list *lists[] = {&job->game.moves, &job->game.spans, (sg_list *)sg_job_losing(job),
                      &job->replies.found, &self->trace.steps};
  return lists[name];
}

EXPORT("resize") bool sg_wasm_resize(handle *self, array name, uint32_t count) {
  sg_list *empty = list_named(self, name);
  if (!sg_list_reserve(empty, count)) return false;
  empty->count = count;
  return true;
}

EXPORT("count") uint32_t sg_wasm_count(handle *self, array name) {
  return name < REMOTENESS ? list_named(self, name)->count : self->job.game.limit + 1;
}

EXPORT("itemSize") size_t sg_wasm_item_size(handle *self, array name) {
  return name == NIM_VALUES || (name == BEST_RANKS && !self->job.game.spans.count) ? 2 : 4;
}

EXPORT("items") const void *sg_wasm_items(handle *self, array name) {
  const sg_job *job = &self->job;
  bool is_general = job->game.spans.count;
  switch (name) {
  case REMOTENESS: return is_general ? job->general.remoteness : job->remoteness.values;
  case BEST_RANKS: return is_general ? (void *)job->general.ranks : job->best_moves.ranks;
  case NIM_VALUES: return sg_job_nim_values(job);
  default: return list_named(self, name)->items;
  }
}

typedef enum { DECIDED, LAST_WINS, PERIOD_START, PERIOD_LENGTH, PROBES, NIM_SUM, SUM_WINS } number;

EXPORT("number") double sg_wasm_number(handle *self, number name) {
  switch (name) {
  case DECIDED: return (double)self->job.solver.next;
  case LAST_WINS: return self->job.query.winning;
  case PERIOD_START: return self->job.period.start;
  case PERIOD_LENGTH: return self->job.period.length;
  case PROBES: return self->probes.count;
  case NIM_SUM: return (double)self->sum.total;
  default: return sg_sum_wins(&self->sum);
  }
}

// Values are doubles, which hold any whole number below 2^53.
EXPORT("sumAdd") void sg_wasm_sum_add(handle *self, double value) {
  sg_sum_add(&self->sum, (uint64_t)value);
}
EXPORT("sumTarget") double sg_wasm_sum_target(handle *self, double value) {
  return (double)sg_sum_target(&self->sum, (uint64_t)value);
}

EXPORT("trace") sg_slice sg_wasm_trace(handle *self, sg_algorithm algorithm, uint32_t max_steps) {
  self->trace.max_steps = max_steps;
  return sg_trace_run(&self->trace, algorithm);
}
EXPORT("countProbes") sg_slice sg_wasm_count_probes(handle *self, sg_algorithm algorithm) {
  self->probes.algorithm = algorithm;
  return sg_probes_advance(&self->probes);
}
