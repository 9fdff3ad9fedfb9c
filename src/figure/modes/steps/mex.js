// The mex algorithm at one step of its trace: what it has worked out, in words and as a picture.
import { playersAfter } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { lookOf } from '../../drawing/picture.js';
import { lookOfValue, valuesRow } from '../../drawing/values-row.js';
import { describeWorking, workingOf } from '../mex.js';

/** @import { Step } from '../../../lib/trace.js' */
/** @import { Picture } from '../../drawing/picture.js' */

/** @typedef {ReturnType<typeof mexAt>} MexMoment */

/** @param {Step[]} steps @param {number} index */
export function mexAt(steps, index) {
  /** Of the piles that are decided, which go up from 0. @type {number[]} */
  const values = [];
  /** Those looked at from the present pile. @type {number[]} */
  const moves = [];
  for (let at = 0; at <= index; at++) {
    const { kind, move, value } = steps[at];
    if (kind === 'visit') moves.length = 0;
    if (kind === 'probe') moves.push(Number(move));
    if (kind === 'decide') values.push(Number(value));
  }
  const step = steps[index];
  return { step, values, moves, working: workingOf(step.position, moves, (at) => values[at]) };
}

/** @param {Step[]} steps A whole trace, whose last step decides n. */
export function mexVerdict(steps) {
  const { position: n, value } = steps[steps.length - 1];
  return message(value ? 'mex.wins' : 'mex.loses', { ...playersAfter(0), n, value: value ?? 0 });
}

/** @param {MexMoment} moment */
export function describeMex({ step, working }) {
  const { kind, position: n } = step;
  if (kind === 'decide') return describeWorking(working);
  if (kind === 'visit') return message('steps.visitMex', { n });
  const [take, value] = [Number(step.move), Number(step.value)];
  const isNew = working.reached.get(value)?.length === 1;
  return message(isNew ? 'steps.reach' : 'steps.reachAgain', { n, take, left: n - take, value });
}

/** @param {MexMoment} moment @param {number} last @returns {Picture} */
export function mexPicture({ step: { kind, position, value }, values, moves, working }, last) {
  const reached = moves.map((take) => position - take);
  const inUse = new Set([position, ...reached]);
  // The sentence is about the move just looked at, or else about them all.
  const ringed = kind === 'probe' ? reached.slice(-1) : reached;
  return {
    grid: {
      last,
      selected: position,
      look: (at) =>
        at < values.length
          ? { ...lookOfValue(values[at]), note: `${values[at]}`, faded: !inUse.has(at) }
          : { ...lookOf(null), note: at === position ? '?' : undefined },
      marksIn: (first, end) =>
        ringed.filter((at) => at >= first && at <= end).map((at) => [at, {}]),
    },
    strip: valuesRow(working, value ?? 0),
    notes: [message('ideas.mex')],
    legend: ringed.length ? ['selected', 'marked'] : ['selected'],
  };
}
