// Draws one of the learner's tables above the truth.
import { classMap } from 'lit/directives/class-map.js';
import { html, nothing } from 'lit/html.js';

/** @import { Ui } from '../views/parts.js' */
/** @import { Column } from './columns.js' */
/** @import { Table } from './tables.js' */

/** @param {Ui} ui @param {Column} column @param {boolean} hasValues */
function truthOf({ say }, { key, wins, mark }, hasValues) {
  if (wins === undefined) return;
  const label =
    hasValues && mark !== undefined
      ? say('watch.pileValue', { key, value: mark })
      : say(wins ? 'watch.pileWins' : 'watch.pileLoses', { key });
  return html`<span class="truth ${wins ? 'wins' : 'loses'}" role="img" aria-label=${label}>${mark}</span>`;
}

/** @param {Ui} ui @param {Table} table @param {string} key @param {number} at */
function cellOf({ say, send }, table, key, at) {
  const held = table.textAt(key, at);
  const written = Boolean(table.cells.get(key)?.some((entry) => entry.at === at && entry.isSingle));
  const press = () => send({ type: 'step', to: { at: table.lastWrite(key, at) ?? at } });
  return html`<button type="button" class=${classMap({ cell: true, absent: held === undefined, written })}
    data-key=${key} ?disabled=${!table.cells.has(key)} @click=${press}><small>${key}</small> <span>${
      held !== undefined && table.kind === 'set' ? say('watch.member') : held
    }</span></button>`;
}

/** In characters, so that the cells keep their places through the run.
 * @param {Column[]} columns @param {Table} [table] */
const widthOf = (columns, table) =>
  columns
    .flatMap(({ key }) => [key, ...(table?.cells.get(key) ?? []).map(({ text }) => text ?? '')])
    .reduce((most, text) => Math.max(most, text.length), 3);

/** Without a table, only the truth is drawn.
 * @param {Ui} ui @param {Column[]} columns @param {Table | undefined} table @param {number} at */
export function board(ui, columns, table, at) {
  const [{ say }, { marksNimValues }] = [ui, ui.state.place.task.exercise.shape];
  /** @param {string} text */
  const pile = (text) =>
    marksNimValues ? html`<small aria-hidden="true">${text}</small>` : nothing;
  return html`<div class="board" .style=${`--characters: ${widthOf(columns, table)}`}>
    <div class="sides aside">${table ? html`<span class="yours">${say('watch.yours')}</span>` : pile(say('watch.pile'))}
      ${columns.some(({ wins }) => wins !== undefined) ? html`<span>${say('watch.truth')}</span>` : nothing}</div>
    <div class="columns">${columns.map(
      (column) =>
        html`<div>${table ? cellOf(ui, table, column.key, at) : pile(column.key)}${truthOf(ui, column, marksNimValues)}</div>`,
    )}</div>
  </div>`;
}
