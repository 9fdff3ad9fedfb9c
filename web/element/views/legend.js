// Under the picture: its legend, and the tools that change how a grid looks.
import { html, nothing } from 'lit/html.js';
import { legendOf } from '../../../src/figure/drawing/legend.js';
import { canZoom } from '../../../src/figure/state/changes.js';
import { LegendSamples } from '../surfaces/legend-samples.js';
import { field } from './fields.js';
import { button } from './widgets.js';

/** @import { Entry } from '../../../src/figure/drawing/legend.js' */
/** @import { Picture } from '../../../src/figure/drawing/picture.js' */
/** @import { Ui } from './ui.js' */

const ZOOM_STEP = 1.5;

/** The two outcomes, as one sentence with a chip for each. @param {Ui['say']} say */
function outcomes(say) {
  const [wins, loses] = [say('legend.wins'), say('legend.loses')];
  const spans = say.spans({ key: 'legend.outcomes', facts: { wins, loses } });
  return html`<p>${spans.map(({ text, bold }) => (bold ? html`<b class="cell ${text === wins ? 'winning' : 'losing'}">${text}</b>` : text))}</p>`;
}

/** @param {Ui} ui @param {Picture} picture */
export function legend({ say, surfaces }, picture) {
  const others = picture.legend.filter((key) => key !== 'winning' && key !== 'losing');
  const { values, meaning, keys } = legendOf({ scale: picture.scale, legend: others });
  const samples = surfaces.of(LegendSamples);
  /** @param {Entry} entry */
  const key = (entry) => html`<span>${samples.show(entry)}${say.text(entry.label)}</span>`;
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
    <div class="row">${zoom('−', 'grid.zoomOut', 1 / ZOOM_STEP)}${zoom('+', 'grid.zoomIn', ZOOM_STEP)}</div>`;
}
