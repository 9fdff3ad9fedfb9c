// The cases beyond the fixed ones. Only quick code is asked them, unless the check is thorough.
import { ranOut } from './case-runner.js';

/** @import { Case } from '../shapes/shape.js' */
/** @import { CaseResult, CaseRunner } from './case-runner.js' */

/** A case that takes longer than this cannot be one of thousands. */
const NOTICEABLE_SECONDS = 0.1;
/** Quick code would answer them all in this time, going by a trial of a tenth as many. */
const QUICK_SECONDS = 2.5;
const TRIAL_SHARE = 0.1;
/** For code that passes the trial only because it remembers whole answers. */
const MOST_SECONDS = 6;

/** The trial repeats a case that has passed, so its outcome cannot depend on how far it gets.
 * @param {CaseRunner} runner @param {Case} sample @param {number} count */
async function isQuick(runner, sample, count) {
  const seconds = runner.resultOf(sample)?.reply.seconds ?? Infinity;
  if (runner.mode === 'program' || seconds > NOTICEABLE_SECONDS) return false;
  const trial = runner.offTheRecord();
  let until;
  for await (const { isRight } of trial.ask(
    Array(1 + Math.ceil(count * TRIAL_SHARE)).fill(sample),
  )) {
    // The first answer may fill a table, which serves the rest.
    until ??= trial.seconds + QUICK_SECONDS * TRIAL_SHARE;
    if (!isRight || trial.seconds > until) return false;
  }
  return true;
}

/** The judge asks far fewer cases than this does, so memory that each one leaks is no fault. A case
 * that runs out of something therefore gets a fresh run.
 * @param {CaseRunner} runner @param {Case[]} cases @returns {Promise<CaseResult | undefined>} */
export async function failureAmong(runner, cases, seconds = Infinity) {
  const failure = await runner.firstFailure(cases, seconds);
  if (failure?.input === undefined || !ranOut(failure.reply)) return failure;
  if (runner.exercise.mayBeSlowAt?.(failure.input)) return;
  const at = cases.indexOf(failure.input);
  return at ? failureAmong(runner, cases.slice(at), seconds) : failure;
}

/** @param {CaseRunner} runner @param {Case[]} cases
 * @param {Case} sample One that has passed, and is about as costly as the largest of them. */
export async function failureIfQuick(runner, cases, sample) {
  if (cases.length && (await isQuick(runner, sample, cases.length)))
    return failureAmong(runner, cases, MOST_SECONDS);
}
