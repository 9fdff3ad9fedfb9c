// A plain function as a solution, so that the judge can be tested with no process and no clock.
import { judge } from '../../src/check/judge.js';
import { CHECK_WORDS } from '../../src/check/words.js';
import { speakerFor } from '../../src/text/speaker.js';

export const say = speakerFor(CHECK_WORDS);

/** `answerFor` gives a truth value, or the name of a failure. Each case claims to have taken
 * `secondsAt(n)`, which is the only clock that the judge reads. */
export function pretend(answerFor, secondsAt = () => 0, mode = 'function') {
  const start = async (cases) => {
    let asked = -1;
    const next = async (allowed) => {
      const n = cases[asked++];
      if (n === undefined) return { kind: 'ready', seconds: 0, output: '' };
      const seconds = secondsAt(n);
      const kind = seconds > allowed ? 'timeout' : `${answerFor(Array.isArray(n) ? [...n] : n)}`;
      return { kind, seconds, output: '' };
    };
    return { next, stop() {} };
  };
  return { modes: [mode], source: '', start };
}

export const examOf = (exercise) => ({ exercise, secondsFor: () => 5 });

export const judged = (exercise, ...solution) => judge(pretend(...solution), examOf(exercise));
