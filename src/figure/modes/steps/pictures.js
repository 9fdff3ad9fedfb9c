// A step as a picture: the array of a loop, or the calls of a recursion.
import { message } from '../../../text/speaker.js';
import { DECIDED, lookOf } from '../../drawing/picture.js';
import { stripDrawing } from '../../drawing/strip.js';
import { marksOf, treeDrawing } from '../../drawing/tree.js';
import { callTree } from './calls.js';

/** @import { Key } from '../../drawing/legend.js' */
/** @import { Picture } from '../../drawing/picture.js' */
/** @import { Settings } from './attributes.js' */
/** @import { Step } from '../../../lib/trace.js' */
/** @import { Moment } from './moment.js' */

/** The marks of a recursion that need a name. @type {Key[]} */
const NAMED = [...DECIDED, 'cached', 'saved', 'skipped'];

/** As the listing's language writes it. @param {Settings} settings @param {boolean} value */
export const truthIn = ({ code }, value) =>
  code === 'python' ? (value ? 'True' : 'False') : String(value);

/** A cell shows what is known, and its note what the array holds: false is not yet "loses".
 * @param {{ settings: Settings }} scene @param {Moment} moment @param {number} last @returns {Picture} */
export function arrayPicture({ settings }, { step: { kind, position, move }, known }, last) {
  const to =
    move && (kind === 'mark' || settings.algorithm !== 'sieve')
      ? position + (kind === 'mark' ? move : -move)
      : -1;
  const good = known.get(to) === false;
  const outcomes = new Set([...known.values()].map((winning) => lookOf(winning).outcome));
  /** @type {Key[]} */
  const rings = to < 0 ? ['selected'] : ['selected', good ? 'good' : 'marked'];
  return {
    grid: {
      last,
      selected: position,
      noted: true,
      look: (at) => ({
        ...lookOf(known.get(at)),
        note: at > settings.n ? undefined : truthIn(settings, Boolean(known.get(at))),
      }),
      marksIn: (first, end) => (to >= first && to <= end ? [[to, { good }]] : []),
    },
    legend: [...DECIDED.filter((outcome) => outcomes.has(outcome)), ...rings],
    notes: [message(`ideas.${settings.algorithm}`)],
  };
}

/** @param {{ settings: Settings, steps: Step[], index: number, twin?: Step[] }} scene
 * @param {Moment} moment @returns {Picture} */
export function callsPicture(
  { settings: { n, algorithm }, steps, index, twin },
  { step, known, visits },
) {
  const cached = algorithm === 'memo';
  const root = callTree(steps, index, cached ? twin : undefined);
  const marks = marksOf(root);
  const legend = NAMED.filter((key) => marks.includes(key));
  if (step.depth) legend.push('waiting');
  if (!cached) legend.push('repeated');
  return {
    drawing: treeDrawing(root),
    strip: stripDrawing({
      last: n,
      label: cached ? message('steps.cacheStrip') : undefined,
      selected: step.position,
      choose(count) {
        const first = Math.max(0, Math.min(step.position - (count >> 1), n + 1 - count));
        return Array.from({ length: count }, (_, at) => first + at);
      },
      look: (at) =>
        cached
          ? lookOf(known.get(at))
          : { ...lookOf(null), note: visits.has(at) ? `×${visits.get(at)}` : undefined },
    }),
    legend,
    description: message('steps.marks'),
  };
}
