// Under the picture: its legend, and the tools that change how a grid looks.
import { html, nothing } from 'lit/html.js';
import { legendOf } from '../../../src/figure/drawing/legend.js';
import { canZoom } from '../../../src/figure/state/changes.js';
import { LegendSamples } from '../surfaces/legend-samples.js';
import { field } from './fields.js';
import { button } from './widgets.js';

/** @import { Entry } from '../../../src/figure/drawing/legend.js' */
/** @import { Outcome, Picture } from '../../../src/figure/drawing/picture.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Ui } from './ui.js' */

const ZOOM_STEP = 1.5;

/** A sentence whose bold runs are chips.
 * @param {Ui['say']} say @param {Message} said @param {(text: string) => Outcome | undefined} outcomeOf */
export const withChips = (say, said, outcomeOf) =>
  say
    .spans(said)
    .map(({ text, bold }) => (bold ? html`<b class="cell ${outcomeOf(text)}">${text}</b>` : text));

/** @param {Ui['say']} say */
function outcomes(say) {
  const facts = { wins: say('legend.wins'), loses: say('legend.loses') };
  return html`<p>${withChips(say, { key: 'legend.outcomes', facts }, (text) => (text === facts.wins ? 'winning' : 'losing'))}</p>`;
}

/** @param {Ui} ui @param {Picture} picture */
export function legend({ say, surfaces, state }, picture) {
  const others = picture.legend.filter((key) => key !== 'winning' && key !== 'losing');
  const { values, meaning, keys } = legendOf({ ...picture, legend: others });
  const samples = surfaces.of(LegendSamples);
  // A band that is scrolled away loses its name, but keeps the room, so that nothing below moves.
  const isBandGone = state.viewport.first > (picture.grid?.band?.[1] ?? Number.POSITIVE_INFINITY);
  /** @param {Entry} entry */
  const key = (entry) =>
    html`<span class=${entry.name === 'band' && isBandGone ? 'away' : nothing}>${samples.show(entry)}${say.text(entry.label)}</span>`;
  return html`<div class="legend" part="legend">
    ${meaning ? html`<div class="scale">${values.map(key)}</div><p>${say.text(meaning)}</p>` : nothing}
    ${others.length < picture.legend.length ? outcomes(say) : nothing}${keys.map(key)}
  </div>`;
}

/** @param {Ui} ui */
export function gridTools(ui) {
  const { say, state, send } = ui;
  /** @param {string} sign @param {string} key @param {number} factor */
  const zoom = (sign, key, factor) =>
    button(sign, () => send({ type: 'zoom', factor }), {
      label: say(key),
      off: !canZoom(state, factor),
      repeats: true,
    });
  return html`${field(ui, 'columns', say('grid.columns'), String(state.settings.columns))}
    <div class="row">${say('grid.zoom')}${zoom('−', 'grid.zoomOut', 1 / ZOOM_STEP)}${zoom('+', 'grid.zoomIn', ZOOM_STEP)}</div>`;
}
