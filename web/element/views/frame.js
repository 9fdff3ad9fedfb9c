// What surrounds every mode: the rules, the pile, the verdict, the modes, errors and progress.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { withName } from '../../../src/figure/attributes/problems.js';
import { MODES, modeOf } from '../../../src/figure/modes/index.js';
import { currentScene, isWorking, statusOf } from '../../../src/figure/state/state.js';
import * as VIEWS from '../modes/index.js';
import { alert, isInQuestion, onMenuToggle } from './fields.js';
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

/** The question and its answer, as one large sentence. @param {Ui} ui @param {Slots} [slots] */
function bar(ui, slots) {
  const { state, say, hasControls } = ui;
  const { settings } = state;
  const field = hasControls && VIEWS[settings.mode].question(ui);
  // Where no field shows the pile that a verdict is for, it is named.
  const hasField = field && !settings.hide?.some((part) => ['stones', 'controls'].includes(part));
  const isNamed = currentScene(state) && !slots?.namesPile && !hasField;
  return html`<div class="bar">
    ${field ? html`<div class="question" part="controls stones">${field}</div>` : nothing}
    <div class="verdict">${isNamed ? html`<span class="pile">${say('frame.pile', { n: settings.n })}</span> ` : nothing}<p role="status" part="verdict">${ui.rich(statusOf(state))}</p></div>
  </div>`;
}

/** What can wait until the reader asks for it. @param {Ui} ui @param {Slots} [slots] */
const viewMenu = (ui, slots) =>
  slots?.tools
    ? html`<details part="controls tools" @toggle=${onMenuToggle(ui)}><summary>${ui.say('frame.view')}</summary><div class="menu">${slots.tools}</div></details>`
    : nothing;

/** A page may put a button of its own at the end. It may open a dialog, so playback pauses.
 * @param {Ui} ui @param {Slots} [slots] */
const toolbar = (ui, slots) =>
  html`<div class="toolbar">${tabs(ui)}<div class="row extras">${viewMenu(ui, slots)}<slot name="actions" @click=${() => ui.send({ type: 'pause' })}></slot></div></div>`;

/** @param {Ui} ui */
function progress({ state, say, send, progressBar }) {
  if (!state.pending) return nothing;
  const working = isWorking(state);
  progressBar.setAttribute('aria-label', say('frame.busy'));
  return html`<div class="row progress ${working ? 'working' : ''}">
    ${progressBar}
    ${working ? button(say('frame.cancel'), () => send({ type: 'cancel' })) : button(say('frame.solve'), () => send({ type: 'solve' }), { kind: 'primary' })}
  </div>`;
}

/** What is wrong with the question that the reader typed. It stands right under her field. @param {Ui} ui */
function refused(ui) {
  const { refusal } = ui.state;
  return refusal && isInQuestion(ui, refusal.field)
    ? html`<div class="notices">${alert(ui, [refusal.said], refusal.remedies)}</div>`
    : nothing;
}

/** What is wrong with the attributes. @param {Ui} ui */
function problems(ui) {
  const { problems, refusal } = ui.state;
  if (!problems.length || refusal) return nothing;
  // Only an author can write text that cannot be read, and only she knows attributes by name.
  const sentences = problems.map((problem) =>
    problem.isUnreadable ? withName(problem) : problem.said,
  );
  return alert(ui, sentences, problems.find(({ remedies }) => remedies)?.remedies);
}

/** @param {Ui} ui @param {ShownScene} scene @param {Slots} slots @param {string} keys */
function stage(ui, scene, slots, keys) {
  const { state, say, surfaces, isFull } = ui;
  const picture = modeOf(scene.settings).picture(scene, state.passing);
  const { grid, drawing, strip } = picture;
  const node = grid
    ? surfaces.grid.show({ grid, settings: scene.settings, say })
    : drawing && surfaces.drawing.show(drawing, say);
  node?.setAttribute('aria-label', `${slots.label}. ${keys}`);
  const scroll = button(`↕ ${say('grid.scroll')}`, () => node?.focus(), {
    kind: 'link scroll keeps-focus',
  });
  return html`<div class="stage">${slots.above}
    <div class="easel">${node}</div>
    ${slots.under}${strip && surfaces.strip.show(strip, say)}
    <div class="row footer">${legend(ui, picture)}${grid && state.viewport.held ? html`<div part=${ui.hasControls ? 'controls' : nothing}>${scroll}</div>` : nothing}${isFull ? nothing : viewMenu(ui, slots)}</div>
  </div>`;
}

/** @param {Ui} ui */
export function frame(ui) {
  const { state, say } = ui;
  const { scene } = state;
  // Not even a small table could be had: WebAssembly is missing or blocked.
  if (state.problems[0]?.said.key === 'problems.failed' && !Object.keys(state.store).length)
    return html`<slot></slot>${problems(ui)}`;
  const { mode } = (scene ?? state).settings;
  // A view and its scene are of the same mode, which the types cannot tell.
  const slots = scene
    ? VIEWS[mode].view(/** @type {never} */ (ui), /** @type {never} */ (scene))
    : undefined;
  const keys = slots?.keys ?? say(`${mode}.keys`);
  const content =
    scene &&
    slots &&
    html`${slots.top}<div class="body">${stage(ui, scene, slots, keys)}${keyed(mode, slots.panel)}</div>${slots.below}`;
  const outdated = !scene || currentScene(state) ? nothing : isWorking(state) ? 'soon' : 'now';
  return html`${rules(ui, slots?.standsAlone)}${bar(ui, slots)}${refused(ui)}${ui.isFull ? toolbar(ui, slots) : nothing}
    <div class="notices">${problems(ui)}${progress(ui)}</div>
    <div class="main" data-mode=${mode} data-outdated=${outdated}>${content}</div>
    <p class="keys" part="keys" aria-hidden="true">${say('frame.keys', { keys })}</p>`;
}
