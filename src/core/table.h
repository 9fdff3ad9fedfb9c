// What the public sg_table is. library.c makes one, and table.c answers from it.
#ifndef SG_TABLE_H
#define SG_TABLE_H

#include "job.h"

struct sg_table {
  sg_job job; // Finished. With a period, its game ends long before `limit`.
  uint64_t limit;
  bool has_nim_values;
  bool is_nim;
};

#endif
