// Proves a period. With M the largest move, a position's value depends only on the M before it, so
// once a run that long occurs twice, everything after it repeats.
//
// The table is read as *entries*: every position with its nim value, or else only the losing
// positions, which are far fewer. A window over the last M + 1 positions (enough to hold a losing
// one) slides down the entries. A rolling hash says where it may match, and a comparison decides.
// The nearest match is the least length, and where the comparison ends is the least start.
#include "kernels.h"

static const uint64_t HASH_BASE = 0x9E3779B97F4A7C15;

enum { ENTRIES_PER_SLICE = SG_SLICE_WORK / 8 };

static uint32_t position(const sg_period *period, uint32_t entry) {
  return period->values ? entry : period->losing->items[entry];
}

static uint32_t value(const sg_period *period, uint32_t entry) {
  return period->values ? period->values[entry] : 0;
}

// What is hashed of an entry. It is the same wherever the window lies.
static uint32_t key(const sg_period *period, uint32_t entry) {
  if (period->values) return period->values[entry];
  return period->losing->items[entry] - period->losing->items[entry - 1];
}

// Whether the window, moved down by `length`, takes in no entry at either end.
static bool has_clear_ends(const sg_period *period, uint32_t window_start, uint32_t length) {
  return position(period, period->top + 1) + length > period->game->limit &&
         (!period->bottom || position(period, period->bottom - 1) + length < window_start);
}

// Compares one more pair of entries, `length` apart. True once that has proved the period.
static bool compare(sg_period *period, uint32_t last, uint32_t window_start) {
  uint32_t low = period->uncompared - 1;
  uint32_t high = low + last - period->top;
  uint32_t length = period->length;
  bool has_low = period->uncompared != 0;
  if (has_low && position(period, low) + length == position(period, high) &&
      value(period, low) == value(period, high)) {
    period->uncompared--;
    return false;
  }
  period->start = sg_max(position(period, high) + 1, length) - length;
  if (has_low) period->start = sg_max(period->start, position(period, low) + 1);
  if (period->start + length <= window_start) return true;
  period->length = 0;
  return false;
}

static sg_slice search(sg_period *period) {
  const sg_game *game = period->game;
  uint32_t last = period->values ? game->limit : period->losing->count - 1;
  uint32_t window_start = game->limit - game->moves.items[game->moves.count - 1];
  if (!period->power) {
    period->power = 1;
    period->top = period->bottom = last;
  }
  for (uint32_t work = 0; work < ENTRIES_PER_SLICE; work++) {
    if (period->length) {
      if (compare(period, last, window_start)) return SG_DONE;
      continue;
    }
    if (!period->bottom) return SG_TOO_LONG;
    period->hash = period->hash * HASH_BASE + key(period, period->bottom--);
    if (position(period, period->bottom) >= window_start) { // The window is still filling.
      period->power *= HASH_BASE;
      period->wanted = period->hash;
      continue;
    }
    period->hash -= period->power * key(period, period->top--);
    if (period->hash != period->wanted) continue;
    uint32_t length = position(period, last) - position(period, period->top);
    if (!has_clear_ends(period, window_start, length)) continue;
    period->length = length;
    period->uncompared = period->top + 1;
  }
  return SG_MORE;
}

sg_slice sg_period_advance(sg_period *period) {
  sg_period local = *period; // So that the compiler may keep it in registers.
  sg_slice status = search(&local);
  *period = local;
  return status;
}
