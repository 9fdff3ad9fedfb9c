// Nim values: a position's value is the smallest that none of its moves leads to. Two methods
// share the table, each where it is the faster.
//
// *Layers.* The positions of value v are the losing positions of the game played on those without
// a smaller value (Eppstein 2018, Lemma 2), so the solver finds them a value at a time. That takes
// 128 probes in one load, but once for every value.
//
// *Tiles.* Neighbouring positions take each move together, and tick off the values they see. That
// is a store for every probe, however many values there are, with each cache line read only once.
#include "kernels.h"
#include "vector.h"

#include <stdlib.h>
#include <string.h>

enum {
  // Tiles take over when the rest would fill more than this many layers of the size of the last.
  MAX_LAYERS_LEFT = 256,
  // How far the solver's `excluded` runs past the limit.
  MARGIN = 8192,
  // Positions that share a move. The used part of their `seen` rows must fit the first-level cache.
  TILE = 32,
  // Moves whose values are fetched together, so that their cache misses overlap.
  FETCHED_MOVES = 64,
  // No value exceeds the number of moves. An odd number of cache lines keeps rows from colliding.
  SEEN_ROW = 64 * ((SG_MAX_NIM_MOVES / 64 + 1) | 1),
};

static sg_slice advance_layer(sg_nim *nim) {
  sg_solver *layer = &nim->layer;
  if (!layer->game)
    *layer = (sg_solver){.game = nim->game, .next = nim->next, .excluded = nim->layered};
  sg_slice status = sg_solver_advance(layer);
  if (status != SG_DONE) return status;

  uint32_t size = layer->losing.count;
  for (uint32_t i = 0; i < size; i++) {
    nim->values[layer->losing.items[i]] = (uint16_t)nim->value_count;
    sg_set_bit(nim->layered, layer->losing.items[i]);
  }
  nim->value_count++;
  nim->layered_count += size;
  while (sg_has_bit(nim->layered, nim->next)) nim->next++;
  sg_solver_free(layer);
  layer->game = NULL;
  if ((nim->game->limit + 1 - nim->layered_count) / MAX_LAYERS_LEFT < size) return SG_MORE;
  nim->seen = calloc(TILE, SEEN_ROW);
  return nim->seen ? SG_MORE : SG_EXHAUSTED;
}

static void see_for_tile(uint8_t *seen, const uint16_t *tile, const uint32_t *moves,
                         uint32_t count) {
  for (uint32_t first = 0; first < count; first += FETCHED_MOVES) {
    uint16_t below[FETCHED_MOVES][TILE];
    uint32_t fetched = sg_min(FETCHED_MOVES, count - first);
    for (uint32_t i = 0; i < fetched; i++)
#pragma GCC unroll 32
      for (uint32_t at = 0; at < TILE; at += 8)
        *(sg_vector *)&below[i][at] = *(const sg_vector *)(tile - moves[first + i] + at);
    for (uint32_t i = 0; i < fetched; i++)
#pragma GCC unroll 32
      for (size_t at = 0; at < TILE; at++) seen[at * SEEN_ROW + below[i][at]] = 1;
  }
}

static uint32_t first_unseen(const uint8_t *seen) {
  const uint64_t all_seen = 0x0101010101010101;
  uint32_t value = 0;
  while (*(const sg_word *)(seen + value) == all_seen) value += 8;
  return value + sg_lowest_bit(*(const sg_word *)(seen + value) ^ all_seen) / 8;
}

// Returns the number of probes.
static uint32_t fill_tile(sg_nim *nim) {
  const sg_game *game = nim->game;
  const uint32_t *moves = game->moves.items;
  uint16_t *values = nim->values;
  uint32_t start = nim->next;
  // Shared are the moves that every position of the tile can make, and that leave the tile.
  uint32_t shared_end = sg_legal_move_count(game, start);
  uint32_t shared_first = sg_min(sg_legal_move_count(game, TILE - 1), shared_end);
  see_for_tile(nim->seen, values + start, moves + shared_first, shared_end - shared_first);

  nim->next = sg_min(start + TILE, game->limit + 1);
  for (uint32_t position = start; position < nim->next; position++) {
    uint8_t *seen = nim->seen + (size_t)(position - start) * SEEN_ROW;
    for (uint32_t i = 0; i < shared_first; i++) seen[values[position - moves[i]]] = 1;
    for (uint32_t i = shared_end; i < game->moves.count && moves[i] <= position; i++)
      seen[values[position - moves[i]]] = 1;
    values[position] = (uint16_t)first_unseen(seen);
    nim->value_count = sg_max(nim->value_count, values[position] + 1U);
    memset(seen, 0, nim->value_count);
  }
  return TILE * (shared_end + TILE);
}

sg_slice sg_nim_advance(sg_nim *nim) {
  if (!nim->values) {
    nim->layered = calloc((nim->game->limit + MARGIN) / 8 + 1, 1);
    nim->values = malloc(((size_t)nim->game->limit + 1) * sizeof *nim->values);
  }
  if (!nim->layered || !nim->values) return SG_EXHAUSTED;
  if (!nim->seen && nim->next <= nim->game->limit) return advance_layer(nim);
  for (uint32_t work = 0; nim->next <= nim->game->limit; work += fill_tile(nim))
    if (work >= SG_SLICE_WORK) return SG_MORE;
  return SG_DONE;
}

void sg_nim_free(sg_nim *nim) {
  sg_solver_free(&nim->layer);
  free(nim->layered);
  free(nim->values);
  free(nim->seen);
}
