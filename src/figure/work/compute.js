// Meets needs, as work that can be run at once or in slices.
import { NoPeriodError } from '../../lib/period.js';
import { functionOf } from '../../lib/rules.js';
import { TooLargeError } from '../../lib/trace.js';

/** @import { Work } from '../../lib/slices.js' */
/** @import { Lookup, Need, Store } from './needs.js' */

/** What an author's own rules threw, or gave that is no move. */
export class RulesError extends Error {}

/** @param {unknown} error @param {Need} need */
function asResult(error, { rules }) {
  if (error instanceof TooLargeError || error instanceof NoPeriodError) return error;
  if (!functionOf(rules)) throw error;
  return new RulesError(error instanceof Error ? error.message : String(error), { cause: error });
}

/**
 * A run that is too long, a period that is out of reach, or a fault in an author's rules, is a result
 * like any other.
 * @param {Lookup} lookup @returns {Work<Store>}
 */
export function* computing({ data, missing }) {
  const results = { ...data };
  // The bar follows the longest task.
  const longest = Math.max(...missing.map(([, need]) => need.seconds));
  for (const [name, need] of missing) {
    const work = need.run(results);
    try {
      let step = work.next();
      for (; !step.done; step = work.next()) yield need.seconds < longest ? 0 : step.value;
      results[name] = step.value;
    } catch (error) {
      results[name] = asResult(error, need);
    } finally {
      work.return(undefined);
    }
  }
  return Object.fromEntries(missing.map(([name, need]) => [name, { need, value: results[name] }]));
}
