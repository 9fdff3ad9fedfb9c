// From what she gave the page to its marks, in slices, so that large piles do not freeze the page.
import { computing } from '../../../src/figure/work/compute.js';
import { lookUp, outcomesUpTo } from '../../../src/figure/work/needs.js';
import { NoPeriodError } from '../../../src/lib/period.js';
import { limitOf } from '../../../src/lib/rules.js';
import { runInSlices } from '../../../src/lib/slices.js';
import { message } from '../../../src/text/speaker.js';
import { loadPapa } from '../csv.js';
import { handInsIn } from './hand-ins.js';
import { marking } from './marks.js';

/** @import { Outcomes } from '../../../src/lib/outcomes.js' */
/** @import { AsyncOptions } from '../../../src/lib/slices.js' */
/** @import { Result } from '../state.js' */
/** @import { QuizWork } from '../work.js' */
/** @import { Source } from './hand-ins.js' */

/** The last table, so that one more link does not solve the game again.
 * @type {import('../../../src/figure/work/needs.js').Store} */
let solved = {};

/** @param {QuizWork} quiz @param {AsyncOptions} options */
async function tableFor(quiz, options) {
  const lookup = lookUp({ table: outcomesUpTo(quiz, Math.max(...quiz.positions)) }, solved);
  if (lookup.missing.length) solved = await runInSlices(computing(lookup), options);
  return /** @type {Outcomes | Error} */ (solved.table.value);
}

/** @param {QuizWork} quiz @param {Source[]} sources @param {AsyncOptions} options
 * @returns {Promise<Result>} */
export async function markQuiz(quiz, sources, options) {
  const papa = await loadPapa().catch(() => null);
  if (!papa) return { failure: message('teach.notLoaded') };
  try {
    const table = await tableFor(quiz, options);
    if (table instanceof Error) throw table;
    const handIns = sources.flatMap((source) => handInsIn(papa, source));
    return { marks: await runInSlices(marking(handIns, quiz, table), options) };
  } catch (error) {
    if (!(error instanceof NoPeriodError))
      return { failure: message('marks.failed', { cause: Object(error).message }) };
    const facts = { searched: error.searched, limit: limitOf('solve', quiz) };
    return { failure: message('problems.noPeriod', facts) };
  }
}
