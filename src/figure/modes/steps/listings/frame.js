// Where a listing is at a step of its trace: the tags of the lines, and the variables' values.
import { inBrief } from '../../mex.js';
import { mexAt } from '../mex.js';
import { LOOPS } from './algorithms.js';

/** @import { Step } from '../../../../lib/trace.js' */

/** @param {Step} step */
const isLoss = ({ kind, winning }) => kind === 'decide' && !winning;

/** Whether a call made by the present one has lost. @param {Step[]} steps @param {number} index */
function hasFound(steps, index) {
  const { depth } = steps[index];
  for (let at = index; steps[at].depth > depth || steps[at].kind !== 'visit'; at--)
    if (steps[at].depth === depth + 1 && isLoss(steps[at])) return true;
  return false;
}

/** @param {string} algorithm @param {Step[]} steps @param {number} index */
export function tagsAt(algorithm, steps, index) {
  const { kind, position, move, depth, winning } = steps[index];
  /** @type {string} */
  let tag = kind;
  if (kind === 'decide') {
    if (algorithm === 'mex') tag = 'mex';
    else if (algorithm === 'bottom-up' && !position) tag = 'start';
    else if (winning) tag = move ? 'wins' : 'stuck';
    else tag = LOOPS[algorithm] ? 'loop' : 'loses';
  }
  // `found = true` has no step of its own: it runs between a losing call and its caller's next step.
  const before = steps[index - 1];
  return before?.depth > depth && isLoss(before) ? [tag, 'found'] : [tag];
}

/**
 * @param {string} algorithm @param {boolean} squares @param {number} n @param {Step[]} steps
 * @param {number} index
 */
export function valuesAt(algorithm, squares, n, steps, index) {
  const { kind, position, move, winning } = steps[index];
  /** @type {Record<string, number | string | boolean | null>} */
  const values = {};
  // Mex needs the room for what it has seen.
  if (algorithm !== 'mex') values.n = LOOPS[algorithm] ? n : position;
  if (LOOPS[algorithm] && (position || algorithm !== 'bottom-up')) values.i = position;
  // These three decide outside their loops over the moves.
  if (move && (kind !== 'decide' || !['sieve', 'brute-force', 'mex'].includes(algorithm)))
    Object.assign(values, squares ? { k: Math.sqrt(move), 'k * k': move } : { move });
  if (algorithm === 'brute-force') {
    // A pile that wins by being stuck returns before there is any `found`.
    if (kind !== 'visit' && (move || !winning)) values.found = hasFound(steps, index);
  } else if (algorithm === 'memo') {
    if (winning !== null) values[`cache[${position}]`] = winning;
  } else if (algorithm === 'mex') {
    const { step, working } = mexAt(steps, index);
    const seen = inBrief(working.reached.keys(), (first, last) => `${first}, …, ${last}`);
    if (kind !== 'visit')
      values[`value[${kind === 'probe' ? position - Number(move) : position}]`] = Number(
        step.value,
      );
    if (seen.length) values.seen = `{${seen.join(', ')}}`;
  } else if (LOOPS[algorithm]) {
    if (kind === 'mark') values[`wins[${position + Number(move)}]`] = true;
    // Only a probe that meets a losing position is followed by a win.
    else if (kind === 'probe')
      values[`wins[${position - Number(move)}]`] = !steps[index + 1].winning;
    else values[`wins[${position}]`] = Boolean(winning);
  }
  return values;
}
