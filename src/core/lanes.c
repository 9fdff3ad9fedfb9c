// Lays out the residue lanes and takes each block through its passes. Start with lanes.h.
#include "lanes.h"

#include <stdlib.h>
#include <string.h>

// A block is at most this fraction of the rows before it. Larger blocks spread the cost of visiting
// each pair of lanes, but leave more moves to the settling pass, which takes them one at a time.
enum { BLOCK_FRACTION = 16 };
// What recording a position counts for in a slice: it misses the cache three times.
enum { RECORD_WORK = 64 };

// Fewer lanes for each thread than this cannot be shared out evenly.
enum { LEAST_LANES_A_SHARE = 16 };

static uint32_t scattered_size(uint32_t cells) {
  return cells * SG_CELL_BYTES + 3 * SG_INDEX_ROWS / 8;
}

static bool allocate(sg_lanes *kernel) {
  size_t modulus = kernel->modulus;
  size_t cells_size = (kernel->max_cells + SG_SWEEP_CELLS) * sizeof(sg_cell);
  // A cache line lies between one lane's and the next.
  size_t lane_size = ((cells_size + scattered_size(kernel->max_cells)) / 64 + 2) * 64;

  kernel->lanes = calloc(modulus, sizeof *kernel->lanes);
  kernel->fullest_first = malloc(modulus * sizeof *kernel->fullest_first);
  kernel->groups = calloc(8 * modulus, sizeof *kernel->groups);
  kernel->survivors = calloc(modulus * kernel->max_cells * SG_CELL_ROWS / 64 + 1, 8);
  kernel->memory = malloc(modulus * lane_size);
  if (!kernel->lanes || !kernel->fullest_first || !kernel->groups || !kernel->survivors ||
      !kernel->memory)
    return false;

  for (uint32_t i = 0; i < modulus; i++) {
    sg_lane *lane = &kernel->lanes[i];
    uint8_t *memory = kernel->memory + i * lane_size;
    lane->cells = (sg_cell *)memory;
    lane->scattered = memory + cells_size;
    kernel->fullest_first[i] = i;
  }
  return true;
}

sg_lanes *sg_lanes_new(sg_solver *solver, uint32_t modulus, uint32_t max_cells, sg_position last) {
  sg_lanes *kernel = malloc(sizeof *kernel);
  if (!kernel) return NULL;
  // Blocks start on a byte, so step back to one and decide the positions in between again.
  uint32_t first_row = (uint32_t)(solver->next / modulus / 8 * 8);
  solver->next = (sg_position)first_row * modulus;
  sg_list_drop_from(&solver->losing, (uint32_t)solver->next);

  *kernel =
      (sg_lanes){.modulus = modulus, .last = last, .max_cells = max_cells, .first_row = first_row};
  uint32_t most_shares = sg_min(modulus / LEAST_LANES_A_SHARE, SG_MAX_THREADS);
  kernel->share_count = sg_max(sg_min(solver->threads, most_shares), 1);
  if (allocate(kernel)) return kernel;
  sg_lanes_free(kernel);
  return NULL;
}

void sg_lanes_free(sg_lanes *kernel) {
  if (!kernel) return;
  for (uint32_t i = 0; kernel->lanes && i < kernel->modulus; i++) {
    if (kernel->lanes[i].bits) free(kernel->lanes[i].bits - sg_lanes_margin(kernel));
    sg_list_free(&kernel->lanes[i].rows);
    sg_list_free(&kernel->lanes[i].index);
  }
  for (uint32_t i = 0; i < kernel->group_count; i++) sg_list_free(&kernel->groups[i].shifts);
  sg_list_free(&kernel->residues);
  sg_list_free(&kernel->near_moves);
  free(kernel->lanes);
  free(kernel->fullest_first);
  free(kernel->groups);
  free(kernel->survivors);
  free(kernel->memory);
  free(kernel);
}

static sg_move_group *group_for(sg_lanes *kernel, uint32_t residue, uint32_t phase) {
  sg_move_group *group = kernel->groups;
  for (; group < kernel->groups + kernel->group_count; group++)
    if (group->residue == residue && group->phase == phase) return group;
  kernel->group_count++;
  *group = (sg_move_group){.residue = residue, .phase = phase};
  return group;
}

static bool group_moves_in_reach(sg_lanes *kernel, const sg_game *game) {
  sg_position end = (sg_position)(kernel->first_row + kernel->row_count) * kernel->modulus;
  uint32_t move_count = sg_move_count_at(game, end - 1);
  for (uint32_t i = kernel->residues.count; i < move_count; i++) {
    sg_position move = (sg_position)sg_move_at(game, i);
    uint32_t residue = (uint32_t)(move % kernel->modulus);
    uint32_t shift = (uint32_t)(move / kernel->modulus);
    if (!sg_list_add(&group_for(kernel, residue, shift % 8)->shifts, shift) ||
        !sg_list_add(&kernel->residues, residue))
      return false;
  }
  return true;
}

// Insertion sort, because the order hardly changes from one block to the next.
static void sort_fullest_first(sg_lanes *kernel) {
  uint32_t *order = kernel->fullest_first;
  for (uint32_t i = 1; i < kernel->modulus; i++) {
    uint32_t lane = order[i];
    uint32_t at = i;
    for (; at && kernel->lanes[order[at - 1]].rows.count < kernel->lanes[lane].rows.count; at--)
      order[at] = order[at - 1];
    order[at] = lane;
  }
}

static bool plan_block(sg_lanes *kernel, const sg_game *game) {
  uint32_t sweeps = kernel->first_row / (BLOCK_FRACTION * SG_CELL_ROWS * SG_SWEEP_CELLS) + 1;
  uint32_t cells_left =
      ((uint32_t)(kernel->last / kernel->modulus) - kernel->first_row) / SG_CELL_ROWS + 1;
  uint32_t cells = sg_min(sg_min(sweeps * SG_SWEEP_CELLS, kernel->max_cells), cells_left);
  kernel->row_count = cells * SG_CELL_ROWS;
  kernel->near_moves.count = 0;
  sort_fullest_first(kernel);
  return group_moves_in_reach(kernel, game);
}

static void open_lane(const sg_lanes *kernel, sg_lane *lane) {
  sg_cell cell = {.open = ~(sg_cell_bits){0}, .byte = kernel->first_row / 8};
  cell.open[SG_CELL_WORDS - 1] >>= 8;
  lane->open_cells = kernel->row_count / SG_CELL_ROWS;
  for (uint32_t i = 0; i < lane->open_cells; i++, cell.byte += SG_CELL_BYTES) lane->cells[i] = cell;
  memset(lane->scattered, 0, scattered_size(lane->open_cells));
  lane->work = 0;
}

// Opens, marks and merges the lanes of one share.
static void mark_share(void *context, uint32_t share) {
  const sg_lanes *kernel = context;
  sg_lane *const end = kernel->lanes + kernel->modulus;
  for (sg_lane *lane = kernel->lanes; lane < end; lane++)
    if (lane->share == share) open_lane(kernel, lane);
  for (uint32_t i = 0; i < kernel->modulus; i++)
    sg_lanes_mark_from(kernel, kernel->fullest_first[i], share);
  for (sg_lane *lane = kernel->lanes; lane < end; lane++)
    if (lane->share == share) sg_lanes_merge_scattered(kernel, lane);
}

// Each lane goes to the thread that has the least to do so far, by the work of the block before.
static void mark_in_threads(sg_lanes *kernel) {
  uint64_t loads[SG_MAX_THREADS] = {0};
  for (uint32_t i = 0; i < kernel->modulus; i++) {
    sg_lane *lane = &kernel->lanes[kernel->fullest_first[i]];
    lane->share = 0;
    for (uint32_t share = 1; share < kernel->share_count; share++)
      if (loads[share] < loads[lane->share]) lane->share = share;
    loads[lane->share] += lane->work + 1;
  }
  sg_run_shares(kernel->share_count, mark_share, kernel);
  kernel->work = SG_SLICE_WORK;
}

static void begin(sg_lanes *kernel, sg_lanes_stage stage) {
  kernel->stage = stage;
  kernel->cursor = 0;
}

static bool adopt_next(sg_lanes *kernel, const sg_solver *solver) {
  if (kernel->cursor == solver->losing.count) {
    begin(kernel, SG_PLANNING);
    return true;
  }
  uint32_t position = solver->losing.items[kernel->cursor++];
  kernel->work += RECORD_WORK;
  return sg_lanes_record(kernel, position % kernel->modulus, position / kernel->modulus);
}

static bool settle_some(sg_lanes *kernel, sg_solver *solver) {
  sg_slice status = sg_lanes_settle(kernel, solver);
  if (status == SG_DONE) {
    kernel->first_row += kernel->row_count;
    solver->next = sg_lanes_block_start(kernel);
    begin(kernel, SG_PLANNING);
  }
  return status != SG_EXHAUSTED;
}

// Does one lane's share of a stage, so that a slice can end anywhere. False when memory runs out.
static bool step(sg_lanes *kernel, sg_solver *solver) {
  uint32_t at = kernel->cursor;
  switch (kernel->stage) {
  case SG_ADOPTING: return adopt_next(kernel, solver);
  case SG_PLANNING:
    if (!plan_block(kernel, solver->game)) return false;
    if (SG_MAX_THREADS > 1 && kernel->share_count > 1) mark_in_threads(kernel);
    begin(kernel, kernel->share_count > 1 ? SG_GATHERING : SG_OPENING);
    return true;
  case SG_OPENING:
    open_lane(kernel, &kernel->lanes[at]);
    kernel->work += kernel->row_count / 4;
    break;
  case SG_MARKING: kernel->work += sg_lanes_mark_from(kernel, kernel->fullest_first[at], 0); break;
  case SG_MERGING:
    kernel->work += kernel->lanes[at].open_cells;
    sg_lanes_merge_scattered(kernel, &kernel->lanes[at]);
    break;
  case SG_GATHERING:
    if (!sg_lanes_gather(kernel, at, solver)) return false;
    break;
  case SG_SETTLING: return settle_some(kernel, solver);
  }
  if (++kernel->cursor == kernel->modulus) begin(kernel, (sg_lanes_stage)(kernel->stage + 1));
  return true;
}

sg_slice sg_lanes_advance(sg_lanes *kernel, sg_solver *solver) {
  for (kernel->work = 0; solver->next <= kernel->last;) {
    if (kernel->work >= SG_SLICE_WORK) return SG_MORE;
    if (!step(kernel, solver)) return SG_EXHAUSTED;
  }
  return SG_DONE;
}
