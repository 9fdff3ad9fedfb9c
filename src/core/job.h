// A game and whatever has been worked out about it. A job chooses the kernels and runs them in
// order, a slice at a time, for the library (library.c) and for the WebAssembly module (wasm.c)
// alike.
#ifndef SG_JOB_H
#define SG_JOB_H

#include "kernels.h"

typedef enum {
  SG_OUTCOMES,
  SG_LAST_OUTCOME, // Solves only as far as the last position needs.
  SG_BEST_PLAY,    // Remoteness and best moves, once the outcomes are done.
  SG_REPLIES,      // To each move from the last position, once the outcomes are done.
  SG_NIM_VALUES,
  // For a list of moves, none of which the limit has cut off. A proof lowers the game's limit to
  // the end of one whole repeat in which every move is legal. Without one, they end in SG_TOO_LONG.
  SG_PERIOD,
  SG_PERIOD_OF_NIM_VALUES,
} sg_goal;

typedef struct {
  sg_game game;
  sg_general general; // Does everything for a game with spans.
  sg_solver solver;
  sg_query query;
  sg_replies replies;
  sg_remoteness remoteness;
  sg_best_moves best_moves;
  sg_nim nim;
  sg_period period;
  uint32_t searched; // The limit at which the search for a period gives up.
  uint32_t divisor;  // The table in hand is that limit over this.
} sg_job;

// Then fill the game's lists. The job must not be moved.
void sg_job_start(sg_job *job, sg_position last, bool misere, unsigned threads);
// Does a slice. Call it until it returns something other than SG_MORE, once for each goal.
sg_slice sg_job_advance(sg_job *job, sg_goal goal);
// Roughly the share of the goal's time that has passed.
double sg_job_progress(const sg_job *job, sg_goal goal);
void sg_job_free(sg_job *job);

static inline const sg_list *sg_job_losing(const sg_job *job) {
  return job->game.spans.count ? &job->general.losing : &job->solver.losing;
}

static inline const uint16_t *sg_job_nim_values(const sg_job *job) {
  return job->game.spans.count ? job->general.values : job->nim.values;
}

#endif
