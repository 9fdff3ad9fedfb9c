// The learner's tables, found from what a run did, with the history of each cell.

/** @import { Case } from '../../../src/check/shapes/shape.js' */
/** @import { Recording, Step, Write } from './steps.js' */

/** @typedef {{ at: number, text: string | null, isSingle: boolean }} Entry A write to a cell at a
 * step. It is single unless the cell came with the whole table. */

export class Table {
  /** @type {Map<string, Entry[]>} */
  cells = new Map();
  /** The steps that wrote any cell. @type {number[]} */
  writes = [];

  /** @param {Write} first */
  constructor({ table, name, kind }) {
    this.number = table;
    this.name = name;
    this.kind = kind;
  }

  /** @param {Write} write @param {number} at */
  add({ cells, isNew }, at) {
    if (cells.length) this.writes.push(at);
    for (const [key, text] of cells) {
      if (!this.cells.has(key)) this.cells.set(key, []);
      this.cells.get(key)?.push({ at, text, isSingle: !isNew });
    }
  }

  /** @param {string} key @param {number} at */
  #upTo(key, at) {
    return (this.cells.get(key) ?? []).filter((entry) => entry.at <= at);
  }

  /** What a cell holds after a step, if it is there. @param {string} key @param {number} at */
  textAt(key, at) {
    return this.#upTo(key, at).at(-1)?.text ?? undefined;
  }

  /** The step that last wrote a cell, as of a step. A cell that is yet to be written leads on to
   * its last write of all, and one that never is leads to the step that made it.
   * @param {string} key @param {number} at */
  lastWrite(key, at) {
    const [soFar, all] = [this.#upTo(key, at), this.#upTo(key, Infinity)];
    const isWritten = soFar.length > 1 || soFar[0]?.isSingle;
    return (isWritten ? soFar : all).at(-1)?.at;
  }

  /** @param {number} at */
  nextWrite(at) {
    return this.writes.find((step) => step > at);
  }
}

/** How much a container behaves as a table of answers does. At 0 it does not.
 * @param {Table} table @param {Case} input */
function likelihood({ cells, kind }, input) {
  const histories = [...cells.values()];
  const written = histories.filter((entries) => entries.some(({ isSingle }) => isSingle)).length;
  const reachesInput = cells.has(`${Math.max(...[input].flat())}`);
  if (!written && !reachesInput && kind !== 'cache') return 0;
  // Outcomes repeat, where the items in a list of moves never do.
  const values = new Set(histories.map((entries) => entries.at(-1)?.text));
  const repeats = values.size < cells.size;
  return (1 + written) * (reachesInput ? 2 : 1) * (repeats ? 4 : 1);
}

/** The likeliest first. @param {Step[]} steps @param {Case} input */
export function tablesIn(steps, input) {
  /** @type {Map<number, Table>} */
  const tables = new Map();
  for (const [at, { writes }] of steps.entries())
    for (const write of writes) {
      const table = tables.get(write.table) ?? new Table(write);
      tables.set(write.table, table);
      table.add(write, at);
    }
  return [...tables.values()]
    .map((table) => ({ table, score: likelihood(table, input) }))
    .filter(({ table, score }) => score > 0 && table.cells.size > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ table }) => table);
}

/** Where a wrong answer was decided: the last write to the input's own cell, or else the return.
 * A failure opens where it happened, and a right answer at the start.
 * @param {Recording} recording @param {Table | undefined} table @param {Case} input */
export function openingStep({ steps, report }, table, input) {
  const end = steps.length - 1;
  if (report.verdict === 'right') return 0;
  if (report.failure) return end;
  const own = typeof input === 'number' ? table?.cells.get(`${input}`) : undefined;
  return own?.findLast(({ isSingle }) => isSingle)?.at ?? Math.max(end - 1, 0);
}
