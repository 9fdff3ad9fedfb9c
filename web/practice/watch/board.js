// Draws one of the learner's tables above the truth. Only the cells' text changes from step to step.
import { element } from '../dom.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Column } from './columns.js' */
/** @import { Part } from './steady.js' */
/** @import { Table } from './tables.js' */

/** @param {Speaker} say @param {Column} column @param {boolean} hasValues */
function truthOf(say, { key, wins, mark }, hasValues) {
  if (wins === undefined) return undefined;
  const label =
    hasValues && mark !== undefined
      ? say('watch.pileValue', { key, value: mark })
      : say(wins ? 'watch.pileWins' : 'watch.pileLoses', { key });
  const shape = { class: `truth ${wins ? 'box' : 'circle'}`, role: 'img', 'aria-label': label };
  return element('span', shape, mark !== undefined && say.text(mark));
}

/** @param {Speaker} say @param {Table} table @param {string} key
 * @param {(key: string) => void} onPress @returns {Part} */
function cellOf(say, table, key, onPress) {
  const value = element('span', {});
  const node = element('button', { type: 'button', class: 'cell', 'data-key': key });
  node.append(element('small', {}, key), ' ', value);
  node.disabled = !table.cells.has(key);
  node.onclick = () => onPress(key);
  return {
    node,
    show(at) {
      const held = table.textAt(key, at);
      const text = held !== undefined && table.kind === 'set' ? say('watch.member') : held;
      value.textContent = text ?? '';
      node.classList.toggle('absent', held === undefined);
      const entries = table.cells.get(key) ?? [];
      node.classList.toggle(
        'written',
        entries.some((entry) => entry.at === at && entry.isSingle),
      );
    },
  };
}

/** In characters, so that the cells keep their places through the run.
 * @param {Column[]} columns @param {Table} [table] */
const widthOf = (columns, table) =>
  columns
    .flatMap(({ key }) => [key, ...(table?.cells.get(key) ?? []).map(({ text }) => text ?? '')])
    .reduce((most, text) => Math.max(most, text.length), 3);

/**
 * @param {Speaker} say @param {Column[]} columns
 * @param {{ table?: Table, hasValues: boolean, onPress: (key: string) => void }} options Without a
 *   table, only the truth is drawn. `hasValues` says that its marks are nim values.
 * @returns {Part}
 */
export function board(say, columns, { table, hasValues, onPress }) {
  const cells = table ? columns.map(({ key }) => cellOf(say, table, key, onPress)) : [];
  const hasTruth = columns.some(({ wins }) => wins !== undefined);
  const drawn = columns.map((column, at) =>
    element(
      'div',
      {},
      cells[at]?.node ?? (hasValues && element('small', { 'aria-hidden': 'true' }, column.key)),
      truthOf(say, column, hasValues),
    ),
  );
  const node = element(
    'div',
    { class: 'board' },
    element(
      'div',
      { class: 'sides' },
      table
        ? element('span', { class: 'yours' }, say('watch.yours'))
        : hasValues && element('small', {}, say('watch.pile')),
      hasTruth && element('span', {}, say('watch.truth')),
    ),
    element('div', { class: 'columns' }, ...drawn),
  );
  node.style.setProperty('--characters', `${widthOf(columns, table)}`);
  return {
    node,
    show(at) {
      for (const cell of cells) cell.show(at);
    },
  };
}
