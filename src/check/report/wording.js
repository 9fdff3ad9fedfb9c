// Chooses the sentences for a report. A speaker then puts them in the reader's language.
import { message } from '../../text/speaker.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Idea } from '../asking/diagnosis.js' */
/** @import { Failure } from '../asking/inbox.js' */
/** @import { Exercise } from '../exercises/exercise.js' */
/** @import { Answer, Case } from '../shapes/shape.js' */
/** @import { Report } from './report.js' */

/**
 * @typedef {object} Wording The parts of a verdict, in the order in which they are read.
 * @property {Message} headline
 * @property {string} [error] In the words of the compiler or the interpreter.
 * @property {Message} [scope] Whether a smaller case may fail too.
 * @property {Message} [reason] Why the right answer is what it is.
 * @property {Message} [advice]
 * @property {Message[]} notes
 * @property {{ label: Message, text: string }[]} outputs
 */

/** The section of the words that holds each failure's usual advice. `shape` is the shape's own.
 * @type {Partial<Record<Failure, 'advice' | 'shape'>>} */
const ADVICE_IN = {
  missing: 'shape',
  silent: 'shape',
  bounds: 'shape',
  value: 'advice',
  unreturned: 'advice',
  overflow: 'advice',
  fault: 'advice',
  exit: 'advice',
  memory: 'advice',
  flood: 'advice',
};

/** @param {Idea} idea */
export const keyOfIdea = ({ id, name }) => `idea.${id ?? name}`;

/** Such as "at n = 7". @param {Exercise} exercise @param {Case} [input] Absent while the code loads. */
export const where = ({ shape }, input) =>
  input === undefined
    ? message('check.loading')
    : message('check.at', { name: shape.parameter.name, n: shape.show(input) });

/** @param {Report} report @param {Exercise} exercise @returns {Pick<Wording, 'headline' | 'advice' | 'error'>} */
function wordsOnFailure(
  { failure = 'fault', cause = {}, input, text = '', allowed = 0 },
  exercise,
) {
  const { shape, limit } = exercise;
  const facts = { where: where(exercise, input), got: text, count: allowed, limit, ...cause.facts };
  const section = ADVICE_IN[failure];
  const advice =
    cause.advice ?? (section && `${section === 'shape' ? shape.id : section}.${failure}`);
  return {
    headline: message(cause.headline ?? `failure.${failure}`, facts),
    advice: advice ? message(advice, facts) : undefined,
    error: (failure !== 'value' && text) || undefined,
  };
}

/** @param {Report} report @param {Exercise} exercise @returns {Pick<Wording, 'headline' | 'advice' | 'reason'>} */
function wordsOnAnswer({ verdict, input, text = '', got, checked, idea }, exercise) {
  if (input === undefined) return { headline: message('check.right', { count: checked }) };
  const [{ shape }, truth] = [exercise, exercise.truth()];
  const key = verdict === 'right' ? 'check.rightAt' : 'check.wrong';
  return {
    headline: message(key, { where: where(exercise, input), got: text }),
    reason: shape.reasonFor(truth, input, /** @type {Answer} */ (got)),
    advice: idea
      ? message(keyOfIdea(idea), shape.factsOf(truth, input))
      : verdict === 'wrong'
        ? exercise.adviceAt?.(input)
        : undefined,
  };
}

/** @param {Report} report @param {Exercise} exercise @returns {Wording} */
export function wordingOf(report, exercise) {
  const { failure, isSmallest, notes = [], outputs = [] } = report;
  return {
    ...(failure ? wordsOnFailure(report, exercise) : wordsOnAnswer(report, exercise)),
    scope:
      isSmallest === undefined
        ? undefined
        : message(isSmallest ? 'check.smallest' : 'check.smallerMayFail'),
    notes,
    // What a runtime prints as it runs out of memory tells a learner nothing.
    outputs: (failure === 'memory' ? [] : outputs).map(({ input, text }) => ({
      label: message('check.printed', { where: where(exercise, input) }),
      text,
    })),
  };
}
