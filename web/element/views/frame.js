// What surrounds every mode: the rules, the pile, the verdict, the modes, errors and progress.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { withName } from '../../../src/figure/attributes/problems.js';
import { MODES, modeOf } from '../../../src/figure/modes/index.js';
import { isWorking } from '../../../src/figure/state/state.js';
import * as VIEWS from '../modes/index.js';
import { alert, field, refusalAt, typable } from './fields.js';
import { legend } from './legend.js';
import { rules } from './rules.js';
import { button } from './widgets.js';

/** @import { ShownScene } from '../../../src/figure/state/state.js' */
/** @import { Slots, Ui } from './ui.js' */

/** @param {Ui} ui */
function tabs({ state, say, send }) {
  const modes = /** @type {(keyof MODES)[]} */ (Object.keys(MODES));
  return html`<div class="modes" part="controls modes" role="group" aria-label=${say('frame.modes')}>
    ${modes.map((mode) => button(say(`${mode}.name`), () => send({ type: 'mode', mode }), { pressed: mode === state.settings.mode, repeats: true }))}
  </div>`;
}

/** @param {Ui} ui */
function status({ state, say, rich }) {
  const { pending, shown } = state;
  if (pending && !isWorking(state)) return say('frame.waiting', { last: pending.size });
  if (pending)
    return pending.size ? say('frame.working', { last: pending.size }) : say('frame.busy');
  return shown && rich(modeOf(shown.scene.settings).headline(shown.scene));
}

/** @param {Ui} ui @param {Slots} [slots] */
function bar(ui, slots) {
  const { state, say, hasControls, isFull } = ui;
  const { settings, shown, pending, drafts } = state;
  const usual = field(ui, 'n', say('frame.stones'), typable(ui, settings.n));
  // Where no field shows the pile that a verdict is for, it is named.
  const named =
    shown &&
    !pending &&
    !slots?.namesPile &&
    (!hasControls || 'n' in drafts || !state.current || settings.hide?.includes('stones'));
  const pile = named
    ? html`<span class="pile">${say('frame.pile', { n: shown.scene.settings.n })}</span> `
    : nothing;
  return html`<div class="bar">
    ${hasControls ? html`<div part="controls stones">${slots?.field ?? usual}</div>` : nothing}
    <div class="verdict"><div>${pile}<p role="status" part="verdict">${status(ui)}</p></div></div>
    ${isFull ? tabs(ui) : nothing}
  </div>`;
}

/** @param {Ui} ui */
function progress({ state, say, send, progressBar }) {
  if (!state.pending) return nothing;
  const working = isWorking(state);
  progressBar.setAttribute('aria-label', say('frame.busy'));
  return html`<div class="row floating progress ${working ? 'working' : ''}">
    ${progressBar}
    ${working ? button(say('frame.cancel'), () => send({ type: 'cancel' })) : button(say('frame.solve'), () => send({ type: 'solve' }), { kind: 'primary' })}
  </div>`;
}

/** @param {Ui} ui */
function problems(ui) {
  const { problems, refusal } = ui.state;
  if (!problems.length || refusal) return nothing;
  return alert(ui, problems.map(withName), problems.find(({ remedies }) => remedies)?.remedies);
}

/** @param {Ui} ui @param {ShownScene} scene @param {Slots} slots @param {string} keys */
function stage(ui, scene, slots, keys) {
  const { state, say, surfaces } = ui;
  const picture = modeOf(scene.settings).picture(scene, state.passing);
  const { grid, drawing, strip } = picture;
  const node = grid
    ? surfaces.grid.show({ grid, settings: scene.settings, say })
    : drawing && surfaces.drawing.show(drawing, say);
  node?.setAttribute('aria-label', `${slots.label}. ${keys}`);
  const hint = button(`↕ ${say('grid.scroll')}`, () => node?.focus(), {
    kind: 'chip scroll keeps-focus',
  });
  return html`${slots.above}
    <div class="easel">${node}${grid && state.viewport.held ? hint : nothing}</div>
    ${slots.under}${strip && surfaces.strip.show(strip, say)}
    <div class="row footer">${legend(ui, picture)}${slots.tools && html`<div class="row tools" part="controls tools">${slots.tools}</div>`}</div>`;
}

/** @param {Ui} ui */
export function frame(ui) {
  const { state, say } = ui;
  const scene = state.shown?.scene;
  // Not even a small table could be had: WebAssembly is missing or blocked.
  if (!scene && state.problems[0]?.said.key === 'problems.failed')
    return html`<slot></slot>${problems(ui)}`;
  const { mode } = (scene ?? state).settings;
  // A view and its scene are of the same mode, which the types cannot tell.
  const slots = scene && VIEWS[mode].view(/** @type {never} */ (ui), /** @type {never} */ (scene));
  const keys = slots?.keys ?? say(`${mode}.keys`);
  return html`${rules(ui, slots?.standsAlone)}${bar(ui, slots)}
    <div class="main" data-mode=${mode}>
      ${slots?.top}
      <div class="body">
        <div class="stage">${problems(ui)}${scene && slots && stage(ui, scene, slots, keys)}</div>
        ${keyed(mode, slots?.panel)}${progress(ui)}${refusalAt(ui)}
      </div>
      ${slots?.dock && html`<div class="row dock">${slots.dock}</div>`}
    </div>
    <p class="keys" part="keys" aria-hidden="true">${say('frame.keys', { keys })}</p>`;
}
