// Watch: the learner's own code, one step at a time, with its table above the truth.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { message } from '../../../src/text/speaker.js';
import { legend } from '../views/grid.js';
import { paragraph, worded } from '../views/parts.js';
import { board } from './board.js';
import { columnsFor } from './columns.js';
import { sentenceAt } from './sentences.js';
import { tablesIn } from './tables.js';

/** @import { Job, Watch } from '../state/state.js' */
/** @import { Ui } from '../views/parts.js' */
/** @import { Table } from './tables.js' */

/** The longest text is not always the one that wraps to most lines. */
const RESERVED = 3;

/** A part that keeps room for the longest thing that it will show, so that nothing below it moves.
 * @param {string} name @param {string[]} texts At each step.
 * @param {(at: number) => unknown} contentAt Where it is more than its text. */
function steady(name, texts, contentAt = (at) => texts[at]) {
  const lengths = texts.map(({ length }) => length);
  const longest = [...new Set(lengths)].sort((a, b) => b - a).slice(0, RESERVED);
  const room = longest.map(
    (length) => html`<div class="reserved">${contentAt(lengths.indexOf(length))}</div>`,
  );
  return (/** @type {number} */ at) =>
    longest[0]
      ? html`<div class="steady"><div data-fact=${name}>${contentAt(at)}</div>${room}</div>`
      : undefined;
}

/** All that is the same at every step. @param {Ui} ui @param {Watch} watch @param {Job} job */
function prepare({ state, say }, { recording, table: chosen }, { source, input = 0 }) {
  const { steps, output } = recording;
  const tables = tablesIn(steps, input);
  const table = tables.at(chosen);
  const lines = steps.map(({ line }) =>
    line ? `${line}  ${source.split('\n', line)[line - 1]?.trim()}` : '',
  );
  const sentences = steps.map((_, at) => sentenceAt(recording, tables, at));
  const variables = steps.map((step) => step.variables.filter(([name]) => name !== table?.name));
  const calls = steps.map(({ calls, depth }) =>
    [
      ...(depth > calls.length ? [say('watch.moreCalls', { count: depth - calls.length })] : []),
      ...calls,
    ].join(' › '),
  );
  return {
    recording,
    chosen,
    tables,
    table,
    ...columnsFor(state.place.task.exercise, input, table),
    line: steady('line', lines),
    calls: steady('calls', calls),
    output: steady(
      'output',
      steps.map(({ printed }) => output.slice(0, printed)),
    ),
    sentence: steady(
      'sentence',
      sentences.map((said) => say.text(said)),
      (at) => worded(say, sentences[at]),
    ),
    variables: steady(
      'variables',
      variables.map((all) => all.flat().join('   ')),
      (at) =>
        variables[at].map(
          ([name, text]) =>
            html`<span class=${steps[at].changed.includes(name) ? 'written' : nothing}>${name} = ${text}</span>`,
        ),
    ),
  };
}

/** A recording has thousands of steps. @type {ReturnType<typeof prepare> | undefined} */
let prepared;

/** @param {Ui} ui @param {Table[]} tables @param {number} chosen */
function chooser({ say, send }, tables, chosen) {
  const names = tables.map(({ name, kind }) =>
    kind === 'cache' ? say('watch.cache', { name }) : name,
  );
  if (names.length < 2)
    return html`<p class="aside">${names.length ? html`${say('watch.table')} <b>${names[0]}</b>` : say('watch.noTable')}</p>`;
  /** @param {{ target: HTMLSelectElement }} event */
  const choose = ({ target }) => send({ type: 'step', to: { table: target.selectedIndex } });
  return html`<label class="aside">${say('watch.table')} <select @change=${choose}>${names.map(
    (name, at) => html`<option ?selected=${at === chosen}>${name}</option>`,
  )}</select></label>`;
}

/** @param {Ui} ui @param {Watch} watch @param {Job} job */
export function watchView(ui, watch, job) {
  const [{ say, send }, { recording, at }] = [ui, watch];
  if (prepared?.recording !== recording || prepared.chosen !== watch.table)
    prepared = prepare(ui, watch, job);
  const [parts, { steps, report }] = [prepared, recording];
  const { table, piles, others } = parts;
  const position = say('watch.position', { step: at + 1, count: steps.length });
  const cut = steps.findIndex(({ kind }) => kind === 'cut');
  /** @param {number} at */
  const goTo = (at) => steps[at] && send({ type: 'step', to: { at } });
  // A disabled button would lose the focus, and with it the arrow keys.
  const buttons = Object.entries({
    back: at - 1,
    forward: at + 1,
    nextWrite: table?.nextWrite(at) ?? -1,
  }).map(
    ([
      name,
      target,
    ]) => html`<button type="button" data-go=${name} class=${name === 'forward' ? 'main' : nothing}
      aria-disabled=${!steps[target]} @click=${() => goTo(target)}>${say(`watch.${name}`)}</button>`,
  );
  /** @param {'variables' | 'calls' | 'output'} name */
  function fact(name) {
    const content = parts[name](at);
    return (
      content &&
      html`<dl class="inset"><dt class="aside">${say(`watch.${name}`)}</dt><dd>${content}</dd></dl>`
    );
  }
  const controls = html`<div id="controls" class="stack">
    <div class="row">${buttons}<input type="range" max=${steps.length - 1} .value=${live(`${at}`)} aria-label=${say('watch.step')}
      aria-valuetext=${position} @input=${(/** @type {any} */ { target }) => goTo(target.valueAsNumber)}></div>
    <div id="line">${parts.line(at)}</div>
    <div><p class="aside">${position}</p><div aria-live="polite">${parts.sentence(at)}</div></div>
  </div>`;
  const details = html`<div class="watch stack">
    ${report.error && html`<p class="error"><code>${report.error}</code></p>`}
    ${report.failure && paragraph(say, report.advice, 'advice')}
    ${cut < 0 ? nothing : paragraph(say, message('watch.tooLong', { step: cut + 1 }), 'advice')}
    ${fact('variables')} ${chooser(ui, parts.tables, watch.table)}
    ${board(ui, piles, piles.some(({ key }) => table?.cells.has(key)) ? table : undefined, at)}
    ${others.length ? board(ui, others, table, at) : nothing}
    <p class="aside">${legend(say, ['wins', 'loses'])}
      ${ui.state.place.task.exercise.shape.marksNimValues ? say('watch.nimValues') : nothing} ${table && say('watch.press')}</p>
    ${fact('calls')} ${fact('output')}
  </div>`;
  return { controls, details };
}
