// Meets needs, as work that can be run at once or in slices.
import { NoPeriodError } from '../../lib/period.js';
import { TooLargeError } from '../../lib/trace.js';

/** @import { Work } from '../../lib/slices.js' */
/** @import { Lookup, Store } from './needs.js' */

/**
 * A run that is too long, or a period that is out of reach, is a result like any other.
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
      if (!(error instanceof TooLargeError || error instanceof NoPeriodError)) throw error;
      results[name] = error;
    } finally {
      work.return(undefined);
    }
  }
  return Object.fromEntries(missing.map(([name, need]) => [name, { need, value: results[name] }]));
}
