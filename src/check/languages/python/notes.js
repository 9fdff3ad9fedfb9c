// Whether right Python counts on the judge's deep stack.
import { message } from '../../../text/speaker.js';
import { CaseRunner, SECONDS_TO_START } from '../../asking/case-runner.js';

/** @import { Executable } from '../language.js' */

/** Recursion that goes n calls deep is well past Python's own limit here. */
const DEEP = 3000;

/** @param {Executable['start']} start Leaves Python's limit as it is.
 * @returns {Executable['notes']} */
export const notesFrom = (start) => async (exercise, mode) => {
  if (mode === 'program') return [];
  const settings = { exercise, secondsFor: () => SECONDS_TO_START };
  const runner = new CaseRunner({ modes: [mode], start }, mode, settings);
  const { reply } = await runner.askOne(exercise.shape.caseOfSize(Math.min(DEEP, exercise.limit)));
  return reply.kind === 'stack' ? [message('python.tooDeep')] : [];
};
