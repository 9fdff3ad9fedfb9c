// Take-away games: two players take turns removing stones from a pile, and whoever cannot move
// loses. A position is a number of stones. It wins or loses for the player who is about to move.
//
// This is the library's one public header, for C11 and C++. Nothing in it aborts or prints.
#ifndef STONE_GAME_H
#define STONE_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum {
  SG_OK,
  SG_NULL_ARGUMENT,
  SG_BAD_FAMILY,
  SG_BAD_MOVES,
  SG_NEEDS_LIST,
  SG_NEEDS_NORMAL_PLAY,
  SG_NEEDS_NIM_VALUES,
  SG_TOO_LARGE,
  SG_PAST_TABLE,
  SG_NO_PERIOD,
  SG_NO_MEMORY,
  SG_CANCELLED
} sg_status;

// A sentence in English that says what went wrong. It is never NULL, and is not to be freed.
const char *sg_status_text(sg_status status);

// How many stones a move may take.
typedef enum {
  SG_SQUARES,       // 1, 4, 9, 16, ...
  SG_CUBES,         // 1, 8, 27, 64, ...
  SG_TRIANGULAR,    // 1, 3, 6, 10, ...
  SG_PRIMES,        // 2, 3, 5, 7, ...
  SG_FIBONACCI,     // 1, 2, 3, 5, 8, ...
  SG_POWERS_OF_TWO, // 1, 2, 4, 8, ...
  SG_ANY,           // Any number, as in Nim.
  SG_HALF,          // Up to half of the pile.
  SG_DIVISORS       // A divisor of the pile, other than the pile itself.
} sg_family;

// All zeros, like a NULL pointer, means squares in normal play, on every core.
typedef struct {
  sg_family family;
  // A list to use in place of a family: up to 10,000 different numbers above 0, in any order.
  const uint64_t *moves;
  size_t move_count;
  bool misere;      // Whoever cannot move wins.
  bool nim_values;  // Find these too. They take far longer, and need normal play.
  unsigned threads; // At most this many, or with 0 one for each core. Results do not depend on it.
  // Called often, on the caller's thread, with a fraction that rises to 1. Return false to cancel.
  bool (*progress)(double fraction, void *context);
  void *context;
} sg_options;

// The outcomes of the positions from 0 to a limit. It never changes, so threads may share it.
typedef struct sg_table sg_table;

// The largest limit that sg_solve takes with these options, or 0 if they are not valid.
uint64_t sg_largest_limit(const sg_options *options);
// Decides every position from 0 to `limit`. On failure, *table is NULL.
// A list of moves takes any limit below 2^63, provided that a period can be proved for it.
sg_status sg_solve(uint64_t limit, const sg_options *options, sg_table **table);
// Proves where the outcomes of a list of moves start to repeat, or its nim values if they are asked
// for. The table answers for every position below 2^63.
sg_status sg_find_period(const sg_options *options, sg_table **table);
// Takes NULL too.
void sg_free(sg_table *table);

// Each of these returns SG_NO_ANSWER if the table is NULL, or does not hold what is asked.
#define SG_NO_ANSWER UINT64_MAX

uint64_t sg_limit(const sg_table *table);
// 1 if the position wins, and 0 if it loses. Past the table it is -1, which `if` takes for true.
int sg_wins(const sg_table *table, uint64_t position);
// The largest move that wins, or 0 if there is none.
uint64_t sg_winning_move(const sg_table *table, uint64_t position);
uint64_t sg_losing_count(const sg_table *table);
// How many of the positions from 0 to this one lose.
uint64_t sg_losing_up_to(const sg_table *table, uint64_t position);
// The losing positions in rising order, from index 0.
uint64_t sg_losing_at(const sg_table *table, uint64_t index);
// Needs the option nim_values.
uint64_t sg_nim_value(const sg_table *table, uint64_t position);
// Where the repeats start, and how long the shortest one is. These need a table with a period.
uint64_t sg_period_start(const sg_table *table);
uint64_t sg_period_length(const sg_table *table);

typedef struct {
  bool wins;
  uint64_t nim_sum; // The XOR of the piles' nim values.
  size_t pile;      // The first pile that has a winning move,
  uint64_t take;    // and the largest such move in it. It is 0 if no move wins.
} sg_piles_result;

// Solves a game of several piles, in which a move takes from any one of them. The table needs nim
// values up to the largest pile. Any table of SG_ANY serves for piles of any size, in misere too.
sg_status sg_solve_piles(const sg_table *table, const uint64_t *piles, size_t count,
                         sg_piles_result *result);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
