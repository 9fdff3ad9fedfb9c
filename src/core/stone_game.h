// Take-away games: players take turns removing stones from a pile.
// A position is a number of stones; it is losing or winning for the player about to move.
//
// Long work is cut into slices of about a millisecond: call an `advance` function until it
// returns something other than SG_MORE, and then no more.
#ifndef SG_STONE_GAME_H
#define SG_STONE_GAME_H

#include "list.h"

#include <stddef.h>

#define SG_MAX_LIMIT (1U << 30)
// Inner-loop iterations in one slice.
#define SG_SLICE_WORK (1U << 21)

typedef enum { SG_DONE, SG_MORE, SG_NO_MEMORY, SG_TOO_LONG, SG_TOO_DEEP } sg_status;

// ---- Rules (moves.c)

typedef enum {
  SG_SQUARES,
  SG_CUBES,
  SG_TRIANGULAR,
  SG_PRIMES,
  SG_FIBONACCI,
  SG_POWERS_OF_TWO,
  // In these the moves depend on the pile.
  SG_ANY,
  SG_HALF,
  SG_DIVISORS
} sg_family;

// A game must outlive whatever is computed from it.
typedef struct {
  uint32_t limit; // The last position: at most SG_MAX_LIMIT.
  sg_list moves;  // Ascending, distinct, from 1 to `limit`; or with `spans`, so within each span.
  sg_list spans;  // Empty, or where each position's own moves start and end in `moves`.
  bool misere;    // The player who cannot move wins.
} sg_game;

// Fills the game's empty lists. False when memory runs out.
bool sg_add_family(sg_game *game, sg_family family);
void sg_game_free(sg_game *game);
// How many moves are legal at a position of a game with no spans. They are the first of the list.
static inline uint32_t sg_legal_move_count(const sg_game *game, uint32_t position) {
  return sg_list_count_below(&game->moves, position + 1);
}
// The legal moves at a position of any game, ascending. The list is borrowed from the game.
static inline sg_list sg_moves_at(const sg_game *game, uint32_t position) {
  if (!game->spans.count)
    return (sg_list){.items = game->moves.items, .count = sg_legal_move_count(game, position)};
  const uint32_t *span = game->spans.items + 2 * (size_t)position;
  if (span[0] == span[1]) return (sg_list){0};
  return (sg_list){.items = game->moves.items + span[0], .count = span[1] - span[0]};
}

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
sg_status sg_general_advance(sg_general *self);
// At a position that is decided, or 0 if there is none.
uint32_t sg_general_largest_win(const sg_general *self, uint32_t position);
void sg_general_free(sg_general *self);

// ---- Nim of several piles, by Bouton's rule (bouton.c). Needs no table.

typedef struct {
  bool misere;
  uint64_t sum;   // The XOR of the piles.
  uint32_t large; // How many have more than one stone.
} sg_bouton;

// Start from (sg_bouton){.misere = misere}, and add every pile.
void sg_bouton_add(sg_bouton *self, uint64_t pile);
bool sg_bouton_wins(const sg_bouton *self);
// The one winning move in a pile that was added, or 0.
uint64_t sg_bouton_move(const sg_bouton *self, uint64_t pile);

// From here to the teaching algorithms, a game must have no spans.

// ---- Who wins (solver.c). Needs a bit a position for squares and up to 5 bytes for other moves,
// and up to 16 bytes for each losing position.

typedef struct {
  const sg_game *game;
  uint32_t next;  // Every position below is decided.
  sg_list losing; // Ascending.
  // NULL, or a bitset of positions to leave out of the game: they are never reported as losing.
  // It runs 8,192 positions past the limit.
  const uint8_t *excluded;
  struct sg_shift_or *shift_or;
  struct sg_lanes *lanes;
} sg_solver;

// Start from (sg_solver){.game = game}.
// To go on from an earlier solver of the same rules, also set `next` and `losing` to what it found.
sg_status sg_solver_advance(sg_solver *solver);
void sg_solver_free(sg_solver *solver);

// ---- Who wins one position (query.c)

typedef struct {
  sg_solver *solver; // Advanced only as far as the answer needs. It may be finished afterwards.
  uint32_t position; // At most the game's limit.
  uint32_t tried;    // Of the moves, largest first.
  uint32_t passed;   // Of the losing positions.
  bool winning;
} sg_query;

// Start from (sg_query){.solver = solver, .position = position}.
sg_status sg_query_advance(sg_query *query);

// ---- How each move from the last position is answered (replies.c)

typedef struct {
  const sg_solver *solver;     // Finished.
  sg_list found;               // For each of the game's moves, the largest winning reply, or 0.
  sg_list moves[2], losing[2]; // The even ones, and the odd.
} sg_replies;

// Start from (sg_replies){.solver = solver}.
sg_status sg_replies_advance(sg_replies *self);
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
sg_status sg_remoteness_advance(sg_remoteness *self);
void sg_remoteness_free(sg_remoteness *self);

// ---- The fastest wins and the longest defences (best_moves.c). Needs 2 bytes a position.

typedef struct {
  const sg_remoteness *remoteness; // Finished, for a game of at most 65,535 moves.
  uint16_t *ranks;                 // Each position's best move: 1 for the smallest, 0 for none.
  uint32_t next;                   // Where the present block starts.
  uint32_t tried;                  // Of the moves, in that block.
} sg_best_moves;

// Start from (sg_best_moves){.remoteness = remoteness}.
sg_status sg_best_moves_advance(sg_best_moves *self);
void sg_best_moves_free(sg_best_moves *self);

// ---- Nim values, for normal play (nim.c). Needs 2 bytes a position.

#define SG_MAX_NIM_MOVES 10000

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
sg_status sg_nim_advance(sg_nim *nim);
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
sg_status sg_period_advance(sg_period *period);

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
  sg_status status;
} sg_trace;

// Decides position `game->limit`. Start from (sg_trace){.game = game, .max_steps = n}; afterwards
// free `steps`.
sg_status sg_trace_run(sg_trace *trace, sg_algorithm algorithm);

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
sg_status sg_probes_advance(sg_probes *probes);
void sg_probes_free(sg_probes *probes);

#endif
