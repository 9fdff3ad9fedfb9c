// The tree of calls that a recursion has made by some step.
import { message } from '../../../text/speaker.js';
import { lookOf } from '../../drawing/picture.js';

/** @import { Step } from '../../../lib/trace.js' */
/** @import { Twig } from '../../drawing/tree.js' */

/**
 * @typedef {object} Call
 * @property {number} position
 * @property {number} begins The index of its first step.
 * @property {number} ends Of its last.
 * @property {boolean} cached
 * @property {Call[]} children
 */

// A trace this short is drawn whole, each call in the place that it will keep.
const WHOLE_STEPS = 500;
// Of a longer one, only so many of the calls that wait are drawn, each with its latest calls.
const STACK_SHOWN = 6;
const CHILDREN_SHOWN = 4;

/** @param {Step[]} steps */
const isWhole = (steps) => steps.length <= WHOLE_STEPS;

/** @param {Step[]} steps @param {number} last The index of the last step to heed. */
function callsUpTo(steps, last) {
  /** @type {Call[]} */
  const stack = [];
  /** The call that worked each position out. @type {Map<number, Call>} */
  const firsts = new Map();
  for (let at = 0; at <= last; at++) {
    const { kind, position, depth } = steps[at];
    if (kind === 'visit' || kind === 'cached') {
      stack[depth] = {
        position,
        begins: at,
        ends: Number.POSITIVE_INFINITY,
        cached: kind === 'cached',
        children: [],
      };
      stack[depth - 1]?.children.push(stack[depth]);
      if (!firsts.has(position)) firsts.set(position, stack[depth]);
    }
    if (kind === 'decide' || kind === 'cached') stack[depth].ends = at;
    stack.length = depth + 1;
  }
  return { stack, firsts };
}

/**
 * @param {Step[]} steps @param {number} index
 * @param {Step[]} [uncached] The same run without its cache, whose other calls are drawn as saved.
 * @returns {Twig}
 */
export function callTree(steps, index, uncached) {
  const whole = isWhole(steps);
  const withSaved = uncached !== undefined && isWhole(uncached);
  const { stack, firsts } = callsUpTo(steps, whole ? steps.length - 1 : index);
  const { depth } = steps[index];

  /** Without the cache, a call would do again what the first for its position did.
   * @param {number} position @param {Twig['look']} look @returns {Twig[]} */
  const saved = (position, look) =>
    (firsts.get(position)?.children ?? []).map((call) => ({
      position: call.position,
      take: position - call.position,
      look,
      children: saved(call.position, look),
    }));

  /** @param {Call} call @param {number} level @returns {Twig} */
  function twigOf({ position, begins, ends, cached, children }, level) {
    const [begun, onLine] = [begins <= index, begins <= index && index <= ends];
    const shown = whole ? children : onLine ? children.slice(-CHILDREN_SHOWN) : [];
    const count = children.length - shown.length;
    const earlier = count ? { short: '…', long: message('steps.earlier', { count }) } : undefined;
    return {
      position,
      onLine,
      selected: onLine && level === depth,
      look: begun ? lookOf(ends <= index ? steps[ends].winning : null) : 'later',
      children:
        cached && withSaved
          ? saved(position, begun ? 'saved' : 'later')
          : shown.map((child) => ({
              ...twigOf(child, level + 1),
              take: position - child.position,
            })),
      tag: cached ? { short: '↺', key: 'cached' } : earlier,
      action: ['go', begins],
    };
  }
  const count = whole ? 0 : depth - STACK_SHOWN;
  if (count <= 0) return twigOf(stack[0], 0);
  return {
    position: stack[0].position,
    look: lookOf(null),
    onLine: true,
    tag: { short: '⋮', long: message('steps.between', { count }), key: 'skipped' },
    children: [{ ...twigOf(stack[count + 1], count + 1), distant: true }],
  };
}

/**
 * The step of one recursion that matches a step of another in the same order: the same call, or the
 * cache hit that saves it.
 * @param {Step[]} steps @param {number[]} stack The positions that wait, and then the step's own.
 * @param {Step} step
 */
export function matchingStep(steps, stack, { kind, move }) {
  let at = 0;
  for (let depth = 1; depth < stack.length && steps[at].kind !== 'cached'; depth++)
    at = steps.findIndex(
      (step, index) => index > at && step.depth === depth && step.position === stack[depth],
    );
  if (steps[at].kind === 'cached' || kind === 'cached') return at;
  return steps.findIndex(
    (step, index) =>
      index >= at && step.depth === stack.length - 1 && step.kind === kind && step.move === move,
  );
}
