// Under the picture: its legend, and the tools that change how a grid looks.
import { html } from 'lit/html.js';
import { VALUE_SCALE, valueLabel } from '../../../src/figure/drawing/palette.js';
import { keyLabel } from '../../../src/figure/drawing/shapes.js';
import { scaleMeaning } from '../../../src/figure/sheet.js';
import { canZoom } from '../../../src/figure/state/changes.js';
import { field } from './fields.js';
import { button } from './widgets.js';

/** @import { Key, Picture } from '../../../src/figure/drawing/picture.js' */
/** @import { Ui } from './ui.js' */

const ZOOM_STEP = 1.5;
// On screen the other marks explain themselves, as the reader acts.
/** @type {Key[]} */
const ON_SCREEN = ['winning', 'losing', 'unknown', 'band', 'saved', 'marked'];
const MOST_KEYS = 3;

/** @param {Ui} ui @param {Picture} picture */
export function legend({ say }, { legend, scale }) {
  if (scale)
    return html`<div class="legend" part="legend">
      <div class="scale">${VALUE_SCALE.map(([, color], at) => html`<span><i .style=${`background:${color}`}></i>${valueLabel(at)}</span>`)}</div>
      ${say.text(scaleMeaning(scale))}
    </div>`;
  const keys = legend.filter((key) => ON_SCREEN.includes(key)).slice(0, MOST_KEYS);
  return html`<div class="row legend" part="legend">${keys.map((key) => html`<span><i class=${key}></i>${keyLabel(key, say)}</span>`)}</div>`;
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
    ${zoom('−', 'grid.zoomOut', 1 / ZOOM_STEP)}${zoom('+', 'grid.zoomIn', ZOOM_STEP)}`;
}
