// An algorithm at one step of its trace. It is always replayed from the start, so going back cannot
// leave anything behind.
import { message } from '../../../text/speaker.js';

/** @import { Algorithm, Step } from '../../../lib/trace.js' */

/** @param {Algorithm} algorithm */
export const isLoop = (algorithm) => ['bottom-up', 'sieve', 'mex'].includes(algorithm);

/** @param {Step[]} steps @param {number} index */
export function momentAt(steps, index) {
  /** @type {Map<number, boolean>} */
  const known = new Map();
  /** @type {Map<number, number>} */
  const visits = new Map();
  /** @type {number[]} */
  const stack = [];
  let probes = 0;
  let markedBefore = false;
  for (let i = 0; i <= index; i++) {
    const { kind, position, move, depth, winning } = steps[i];
    stack.length = depth;
    stack.push(position);
    if (kind === 'visit') visits.set(position, (visits.get(position) ?? 0) + 1);
    if (kind === 'probe' || kind === 'mark') probes++;
    if (kind === 'decide') known.set(position, Boolean(winning));
    if (kind === 'mark' && move) {
      markedBefore = known.has(position + move);
      known.set(position + move, true);
    }
  }
  return { step: steps[index], known, visits, stack, probes, markedBefore };
}

/** @typedef {ReturnType<typeof momentAt>} Moment */

/** The next step that settles a position, or else this one. @param {Step[]} steps @param {number} index */
export function nextDecision(steps, index) {
  const next = steps.findIndex((step, at) => at > index && step.kind === 'decide');
  return next < 0 ? index : next;
}

/** @param {Moment} moment @param {Algorithm} algorithm @param {boolean} stuck */
function sentenceFor(
  { step: { kind, position, move, winning }, known, visits, markedBefore },
  algorithm,
  stuck,
) {
  const outcome = winning ? 'Wins' : 'Loses';
  if (kind === 'visit') {
    if (algorithm === 'bottom-up' && !stuck) return 'visitArray';
    return Number(visits.get(position)) > 1 ? 'visitAgain' : stuck ? 'visitStuck' : 'visit';
  }
  if (kind === 'cached') return `cached${outcome}`;
  if (kind === 'decide' && stuck) return `stuck${outcome}`;
  if (!move) return algorithm === 'sieve' ? 'unmarked' : 'loses';
  if (kind === 'mark') return markedBefore ? 'markAgain' : 'mark';
  if (kind === 'decide') return algorithm === 'sieve' ? 'skipped' : 'wins';
  if (!isLoop(algorithm)) return 'call';
  return known.get(position - move) ? 'readWins' : 'readLoses';
}

/** @param {Moment} moment @param {Algorithm} algorithm @param {boolean} stuck Whether it has no move.
 * @param {string} value How the listing's language writes false. */
export function describe(moment, algorithm, stuck, value) {
  const { position: n, move } = moment.step;
  const take = move ?? 0;
  return message(`steps.${sentenceFor(moment, algorithm, stuck)}`, {
    n,
    take,
    left: n - take,
    above: n + take,
    value,
  });
}
