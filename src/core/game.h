// The rules of a game, in the form that the kernels read.
#ifndef SG_GAME_H
#define SG_GAME_H

#include "list.h"
#include "stone_game.h"

// Only squares go past 32 bits, and only natively.
#ifdef __wasm__
typedef uint32_t sg_position;
#else
typedef uint64_t sg_position;
#endif

#define SG_MAX_LIMIT (1U << 30)
#define SG_MAX_LISTED_MOVES 10000

// A game must outlive whatever is computed from it.
typedef struct {
  uint32_t limit; // The last position that the lists cover: at most SG_MAX_LIMIT.
  sg_list moves;  // Ascending, distinct, from 1 to `limit`; or with `spans`, so within each span.
  sg_list spans;  // Empty, or where each position's own moves start and end in `moves`.
  bool misere;    // The player who cannot move wins.
  // How many positions follow `limit`. Only squares have any, and only the solver looks at them.
  sg_position beyond;
} sg_game;

typedef enum { SG_TO_SOLVE, SG_TO_ANALYZE, SG_TO_TRACE, SG_TASKS } sg_task;

// A kind of rules: a family, or one of the two that follow them.
typedef struct {
  const char *name;
  bool depends_on_pile;
  sg_position limits[SG_TASKS];
  bool (*add_moves)(sg_game *game); // Fills the game's empty lists. False when memory runs out.
} sg_kind;

enum { SG_LISTED = SG_DIVISORS + 1, SG_BY_FUNCTION, SG_KIND_COUNT };
extern const sg_kind SG_KINDS[SG_KIND_COUNT];

void sg_game_free(sg_game *game);

static inline sg_position sg_last_position(const sg_game *game) {
  return game->limit + game->beyond;
}

// A move by its index. Past the list, this is right only for squares.
static inline uint64_t sg_move_at(const sg_game *game, uint32_t index) {
  return index < game->moves.count ? game->moves.items[index] : (uint64_t)(index + 1) * (index + 1);
}

// How many moves are legal at a position of a game with no spans. They are the first of the list.
static inline uint32_t sg_legal_move_count(const sg_game *game, uint32_t position) {
  return sg_list_count_below(&game->moves, position + 1);
}

// The same at any position of any game with no spans, even past `limit`.
static inline uint32_t sg_move_count_at(const sg_game *game, sg_position position) {
  if (position <= game->limit) return sg_legal_move_count(game, (uint32_t)position);
  uint32_t count = game->moves.count;
  for (uint32_t step = game->beyond ? 1U << 20 : 0; step; step /= 2)
    if (sg_move_at(game, count + step - 1) <= position) count += step;
  return count;
}

// The legal moves at a position of any game, ascending. The list is borrowed from the game.
static inline sg_list sg_moves_at(const sg_game *game, uint32_t position) {
  if (!game->spans.count)
    return (sg_list){.items = game->moves.items, .count = sg_legal_move_count(game, position)};
  const uint32_t *span = game->spans.items + 2 * (size_t)position;
  if (span[0] == span[1]) return (sg_list){0};
  return (sg_list){.items = game->moves.items + span[0], .count = span[1] - span[0]};
}

#endif
