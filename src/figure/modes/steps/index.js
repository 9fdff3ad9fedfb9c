// Step through: what an algorithm really did, one step at a time.
import { explain } from '../../../game/explain.js';
import { rulesOf } from '../../../game/rules.js';
import { limitOf } from '../../../lib/rules.js';
import { counting, suits, TooLargeError, tracing } from '../../../lib/trace.js';
import { message } from '../../../text/speaker.js';
import { need, tableUpTo } from '../../work/needs.js';
import { fromShowing, limitNear, readableColumns } from '../grid.js';
import { attributes } from './attributes.js';
import { matchingStep } from './calls.js';
import { measuring, plotDrawing } from './costs.js';
import { describeMex, mexAt, mexPicture, mexVerdict } from './mex.js';
import { describe, isLoop, momentAt, nextDecision } from './moment.js';
import { arrayPicture, callsPicture, truthIn } from './pictures.js';
import * as words from './words.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Algorithm, Step } from '../../../lib/trace.js' */
/** @import { Conflict, Problem } from '../../attributes/problems.js' */
/** @import { Actions, Mode, Reaction } from '../mode.js' */
/** @import { Settings } from './attributes.js' */
/** @import { Costs } from './costs.js' */

/** @typedef {{ playing: boolean, speed: number }} Playback */
/** @typedef {ReturnType<typeof sceneOf>} StepsScene */

export const STEP_MS = [2400, 1200, 300, 30];

/** The same code with its cache switched the other way. @type {Partial<Record<Algorithm, Algorithm>>} */
export const TWINS = { memo: 'recursion', recursion: 'memo' };

/** @param {Settings} settings */
const lastOf = (settings) => Math.max(settings.n, limitNear(settings, settings.n) ?? 0);

/** @param {Settings} settings @returns {Conflict | undefined} */
function conflictIn(settings) {
  if (suits(settings.algorithm, settings)) return;
  return {
    name: 'algorithm',
    said: message(`unsuited.${settings.algorithm}`),
    remedies: [{ label: message('unsuited.instead'), changes: { algorithm: 'bottom-up' } }],
  };
}

/** @param {Settings} settings */
function plan(settings) {
  const { n, algorithm } = settings;
  const twin = TWINS[algorithm];
  const small = n <= limitOf('trace', settings);
  const rules = rulesOf(settings);
  /** @param {Algorithm} which */
  const traceOf = (which) => need(`trace ${which}`, rules, n, () => tracing(n, which, rules));
  /** @param {Algorithm} which */
  const probesOf = (which) => need(`count ${which}`, rules, n, () => counting(n, which, rules));
  return {
    table: small && tableUpTo('solve', rules, n),
    trace: traceOf(algorithm),
    twin: small && twin && traceOf(twin),
    cachedProbes: small && twin && probesOf('memo'),
    uncachedProbes: small && twin && probesOf('recursion'),
    costs: settings.costs && need('costs', rules, 0, () => measuring(rules)),
  };
}

/** @param {Settings} settings @param {Step[] | TooLargeError} trace @returns {Problem[]} */
function problemsWith({ n, algorithm, step }, trace) {
  if (trace instanceof TooLargeError) {
    const working = trace.workingSize;
    const facts = { algorithm: message(`algorithms.${algorithm}`), n, working };
    const remedy = {
      label: message('steps.stepThrough', { n: working }),
      changes: { n: String(working) },
    };
    return [
      {
        said: message(trace.tooDeep ? 'steps.tooDeep' : 'steps.tooLong', facts),
        remedies: [remedy],
      },
    ];
  }
  const last = trace.length - 1;
  if (step <= last) return [];
  return [
    {
      name: 'step',
      said: message('steps.noSuchStep', { step, last }),
      remedies: [{ label: message('problems.use', { n: last }), changes: { step: String(last) } }],
    },
  ];
}

/**
 * @param {Settings} settings
 * @param {{ table?: Outcomes, trace: Step[] | TooLargeError, twin?: Step[] | TooLargeError, costs?: Costs,
 *   cachedProbes?: number | TooLargeError, uncachedProbes?: number | TooLargeError }} data
 */
function sceneOf(settings, { table, trace, twin, ...rest }) {
  const steps = trace instanceof TooLargeError ? [] : trace;
  const index = Math.max(0, Math.min(settings.step, steps.length - 1));
  const moment = steps.length ? momentAt(steps, index) : undefined;
  const stuck = !table?.legalMoves(moment?.step.position ?? 0).length;
  const mex = moment && settings.algorithm === 'mex' ? mexAt(steps, index) : undefined;
  const unshown = message('steps.unshown');
  const said = mex
    ? { verdict: mexVerdict(steps), sentence: describeMex(mex) }
    : {
        verdict: table ? explain(table, settings.n).verdict : unshown,
        sentence: moment
          ? describe(moment, settings.algorithm, stuck, truthIn(settings, false))
          : unshown,
      };
  return {
    ...rest,
    ...said,
    mex,
    settings,
    steps,
    index,
    moment,
    last: lastOf(settings),
    problems: problemsWith(settings, trace),
    twin: twin instanceof TooLargeError ? undefined : twin,
  };
}

/** @param {StepsScene} scene @param {number} step @returns {Reaction<Playback>} */
function goTo({ steps }, step) {
  if (!steps.length) return {};
  const changes = {
    step: String(Math.max(0, Math.min(step, steps.length - 1))),
    from: null,
    costs: null,
  };
  return { changes, transient: true, passing: { playing: false } };
}

/** From the last step it starts again. @param {StepsScene} scene @returns {Reaction<Playback>} */
function playOn(scene) {
  const step = (scene.index + 1) % scene.steps.length;
  return { ...goTo(scene, step), passing: { playing: step < scene.steps.length - 1 } };
}

/** @satisfies {Actions<StepsScene, Playback>} */
const actions = {
  go: goTo,
  /** Goes to where a position is decided. */
  pick(scene, /** @type {number} */ position, { viewport }) {
    const step = scene.steps.findIndex((at) => at.kind === 'decide' && at.position === position);
    if (step < 0) return {};
    const { settings } = scene;
    const { changes, ...rest } = goTo(scene, step);
    const from = isLoop(settings.algorithm)
      ? fromShowing(viewport, settings.columns, lastOf(settings), position)
      : null;
    return { ...rest, changes: { ...changes, from } };
  },
  toggle: (scene, /** @type {void} */ _value, { passing }) =>
    passing.playing ? { passing: { playing: false } } : playOn(scene),
  /** The plot has no playback, so it pauses. */
  compare: ({ settings }) => ({
    changes: { costs: settings.costs ? null : 'true' },
    passing: { playing: false },
  }),
  /** Keeps the reader's place, so that only the cache is seen to change. */
  flipCache({ settings, twin, moment }) {
    const step = twin && moment ? matchingStep(twin, moment.stack, moment.step) : 0;
    return {
      changes: { algorithm: TWINS[settings.algorithm], step: step > 0 ? String(step) : null },
    };
  },
};

/** @satisfies {Mode<StepsScene, typeof actions, Playback>} */
export const steps = {
  attributes,
  words,
  passing: { playing: false },
  preferences: { speed: 1 },
  enter: readableColumns,
  conflictIn,
  lastCell: (settings) =>
    isLoop(settings.algorithm) && !settings.costs ? lastOf(settings) : undefined,
  plan,
  scene: sceneOf,
  headline: ({ verdict, costs, settings }) =>
    costs && settings.controls !== 'full' ? message('costs.title') : verdict,
  caption: ({ sentence, costs }) => (costs ? message('costs.caption') : sentence),
  picture(scene) {
    const { settings, moment, mex, costs } = scene;
    if (costs) return { drawing: plotDrawing(costs, settings.algorithm), legend: [] };
    if (!moment) return { drawing: ({ room }) => room, legend: [] };
    if (mex) return mexPicture(mex, scene.last);
    return isLoop(settings.algorithm)
      ? arrayPicture(scene, moment, scene.last)
      : callsPicture(scene, moment);
  },
  actions,
  keys: ({ steps, index, costs }) =>
    costs
      ? /** @type {{}} */ ({})
      : {
          ' ': ['toggle'],
          ArrowLeft: ['go', index - 1],
          ArrowRight: ['go', index + 1],
          ArrowDown: ['go', nextDecision(steps, index)],
          Home: ['go', 0],
          End: ['go', steps.length],
        },
  timer: (scene, { playing, speed }) =>
    playing ? { ms: STEP_MS[speed], reaction: () => playOn(scene) } : undefined,
};
