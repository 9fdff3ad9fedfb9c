// Counts the probes of the teaching algorithms without making them one by one: there may be 10^15.
// The tests hold these counts to the steps that textbook.c records.
#include "teaching.h"
#include "vector.h"

#include <stdlib.h>

static const double MAX_EXACT_COUNT = 9007199254740991.0; // 2^53 - 1

// Positions that one load covers at any bit offset.
enum { GROUP = 56 };
// What a call or a binary search counts for in a slice.
enum { CALL_WORK = 32 };

// Each losing position marks with every move that stays in the table.
static sg_slice count_sieve(sg_probes *probes) {
  const sg_game *game = probes->solver.game;
  if (probes->next == probes->solver.losing.count) return SG_DONE;
  probes->count +=
      sg_legal_move_count(game, game->limit - probes->solver.losing.items[probes->next++]);
  probes->work += CALL_WORK;
  return SG_MORE;
}

// A group of positions tries each move together, and those that win by it drop out.
static sg_slice count_bottom_up(sg_probes *probes) {
  const sg_game *game = probes->solver.game;
  const sg_list *losing = &probes->solver.losing;
  uint32_t start = probes->next;
  if (start > game->limit) return SG_DONE;
  uint32_t size = sg_min(GROUP, game->limit + 1 - start);
  probes->next += size;
  // The bitset starts a group early, for the moves that only some of a group can make.
  uint8_t *bits = probes->known;
  while (probes->copied < losing->count && losing->items[probes->copied] < probes->next)
    sg_set_bit(bits, GROUP + losing->items[probes->copied++]);

  const uint32_t *moves = game->moves.items;
  uint64_t open = (1ULL << size) - 1;
  uint32_t count = 0;
  uint32_t k = 0;
  for (uint32_t end = sg_legal_move_count(game, probes->next - 1); open && k < end; k++) {
    if (moves[k] > start) open &= ~0ULL << (moves[k] - start);
    count += (uint32_t)__builtin_popcountll(open);
    uint32_t below = GROUP + start - moves[k];
    open &= ~(*(const sg_word *)(bits + below / 8) >> below % 8);
  }
  probes->count += count;
  probes->work += 2 * k + GROUP;
  return SG_MORE;
}

// Mex looks at every move. Bottom-up stops at the first that wins.
static sg_slice count_one_by_one(sg_probes *probes) {
  const sg_game *game = probes->solver.game;
  if (probes->next > game->limit) return SG_DONE;
  uint32_t position = probes->next++;
  const sg_list moves = sg_moves_at(game, position);
  probes->work += CALL_WORK;
  if (probes->algorithm == SG_MEX) {
    probes->count += moves.count;
    return SG_MORE;
  }
  uint32_t failed = 0;
  while (failed < moves.count && probes->known[position - moves.items[failed]] == SG_WINNING)
    failed++;
  bool wins = moves.count ? failed < moves.count : game->misere;
  probes->known[position] = wins ? SG_WINNING : SG_LOSING;
  probes->count += sg_min(failed + 1, moves.count);
  probes->work += failed;
  return SG_MORE;
}

// A position's tree is an edge and a subtree for each move.
static sg_slice count_brute_force(sg_probes *probes) {
  const sg_game *game = probes->solver.game;
  if (probes->next > game->limit) return SG_DONE;
  uint32_t position = probes->next++;
  const sg_list moves = sg_moves_at(game, position);
  double edges = moves.count;
  for (uint32_t k = 0; k < moves.count; k++) edges += probes->edges[position - moves.items[k]];
  probes->count = probes->edges[position] = edges;
  probes->work += 2 * moves.count + CALL_WORK;
  return edges > MAX_EXACT_COUNT ? SG_TOO_LONG : SG_MORE;
}

static bool call(sg_probes *probes, uint32_t position) {
  return sg_list_add(&probes->stack, position) &&
         sg_list_add(&probes->stack, sg_moves_at(probes->solver.game, position).count);
}

// Runs `memo` on a stack of its own, so that it can pause. A call is a position and the number of
// its moves not yet known to fail. `recursion` tries the same moves, and pays again for each
// subtree.
static sg_slice count_top_down(sg_probes *probes) {
  const sg_game *game = probes->solver.game;
  uint8_t *known = probes->known;
  sg_list *stack = &probes->stack;
  if (known[game->limit]) return SG_DONE;
  if (!stack->count && !call(probes, game->limit)) return SG_EXHAUSTED;

  uint32_t *top = stack->items + stack->count - 2;
  uint32_t position = top[0];
  uint32_t left = top[1];
  const sg_list legal = sg_moves_at(game, position);
  const uint32_t *moves = legal.items;
  while (left && known[position - moves[left - 1]] == SG_WINNING) left--;
  probes->work += top[1] - left + CALL_WORK;
  top[1] = left;
  if (left && known[position - moves[left - 1]] == SG_UNKNOWN) {
    if (probes->algorithm == SG_MEMO && stack->count / 2 > SG_MAX_DEPTH) return SG_TOO_DEEP;
    return call(probes, position - moves[left - 1]) ? SG_MORE : SG_EXHAUSTED;
  }

  uint32_t last_tried = left ? left - 1 : 0;
  uint32_t tried = legal.count - last_tried;
  known[position] = left || (game->misere && !legal.count) ? SG_WINNING : SG_LOSING;
  stack->count -= 2;
  if (probes->algorithm == SG_MEMO) {
    probes->count += tried;
    return SG_MORE;
  }
  double edges = tried;
  for (uint32_t k = last_tried; k < legal.count; k++) edges += probes->edges[position - moves[k]];
  probes->count = probes->edges[position] = edges;
  probes->work += 2 * tried;
  return edges > MAX_EXACT_COUNT ? SG_TOO_LONG : SG_MORE;
}

typedef sg_slice counter(sg_probes *probes);

static counter *counter_for(const sg_probes *probes) {
  switch (probes->algorithm) {
  case SG_BOTTOM_UP: return probes->solver.game->spans.count ? count_one_by_one : count_bottom_up;
  case SG_MEX: return count_one_by_one;
  case SG_SIEVE: return count_sieve;
  case SG_BRUTE_FORCE: return count_brute_force;
  default: return count_top_down;
  }
}

sg_slice sg_probes_advance(sg_probes *probes) {
  sg_algorithm algorithm = probes->algorithm;
  counter *count_some = counter_for(probes);
  size_t size = (size_t)probes->solver.game->limit + 1;
  if (!probes->known) probes->known = calloc(size + GROUP, 1);
  if (!probes->known) return SG_EXHAUSTED;
  if (algorithm == SG_BRUTE_FORCE || algorithm == SG_RECURSION) {
    if (!probes->edges) probes->edges = malloc(size * sizeof *probes->edges);
    if (!probes->edges) return SG_EXHAUSTED;
  } else if ((count_some == count_bottom_up || count_some == count_sieve) &&
             probes->solver.next < size) {
    return sg_solver_advance(&probes->solver) == SG_EXHAUSTED ? SG_EXHAUSTED : SG_MORE;
  }

  sg_slice status = SG_MORE;
  for (probes->work = 0; status == SG_MORE && probes->work < SG_SLICE_WORK;)
    status = count_some(probes);
  return status;
}

void sg_probes_free(sg_probes *probes) {
  sg_solver_free(&probes->solver);
  sg_list_free(&probes->stack);
  free(probes->known);
  free(probes->edges);
}
