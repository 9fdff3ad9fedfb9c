// The algorithms that Step through shows. Only the WebAssembly module has them.
#ifndef SG_TEACHING_H
#define SG_TEACHING_H

#include "kernels.h"

// ---- The steps of the teaching algorithms (textbook.c)

// The sieve needs a game with no spans, and mex needs normal play.
typedef enum { SG_BOTTOM_UP, SG_MEMO, SG_SIEVE, SG_BRUTE_FORCE, SG_RECURSION, SG_MEX } sg_algorithm;

typedef enum {
  SG_STEP_VISIT,  // Work on a position begins: a turn of the outer loop, or a call.
  SG_STEP_PROBE,  // The position one move below is looked at.
  SG_STEP_MARK,   // The position one move above is marked as winning.
  SG_STEP_CACHED, // A call is answered from the cache.
  SG_STEP_DECIDE, // The outcome is final. The move, if any, is one that wins.
} sg_step_kind;

typedef enum { SG_UNKNOWN, SG_LOSING, SG_WINNING } sg_outcome;

// A step is this many items of `steps`: kind, position, move (or 0), depth, the position's outcome,
// and for mex the nim value that a probe reaches or a decision gives.
#define SG_STEP_SIZE 6
// Safe on the smallest stacks that JavaScript engines give to WebAssembly.
#define SG_MAX_DEPTH 2000

typedef struct {
  const sg_game *game;
  uint32_t max_steps; // One more is SG_TOO_LONG, so this also bounds the time.
  sg_list steps;
  sg_slice status;
} sg_trace;

// Decides position `game->limit`. Start from (sg_trace){.game = game, .max_steps = n}; afterwards
// free `steps`.
sg_slice sg_trace_run(sg_trace *trace, sg_algorithm algorithm);

// ---- How many moves they look at (probes.c). Needs up to 25 bytes a position.

typedef struct {
  sg_solver solver;
  sg_algorithm algorithm;
  double count;    // Exact: counting stops with SG_TOO_LONG at 2^53.
  uint32_t next;   // Of the positions, or for the sieve of the losing ones.
  uint32_t copied; // Of the losing positions, into `known`.
  uint32_t work;   // Done in this slice.
  uint8_t *known;  // The outcomes: for bottom-up a bitset of the losing ones.
  double *edges;   // The size of each position's tree.
  sg_list stack;
} sg_probes;

// Start from (sg_probes){.solver = {.game = game}, .algorithm = algorithm}.
sg_slice sg_probes_advance(sg_probes *probes);
void sg_probes_free(sg_probes *probes);

#endif
