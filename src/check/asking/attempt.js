// Finds the way to run a solution: as a function or as a whole program, as written or adapted.
import { readsInput } from '../source/naming.js';
import { CaseRunner } from './case-runner.js';

/** @import { Executable, Mode, Solution } from '../languages/language.js' */
/** @import { CaseResult, Settings } from './case-runner.js' */

/**
 * Puts some questions to a runner, and gives the first failure with whatever else it learnt.
 * @template Found
 * @typedef {(runner: CaseRunner) => Promise<Found & { failure?: CaseResult }>} Examine
 */

/** The code runs as written. It is adapted only after a failure that its platform may have caused.
 * @template Found
 * @param {Executable} executable @param {Mode} mode @param {Settings} settings
 * @param {Examine<Found>} examine
 * @returns {Promise<Found & { failure?: CaseResult, runner: CaseRunner }>} */
async function attemptAs(executable, mode, settings, examine) {
  const runner = new CaseRunner(executable, mode, settings);
  const found = await examine(runner);
  const adapted = found.failure && (await executable.adapt?.(found.failure.reply, mode));
  return adapted ? attemptAs(adapted, mode, settings, examine) : { ...found, runner };
}

/** @template Found
 * @param {Solution} solution @param {Settings} settings @param {Examine<Found>} examine */
export async function bestAttempt(solution, settings, examine) {
  const { executable } = solution;
  /** @param {Mode} mode */
  const tryAs = (mode) => attemptAs(executable, mode, settings, examine);
  if (!executable.modes.includes('function')) return tryAs('program');
  const called = await tryAs('function');
  const { failure } = called;
  // Code that is slow or broken as a function would be the same as a program.
  if (!failure || ['timeout', 'pace', 'syntax'].includes(failure.reply.kind)) return called;
  if (!executable.modes.includes('program') || !readsInput(solution)) return called;
  // The function may be absent, or may count on what the rest of the program sets up.
  const whole = await tryAs('program');
  const wasNeverCalled = failure.input === undefined && whole.failure?.reply.kind !== 'missing';
  const gotFurther = !whole.failure || whole.runner.passed.length > called.runner.passed.length;
  return wasNeverCalled || gotFurther ? whole : called;
}
