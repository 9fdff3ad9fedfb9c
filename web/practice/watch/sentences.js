// What happened at a step, as a sentence that is yet to be worded.
import { message } from '../../../src/text/speaker.js';

/** @import { Facts } from '../../../src/text/speaker.js' */
/** @import { Recording, Write } from './steps.js' */
/** @import { Table } from './tables.js' */

/** @param {string} name @param {Facts} [facts] */
const said = (name, facts) => message(`watch.${name}`, facts);

/** A cell as the learner would write it. @param {Table} table @param {string} key */
function cellName({ name, kind }, key) {
  if (kind !== 'cache') return `${name}[${key}]`;
  return /^\([^()]*[^(),]\)$/.test(key) ? `${name}${key}` : `${name}(${key})`;
}

/** @param {Write} write @param {Table} table @param {number} at @param {string} line */
function ofWrite({ cells, beyond }, table, at, line) {
  const { name } = table;
  if (!cells.length) return said('wroteBeyond', { line, cell: cellName(table, beyond[0]) });
  if (cells.length > 1) return said('wroteMany', { line, name });
  const [[key, value]] = cells;
  if (value === null) return said('removed', { line, key, name });
  if (table.kind === 'set') return said('added', { line, key, name });
  const [cell, before] = [cellName(table, key), table.textAt(key, at - 1)];
  if (before === undefined) return said('set', { line, name: cell, value });
  return said(before === value ? 'wroteAgain' : 'changed', { line, cell, before, value });
}

/** @param {Recording['report']} report */
function ofEnd({ failure, got, expected }) {
  if (expected === undefined) return said('notLoaded');
  /** @param {unknown} answer */
  const inPython = (answer) =>
    typeof answer === 'number' ? `${answer}` : answer ? 'True' : 'False';
  return said(failure ? 'unanswered' : 'answered', {
    got: inPython(got),
    expected: inPython(expected),
  });
}

/** @param {Recording} recording @param {Table[]} tables @param {number} at */
export function sentenceAt({ steps, report }, tables, at) {
  const { kind, call = '', caller, value = '', writes, changed, variables, printed } = steps[at];
  const line = `${steps[at].line}`;
  if (kind === 'end') return ofEnd(report);
  if (kind === 'cut') return said('cut');
  if (kind === 'call') return said(caller ? 'calledFrom' : 'called', { call, line: `${caller}` });
  if (kind === 'return' || kind === 'cached' || kind === 'raise')
    return said(kind, { line, call, value });
  for (const table of tables) {
    const write = writes.find((made) => made.table === table.number && !made.isNew);
    if (write) return ofWrite(write, table, at, line);
  }
  if (printed > (steps[at - 1]?.printed ?? 0)) return said('printed', { line });
  if (kind === 'held' || kind === 'failed' || kind === 'loopEnded' || !changed.length)
    return said(kind === 'looped' ? 'ran' : kind, { line });
  if (changed.length > 1) return said('setMany', { line, names: changed });
  // Its cells are drawn, and would make a long sentence.
  if (changed[0] === tables[0]?.name && writes.some(({ isNew }) => isNew))
    return said('made', { line, name: changed[0] });
  return said('set', { line, name: changed[0], value: new Map(variables).get(changed[0]) ?? '' });
}
