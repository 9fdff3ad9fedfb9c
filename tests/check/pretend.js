// A plain function as a solution, so that the checker can be tested with no process and no clock.
import { check } from '../../src/check/check.js';
import { wordingOf } from '../../src/check/report/wording.js';
import { CHECK_WORDS } from '../../src/check/report/words.js';
import { speakerFor } from '../../src/text/speaker.js';

export const say = speakerFor(CHECK_WORDS);

/** Too slow to be asked any extra case, and just quick enough to pass. */
export const SLOW = () => 4.9;

/** `answerFor` gives a truth value, a number, or the name of a failure. Each case claims to have taken
 * `secondsAt(n)`, which is the only clock that the checker reads. */
export function pretend({ shape }, answerFor, secondsAt = () => 0, mode = 'function') {
  function caseIn(text) {
    const numbers = text.trim().split('\n').at(-1).split(' ').map(Number);
    return shape.parameter.type === 'list' ? numbers : numbers[0];
  }
  const start = async (cases) => {
    let asked = -1;
    const next = async (allowed) => {
      if (asked++ < 0) return { kind: 'ready', seconds: 0, output: '' };
      const n = caseIn(cases[asked - 1]);
      const seconds = secondsAt(n);
      const answer = seconds > allowed ? 'timeout' : answerFor(n);
      const told =
        typeof answer === 'number' ? { kind: 'number', text: `${answer}` } : { kind: `${answer}` };
      return { ...told, seconds, output: '' };
    };
    return { next, stop() {} };
  };
  return { source: '', functionName: 'f', executable: { modes: [mode], start } };
}

export const settingsOf = (exercise, more) => ({ exercise, secondsFor: () => 5, ...more });

/** A report with its wording, and the JSON's names for the case and the idea. */
export const worded = (exercise, report) => ({
  ...report,
  ...wordingOf(report, exercise),
  n: report.input,
  diagnosis: report.idea?.name,
});

export const checked = async (exercise, ...solution) =>
  worded(exercise, await check(pretend(exercise, ...solution), settingsOf(exercise)));

/** The cases that any right code is asked, as a function and as a program. */
export function fixedCases(exercise, wins) {
  const askedAs = async (mode) => {
    const { verdict, answers } = await checked(exercise, wins, SLOW, mode);
    if (verdict !== 'right') throw new Error(`Right code got the verdict ${verdict}.`);
    return answers.map(({ input }) => input);
  };
  return Promise.all(['function', 'program'].map(askedAs));
}
