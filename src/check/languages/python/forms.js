// The forms in which a learner's Python is run, and when one gives way to another.
import { ranOut } from '../../asking/case-runner.js';
import { mentions } from '../../source/outline.js';

/** @import { Reply } from '../../asking/inbox.js' */
/** @import { Executable, Submission } from '../language.js' */

/**
 * @typedef {object} Form
 * @property {boolean} isAdapted The code is rewritten, to get round a limit of this Python.
 * @property {boolean} reusesSolution The judge makes a new Solution for each case, which starts a
 *   method's cache afresh. Keeping one that holds nothing saves nine tenths of such a check.
 */

/** @param {Submission} submission @param {(form: Form) => Executable} build
 * @param {(failure: Reply) => boolean} isCurable Whether adapting may cure it. */
export function firstForm(submission, build, isCurable) {
  /** @param {Form} form @returns {Executable} */
  const inForm = (form) => ({
    ...build(form),
    async adapt(failure, mode) {
      if (isCurable(failure))
        return form.isAdapted ? undefined : inForm({ ...form, isAdapted: true });
      // Only a failure with a new Solution for each case is reported.
      if (form.reusesSolution && mode === 'function' && !ranOut(failure))
        return inForm({ ...form, reusesSolution: false });
    },
  });
  const reusesSolution = mentions(submission, 'cache', 'lru_cache') && mentions(submission, 'self');
  return inForm({ isAdapted: false, reusesSolution });
}
