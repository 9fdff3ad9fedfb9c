// The families of moves. Each is one row of the table at the end.
#include "game.h"

#include <stdlib.h>

static bool add_primes(sg_game *game) {
  uint8_t *composite = calloc((size_t)game->limit + 1, 1);
  bool ok = composite != NULL;
  for (uint32_t p = 2; ok && p <= game->limit; p++) {
    if (composite[p]) continue;
    ok = sg_list_add(&game->moves, p);
    for (uint64_t multiple = (uint64_t)p * p; multiple <= game->limit; multiple += p)
      composite[multiple] = 1;
  }
  free(composite);
  return ok;
}

static bool add_spans(sg_game *game) {
  uint32_t count = 2 * (game->limit + 1);
  game->spans.items = calloc(count, sizeof *game->spans.items);
  if (game->spans.items) game->spans.count = game->spans.capacity = count;
  return game->spans.items != NULL;
}

// From 1 to a share of the pile. All the spans start at the start of one list.
static bool add_share(sg_game *game, uint32_t parts) {
  if (!add_spans(game)) return false;
  for (uint32_t pile = 0; pile <= game->limit; pile++)
    game->spans.items[2 * pile + 1] = pile / parts;
  for (uint32_t move = 1; move <= game->limit / parts; move++)
    if (!sg_list_add(&game->moves, move)) return false;
  return true;
}

// Divisors come in pairs, of which the smaller is at most the root. That one visits its multiples
// twice, to count and then to list, in a block of piles whose lists stay in the cache.
enum { BLOCK = 2048 };

// The larger of the pair, in the first pile from `start` on that has `small` as its smaller.
static uint32_t first_partner(uint32_t small, uint32_t start) {
  return sg_max(small, (start + small - 1) / small);
}

static bool add_divisors_between(sg_game *game, uint32_t start, uint32_t end) {
  uint32_t counts[BLOCK] = {0};
  for (uint32_t small = 2; small * small < end; small++)
    for (uint32_t large = first_partner(small, start); small * large < end; large++)
      counts[small * large - start] += large > small ? 2 : 1;

  uint32_t *spans = game->spans.items;
  uint32_t total = game->moves.count;
  for (uint32_t pile = start; pile < end; pile++) {
    spans[2 * pile] = total;
    // The partner of 1 is the whole pile, which is no move.
    spans[2 * pile + 1] = total += 1 + counts[pile - start];
  }
  if (!sg_list_reserve(&game->moves, total - game->moves.count)) return false;
  game->moves.count = total;

  uint32_t *restrict moves = game->moves.items;
  uint32_t pairs[BLOCK] = {0};
  for (uint32_t pile = start; pile < end; pile++) moves[spans[2 * pile]] = 1;
  for (uint32_t small = 2; small * small < end; small++)
    for (uint32_t large = first_partner(small, start); small * large < end; large++) {
      uint32_t pile = small * large;
      uint32_t rank = ++pairs[pile - start];
      moves[spans[2 * pile] + rank] = small;
      moves[spans[2 * pile + 1] - rank] = large;
    }
  return true;
}

static bool add_divisors(sg_game *game) {
  // The piles have about ln(limit) divisors each.
  uint32_t room = game->limit * (uint32_t)(32 - __builtin_clz(game->limit | 1)) * 7 / 10;
  bool ok = add_spans(game) && sg_list_reserve(&game->moves, room);
  for (uint32_t start = 2; ok && start <= game->limit; start += BLOCK)
    ok = add_divisors_between(game, start, sg_min(start + BLOCK, game->limit + 1));
  return ok;
}

// `move_at` gives each move from its number k, which counts from 1, and the earlier moves.
static bool add_sequence(sg_game *game, uint32_t (*move_at)(uint32_t k, const uint32_t *earlier)) {
  for (uint32_t k = 1;; k++) {
    uint32_t move = move_at(k, game->moves.items);
    if (move > game->limit) return true;
    if (!sg_list_add(&game->moves, move)) return false;
  }
}

#define SEQUENCE(name, move)                                                                       \
  static uint32_t name##_at(uint32_t k, const uint32_t *earlier) {                                 \
    (void)earlier;                                                                                 \
    return move;                                                                                   \
  }                                                                                                \
  static bool add_##name(sg_game *game) { return add_sequence(game, name##_at); }

SEQUENCE(squares, (k * k))
SEQUENCE(cubes, (k * k * k))
SEQUENCE(triangular, (k * (k + 1) / 2))
SEQUENCE(fibonacci, (k <= 2 ? k : earlier[k - 2] + earlier[k - 3]))
SEQUENCE(powers_of_two, (1U << (k - 1)))

static bool add_any(sg_game *game) { return add_share(game, 1); }
static bool add_half(sg_game *game) { return add_share(game, 2); }

#ifdef __wasm__
#define MOST_SQUARES SG_MAX_LIMIT
#else
#define MOST_SQUARES (1ULL << 36)
#endif

// The limits are those of solving, of nim values and best play, and of the teaching algorithms.
const sg_kind SG_KINDS[SG_KIND_COUNT] = {
    [SG_SQUARES] = {"squares", false, {MOST_SQUARES, 1 << 24, 1000000}, add_squares},
    [SG_CUBES] = {"cubes", false, {10000000, 1000000, 1000000}, add_cubes},
    [SG_TRIANGULAR] = {"triangular", false, {10000000, 1000000, 1000000}, add_triangular},
    [SG_PRIMES] = {"primes", false, {1000000, 100000, 100000}, add_primes},
    [SG_FIBONACCI] = {"fibonacci", false, {10000000, 1000000, 1000000}, add_fibonacci},
    [SG_POWERS_OF_TWO] = {"powers-of-two", false, {10000000, 1000000, 1000000}, add_powers_of_two},
    [SG_ANY] = {"any", true, {10000, 10000, 10000}, add_any},
    [SG_HALF] = {"half", true, {10000, 10000, 10000}, add_half},
    [SG_DIVISORS] = {"divisors", true, {100000, 100000, 100000}, add_divisors},
    [SG_LISTED] = {"listed moves", false, {10000000, 1000000, 1000000}, NULL},
    [SG_BY_FUNCTION] = {"a function", true, {100000, 100000, 100000}, NULL},
};

void sg_game_free(sg_game *game) {
  sg_list_free(&game->moves);
  sg_list_free(&game->spans);
}
