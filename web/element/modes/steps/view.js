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
  return html`<div class="algorithm">
    <div class="row" part="controls algorithm">${select(say('steps.algorithm'), names, algorithm, (name) => change({ algorithm: name }))}</div>
    ${cacheSwitch(ui, scene)}<small class="idea" part="algorithm">${say(`ideas.${algorithm}`)}</small>
  </div>`;
}

/** @param {Ui} ui @param {StepsScene} scene */
function playback(ui, { steps, index, moment, settings }) {
  const { say, act } = ui;
  const last = Math.max(0, steps.length - 1);
  /** @param {string} key @param {number} to @param {string} [kind] */
  const go = (key, to, kind) =>
    button(say(key), () => act('go', to), {
      kind,
      off: to < 0 || to > last || to === index,
      repeats: true,
    });
  const speeds = STEP_MS.map(
    (_, speed) => /** @type {[number, string]} */ ([speed, say(`steps.speed${speed}`)]),
  );
  // Both words hold its width, so that it does not move what is beside it.
  const toggle = ['play', 'pause'].map(
    (name) =>
      html`<span ?hidden=${(name === 'play') === ui.passing.playing}>${say(`steps.${name}`)}</span>`,
  );
  return html`<div class="row playback" part="controls playback">
      ${go('steps.back', index - 1)}${go('steps.forward', index + 1, 'primary')}${go('steps.next', nextDecision(steps, index))}
      ${button(toggle, () => act('toggle'), { kind: 'either', off: !last, repeats: true })}
      <div class="speed">${select(say('steps.speed'), speeds, ui.passing.speed, (speed) => ui.pass({ speed }))}</div>
      ${slider(say('steps.step'), index, last, (to) => act('go', to))}
      <small class="counter"><span>${say('steps.counter', { step: index, last })}</span><span>${say('steps.probes', { count: moment?.probes ?? 0 })}</span></small>
    </div>
    <div part="controls costs">${button(say('costs.compare'), () => act('compare'), { pressed: settings.costs })}</div>`;
}

/** @param {Ui} ui @param {StepsScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, hasControls } = ui;
  const { settings, costs, moment } = scene;
  const isGrid = isLoop(settings.algorithm) && !costs;
  // Nobody can listen as fast as playback speaks.
  const sentence = html`<p class="sentence scrolls" part="sentence" tabindex="0" aria-live=${ui.passing.playing ? 'off' : 'polite'}>
    ${costs ? say('costs.caption') : ui.rich(scene.sentence)}</p>`;
  const stack =
    moment && !isLoop(settings.algorithm)
      ? say('steps.stack', { calls: moment.stack.slice(-STACK_NAMED) })
      : '';
  return {
    label: isGrid
      ? say('grid.name', { last: scene.last })
      : say(costs ? 'costs.compare' : 'steps.picture'),
    top: html`${hasControls ? choiceOfAlgorithm(ui, scene) : nothing}${hasControls ? html`<div class="row dock">${playback(ui, scene)}</div>` : nothing}${sentence}`,
    under: html`<p class="unseen">${stack}</p>`,
    tools: hasControls && isGrid && settings.n >= LONG_GRID ? gridTools(ui) : undefined,
    panel: !hasControls ? undefined : costs ? costsPanel(ui, costs) : codePanel(ui, scene),
  };
}

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) => ui.isFull && pileField(ui);

export { styles } from './styles.js';
