import { html, nothing } from 'lit/html.js';
import { keysOf } from '../../../../src/figure/attributes/kinds.js';
import { LONG_GRID } from '../../../../src/figure/modes/grid.js';
import { STEP_MS, TWINS } from '../../../../src/figure/modes/steps/index.js';
import { isLoop, nextDecision } from '../../../../src/figure/modes/steps/moment.js';
import { algorithms } from '../../../../src/figure/modes/steps/words.js';
import { suits } from '../../../../src/lib/trace.js';
import { pileField } from '../../views/fields.js';
import { gridTools } from '../../views/legend.js';
import { button, checkbox, select, slider } from '../../views/widgets.js';
import { codePanel } from './code.js';
import { costsPanel } from './costs.js';

/** @import { StepsScene } from '../../../../src/figure/modes/steps/index.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/steps/index.js').steps>} Ui */

const STACK_NAMED = 12;

/** @param {Ui} ui @param {StepsScene} scene */
function cacheSwitch({ say, act }, { settings, cachedProbes, uncachedProbes }) {
  if (!TWINS[settings.algorithm]) return nothing;
  // The first call is the only one that no probe makes.
  const plain = typeof uncachedProbes === 'number' ? uncachedProbes + 1 : say('steps.tooMany');
  return html`<div class="row cache" part="controls cache">
    ${checkbox(say('steps.cache'), settings.algorithm === 'memo', () => act('flipCache'))}
    ${typeof cachedProbes === 'number' ? html`<small>${say('steps.saving', { cached: cachedProbes + 1, plain })}</small>` : nothing}
  </div>`;
}

/** @param {Ui} ui @param {StepsScene} scene */
function choiceOfAlgorithm(ui, scene) {
  const { say, state, change } = ui;
  const { algorithm } = state.settings;
  /** @type {[string, string, boolean][]} */
  const names = keysOf(algorithms).map((name) =>
    suits(name, state.settings)
      ? [name, say(`algorithms.${name}`), false]
      : [name, say(`unsuited.${name}Choice`), true],
  );
  const close = button(say('costs.close'), () => ui.act('compare'), { kind: 'link' });
  return html`<div class="row algorithm">
    <div class="unlabelled" part="controls algorithm">${select(say('steps.algorithm'), names, algorithm, (name) => change({ algorithm: name }))}</div>
    ${scene.costs ? html`<div part="controls costs">${close}</div>` : html`<small part="algorithm">${say(`ideas.${algorithm}`)}</small>`}
  </div>`;
}

/** @param {Ui} ui @param {StepsScene} scene @param {string} key @param {number} to @param {string} [kind] */
const stepButton = ({ say, act }, { steps, index }, key, to, kind) =>
  button(say(key), () => act('go', to), { kind, off: !steps[to] || to === index, repeats: true });

/** One text, in room enough for another, so that nothing moves as they change places.
 * @param {string} shown @param {string} other */
const either = (shown, other) =>
  html`<span class="either"><span>${shown}</span><span hidden>${other}</span></span>`;

/** @param {Ui} ui @param {StepsScene} scene */
function playback(ui, scene) {
  const { say, act } = ui;
  const { steps, index } = scene;
  const last = Math.max(0, steps.length - 1);
  const [play, pause] = [say('steps.play'), say('steps.pause')];
  const toggle = ui.passing.playing ? either(pause, play) : either(play, pause);
  return html`<div class="row playback" part="controls playback">
    ${stepButton(ui, scene, 'steps.back', index - 1)}${stepButton(ui, scene, 'steps.forward', index + 1, 'primary')}
    ${ui.isFull ? button(toggle, () => act('toggle'), { off: !last, repeats: true }) : nothing}
    <div class="row scrubber">${slider(say('steps.step'), index, last, (to) => act('go', to))}
      <small class="counter">${either(say('steps.counter', { step: index, last }), say('steps.counter', { step: last, last }))}</small>
    </div>
  </div>`;
}

/** @param {Ui} ui @param {StepsScene} scene */
function tools(ui, scene) {
  const { say, act } = ui;
  const { settings, steps, index, moment, costs } = scene;
  const speeds = STEP_MS.map(
    (_, speed) => /** @type {[number, string]} */ ([speed, say(`steps.speed${speed}`)]),
  );
  const ofSteps = html`<div part="controls playback">${select(say('steps.speed'), speeds, ui.passing.speed, (speed) => ui.pass({ speed }))}</div>
    <div class="row" part="controls playback">${stepButton(ui, scene, 'steps.next', nextDecision(steps, index))}<small>${say('steps.probes', { count: moment?.probes ?? 0 })}</small></div>
    ${cacheSwitch(ui, scene)}${isLoop(settings.algorithm) ? gridTools(ui) : nothing}`;
  return html`<div part="controls costs">${checkbox(say('costs.compare'), settings.costs, () => act('compare'))}</div>${costs ? nothing : ofSteps}`;
}

/** @param {Ui} ui @param {StepsScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, hasControls, isFull } = ui;
  const { settings, costs, moment } = scene;
  const isGrid = isLoop(settings.algorithm) && !costs;
  // Nobody can listen as fast as playback speaks.
  const sentence = html`<p class="sentence" part="sentence" aria-live=${ui.passing.playing ? 'off' : 'polite'}>
    ${costs ? say('costs.caption') : ui.rich(scene.sentence)}</p>`;
  const stack =
    moment && !isLoop(settings.algorithm)
      ? say('steps.stack', { calls: moment.stack.slice(-STACK_NAMED) })
      : '';
  return {
    label: isGrid
      ? say('grid.name', { last: scene.last })
      : say(costs ? 'costs.compare' : 'steps.picture'),
    namesPile: Boolean(costs),
    keys: costs && '',
    top: html`${isFull ? choiceOfAlgorithm(ui, scene) : nothing}${hasControls && !costs ? playback(ui, scene) : nothing}${sentence}`,
    under: html`<p class="unseen">${stack}</p>`,
    tools: isFull
      ? tools(ui, scene)
      : hasControls && isGrid && settings.n >= LONG_GRID && gridTools(ui),
    panel: !hasControls ? undefined : costs ? costsPanel(ui, costs) : codePanel(ui, scene),
  };
}

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) => ui.isFull && pileField(ui);

export { styles } from './styles.js';
