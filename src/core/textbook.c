// The teaching algorithms, written as a textbook would, recording each step as they run.
#include "teaching.h"

#include <stdlib.h>

static bool running(const sg_trace *trace) { return trace->status == SG_DONE; }

static void record_step(sg_trace *trace, const uint32_t step[SG_STEP_SIZE]) {
  if (!running(trace)) return;
  if (trace->steps.count == trace->max_steps * SG_STEP_SIZE) trace->status = SG_TOO_LONG;
  for (int i = 0; i < SG_STEP_SIZE && running(trace); i++)
    if (!sg_list_add(&trace->steps, step[i])) trace->status = SG_EXHAUSTED;
}

static void record(sg_trace *trace, sg_step_kind kind, uint32_t position, uint32_t move,
                   uint32_t depth, sg_outcome outcome) {
  record_step(trace, (uint32_t[SG_STEP_SIZE]){kind, position, move, depth, outcome});
}

// Ends the work on a position, given the winning move found there or 0.
static sg_outcome decide(sg_trace *trace, uint32_t position, uint32_t move, uint32_t depth) {
  bool wins_by_being_stuck = trace->game->misere && !sg_moves_at(trace->game, position).count;
  sg_outcome outcome = move || wins_by_being_stuck ? SG_WINNING : SG_LOSING;
  record(trace, SG_STEP_DECIDE, position, move, depth, outcome);
  return outcome;
}

static void bottom_up(sg_trace *trace, uint8_t *outcomes) {
  outcomes[0] = (uint8_t)decide(trace, 0, 0, 0);
  for (uint32_t i = 1; i <= trace->game->limit && running(trace); i++) {
    record(trace, SG_STEP_VISIT, i, 0, 0, SG_UNKNOWN);
    const sg_list moves = sg_moves_at(trace->game, i);
    uint32_t winning_move = 0;
    for (uint32_t k = 0; k < moves.count && !winning_move; k++) {
      record(trace, SG_STEP_PROBE, i, moves.items[k], 0, SG_UNKNOWN);
      if (outcomes[i - moves.items[k]] == SG_LOSING) winning_move = moves.items[k];
    }
    outcomes[i] = (uint8_t)decide(trace, i, winning_move, 0);
  }
}

// `marked_by` holds the first move that marked each position, or 0.
static void sieve(sg_trace *trace, uint32_t *marked_by) {
  const sg_list moves = trace->game->moves;
  uint32_t n = trace->game->limit;
  for (uint32_t i = 0; i <= n && running(trace); i++) {
    if (decide(trace, i, marked_by[i], 0) == SG_WINNING) continue;
    for (uint32_t k = 0; k < moves.count && i + moves.items[k] <= n; k++) {
      record(trace, SG_STEP_MARK, i, moves.items[k], 0, SG_LOSING);
      if (!marked_by[i + moves.items[k]]) marked_by[i + moves.items[k]] = moves.items[k];
    }
  }
}

// `seen_from` holds, for each value, one more than the last position that reached it.
static void mex(sg_trace *trace, uint32_t *values, uint32_t *seen_from) {
  for (uint32_t i = 0; i <= trace->game->limit && running(trace); i++) {
    record(trace, SG_STEP_VISIT, i, 0, 0, SG_UNKNOWN);
    const sg_list moves = sg_moves_at(trace->game, i);
    uint32_t winning_move = 0;
    for (uint32_t k = 0; k < moves.count; k++) {
      uint32_t reached = values[i - moves.items[k]];
      record_step(trace, (uint32_t[]){SG_STEP_PROBE, i, moves.items[k], 0, SG_UNKNOWN, reached});
      seen_from[reached] = i + 1;
      if (!reached && !winning_move) winning_move = moves.items[k];
    }
    while (seen_from[values[i]] == i + 1) values[i]++;
    sg_outcome outcome = values[i] ? SG_WINNING : SG_LOSING;
    record_step(trace, (uint32_t[]){SG_STEP_DECIDE, i, winning_move, 0, outcome, values[i]});
  }
}

static bool enter(sg_trace *trace, uint32_t position, uint32_t depth) {
  if (depth > SG_MAX_DEPTH) trace->status = SG_TOO_DEEP;
  record(trace, SG_STEP_VISIT, position, 0, depth, SG_UNKNOWN);
  return running(trace);
}

// With no cache, this is `recursion`.
static sg_outcome memo(sg_trace *trace, uint8_t *cache, uint32_t n, uint32_t depth) {
  if (cache && cache[n] != SG_UNKNOWN) {
    record(trace, SG_STEP_CACHED, n, 0, depth, cache[n]);
    return cache[n];
  }
  if (!enter(trace, n, depth)) return SG_UNKNOWN;
  const sg_list moves = sg_moves_at(trace->game, n);
  uint32_t winning_move = 0;
  for (uint32_t k = moves.count; k && !winning_move && running(trace); k--) {
    uint32_t move = moves.items[k - 1];
    record(trace, SG_STEP_PROBE, n, move, depth, SG_UNKNOWN);
    if (memo(trace, cache, n - move, depth + 1) == SG_LOSING) winning_move = move;
  }
  sg_outcome outcome = decide(trace, n, winning_move, depth);
  if (cache) cache[n] = (uint8_t)outcome;
  return outcome;
}

static sg_outcome brute_force(sg_trace *trace, uint32_t n, uint32_t depth) {
  if (!enter(trace, n, depth)) return SG_UNKNOWN;
  const sg_list moves = sg_moves_at(trace->game, n);
  uint32_t winning_move = 0;
  for (uint32_t k = 0; k < moves.count && running(trace); k++) {
    record(trace, SG_STEP_PROBE, n, moves.items[k], depth, SG_UNKNOWN);
    if (brute_force(trace, n - moves.items[k], depth + 1) == SG_LOSING)
      winning_move = moves.items[k];
  }
  return decide(trace, n, winning_move, depth);
}

sg_slice sg_trace_run(sg_trace *trace, sg_algorithm algorithm) {
  uint32_t n = trace->game->limit;
  size_t words = algorithm == SG_MEX ? 2 : algorithm == SG_SIEVE;
  void *table = calloc((size_t)n + 1, words ? words * sizeof(uint32_t) : 1);
  if (!table) return SG_EXHAUSTED;
  switch (algorithm) {
  case SG_BOTTOM_UP: bottom_up(trace, table); break;
  case SG_MEMO: memo(trace, table, n, 0); break;
  case SG_SIEVE: sieve(trace, table); break;
  case SG_BRUTE_FORCE: brute_force(trace, n, 0); break;
  case SG_RECURSION: memo(trace, NULL, n, 0); break;
  case SG_MEX: mex(trace, table, (uint32_t *)table + n + 1); break;
  }
  free(table);
  return trace->status;
}
