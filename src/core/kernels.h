// The kernels, each of which works out one thing about a game. job.c chooses among them.
//
// Long work is cut into slices of about a millisecond: call an `advance` function until it
// returns something other than SG_MORE.
#ifndef SG_KERNELS_H
#define SG_KERNELS_H

#include "game.h"

// Inner-loop iterations in one slice.
#define SG_SLICE_WORK (1U << 21)

// How a slice ended. SG_EXHAUSTED says that memory ran out.
typedef enum { SG_DONE, SG_MORE, SG_EXHAUSTED, SG_TOO_LONG, SG_TOO_DEEP } sg_slice;

// ---- Everything about any game, by trying every move (general.c). Needs 22 bytes a position.

typedef struct {
  const sg_game *game;  // With fewer than 2^31 legal moves in all, so that values fit 16 bits.
  uint32_t next;        // Every position below is decided.
  sg_list losing;       // Ascending.
  uint32_t *merits;     // How good it is to move to each position.
  uint32_t *remoteness; // How long perfect play lasts.
  uint32_t *ranks;      // The best move: 1 for the smallest, 0 for none.
  uint16_t *values;     // Nim values, as in normal play.
  uint32_t *seen_from;  // For each value, one more than the last position that reached it.
} sg_general;

// Start from (sg_general){.game = game}.
sg_slice sg_general_advance(sg_general *self);
// These two are for a position that is decided. With no winning move, the second gives 0.
bool sg_general_loses(const sg_general *self, uint32_t position);
uint32_t sg_general_largest_win(const sg_general *self, uint32_t position);
void sg_general_free(sg_general *self);

// ---- Several piles, from their nim values (sum.c)

typedef struct {
  bool misere;    // Only for Nim itself.
  uint64_t total; // The XOR of the values.
  size_t large;   // How many are more than 1.
} sg_sum;

// Start from (sg_sum){.misere = misere}, and add every pile's value.
void sg_sum_add(sg_sum *self, uint64_t value);
bool sg_sum_wins(const sg_sum *self);
// A move in a pile of this value wins just when it leaves the value that is returned.
uint64_t sg_sum_target(const sg_sum *self, uint64_t value);

// From here on, a game must have no spans.

// ---- Who wins (solver.c). Needs up to a bit a position for squares and up to 5 bytes for other
// moves, and up to 16 bytes for each losing position.

typedef struct {
  const sg_game *game;
  unsigned threads; // At most this many work at once. With more than 1, a slice is a whole block.
  sg_position next; // Every position below is decided.
  sg_list losing;   // Ascending. Of a position past 2^32, these are the low 32 bits,
  sg_list wraps;    // and this says how many lie below each multiple of 2^32.
  // NULL, or a bitset of positions to leave out of the game: they are never reported as losing.
  // It runs 8,192 positions past the limit.
  const uint8_t *excluded;
  struct sg_shift_or *shift_or;
  struct sg_lanes *lanes;
} sg_solver;

// Start from (sg_solver){.game = game}.
// To go on from an earlier solver of the same rules, also set `next` and `losing` to what it found.
sg_slice sg_solver_advance(sg_solver *solver);
void sg_solver_free(sg_solver *solver);

// The whole of a position, from a solver's `losing` and `wraps`.
static inline sg_position sg_widened(const sg_list *losing, const sg_list *wraps, uint32_t index) {
  uint64_t high = wraps->count ? sg_list_count_below(wraps, index + 1) : 0;
  return (sg_position)(high << 32 | losing->items[index]);
}

// ---- Who wins one position (query.c)

typedef struct {
  sg_solver *solver; // Advanced only as far as the answer needs. It may be finished afterwards.
  uint32_t position; // At most the game's limit.
  uint32_t tried;    // Of the moves, largest first.
  uint32_t passed;   // Of the losing positions.
  bool winning;
} sg_query;

// Start from (sg_query){.solver = solver, .position = position}.
sg_slice sg_query_advance(sg_query *query);

// ---- How each move from the last position is answered (replies.c)

typedef struct {
  const sg_solver *solver;     // Finished.
  sg_list found;               // For each of the game's moves, the largest winning reply, or 0.
  sg_list moves[2], losing[2]; // The even ones, and the odd.
} sg_replies;

// Start from (sg_replies){.solver = solver}.
sg_slice sg_replies_advance(sg_replies *self);
void sg_replies_free(sg_replies *self);

// ---- How long perfect play lasts (remoteness.c). Needs 4 bytes a position, and 4 more if it
// loses.

typedef struct {
  const sg_game *game;
  const sg_list *losing; // From a finished solver.
  uint32_t *values;
  uint32_t *defences; // For each losing position, the longest so far.
  uint32_t next;      // Every position below has its value.
  uint32_t visited;   // Of the losing positions.
  uint32_t steps;     // Moves taken into and out of the present block.
} sg_remoteness;

// Start from (sg_remoteness){.game = game, .losing = losing}.
sg_slice sg_remoteness_advance(sg_remoteness *self);
void sg_remoteness_free(sg_remoteness *self);

// ---- The fastest wins and the longest defences (best_moves.c). Needs 2 bytes a position.

typedef struct {
  const sg_remoteness *remoteness; // Finished, for a game of at most 65,535 moves.
  uint16_t *ranks;                 // Each position's best move: 1 for the smallest, 0 for none.
  uint32_t next;                   // Where the present block starts.
  uint32_t tried;                  // Of the moves, in that block.
} sg_best_moves;

// Start from (sg_best_moves){.remoteness = remoteness}.
sg_slice sg_best_moves_advance(sg_best_moves *self);
void sg_best_moves_free(sg_best_moves *self);

// ---- Nim values, for normal play (nim.c). Needs 2 bytes a position.

#define SG_MAX_NIM_MOVES SG_MAX_LISTED_MOVES

typedef struct {
  const sg_game *game; // With at most SG_MAX_NIM_MOVES moves.
  uint32_t next;       // Every position below has its value.
  uint16_t *values;
  uint32_t value_count; // No value so far is this large.
  sg_solver layer;
  uint8_t *layered;       // A bitset of the positions in the layers so far,
  uint32_t layered_count; // and how many they are.
  uint8_t *seen;          // Only once tiles have taken over.
} sg_nim;

// Start from (sg_nim){.game = game}.
sg_slice sg_nim_advance(sg_nim *nim);
void sg_nim_free(sg_nim *nim);

// ---- Where the values start to repeat (period.c). Needs no memory.

typedef struct {
  const sg_game *game;    // With all its moves: at least one, and none cut off by the limit.
  const sg_list *losing;  // From a finished solver, for the period of the outcomes,
  const uint16_t *values; // or else finished nim values.
  uint32_t start;
  uint32_t length;
  uint32_t bottom, top; // The window's entries.
  uint32_t uncompared;  // Of the entries up to `top`.
  uint64_t hash, wanted, power;
} sg_period;

// Start from (sg_period){.game = game} and `losing` or `values`. Ends with SG_DONE if the start,
// the length and the largest move add up to no more than the limit, and otherwise with SG_TOO_LONG.
sg_slice sg_period_advance(sg_period *period);

#endif
