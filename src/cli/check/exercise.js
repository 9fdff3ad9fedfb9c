// Which exercise a check is of: the one that the flags name, or else the one that the code is for.
import { isDeepStrictEqual } from 'node:util';
import { cousinOf, EXERCISES, SQUARES } from '../../check/exercises.js';
import { readsInput } from '../../check/judge.js';
import { exerciseMisspeltIn, exercisesIn } from '../../check/naming.js';
import { limitOf } from '../../lib/rules.js';
import { InputError } from '../../text/input-error.js';
import { parseNumber } from '../../text/numbers.js';
import { refusedAt } from '../arguments.js';

/** @import { Code } from '../../check/causes.js' */
/** @import { Exercise } from '../../check/exercises.js' */
/** @import { Report } from '../../check/report.js' */
/** @import { Call } from '../arguments.js' */

/** @typedef {{ exercise: Exercise, note?: (report: Report) => string | false }} Choice */

/** @param {Exercise[]} exercises */
const listed = (exercises) =>
  exercises.map(({ name, functionName }) => `${functionName} (${name})`).join(', ');

/** @param {string} text */
function exerciseNamed(text) {
  const [name, names] = [text.trim().toLowerCase(), Object.keys(EXERCISES)];
  if (names.includes(name)) return EXERCISES[name];
  throw refusedAt('--exercise', new InputError('unknownName', { text, names }));
}

/** @param {string} path @param {Code} code @returns {Choice} */
function choiceIn(path, code) {
  const found = exercisesIn(code);
  if (found.length === 1) return { exercise: found[0] };
  if (found.length) {
    const several = `${path} has the functions of several exercises: ${listed(found)}.`;
    if (!found.includes(SQUARES)) throw new RangeError(`${several} Choose one with --exercise.`);
    const note = () => `${several} This check was of squares. Choose another with --exercise.`;
    return { exercise: SQUARES, note };
  }
  // A whole program may call its own functions what it likes.
  const exercise = (!readsInput(code) && exerciseMisspeltIn(code)) || SQUARES;
  const others = Object.values(EXERCISES).filter((other) => other !== SQUARES);
  return {
    exercise,
    note: ({ failure, n }) =>
      exercise === SQUARES &&
      (failure === 'missing' || n !== undefined) &&
      !exerciseMisspeltIn(code) &&
      `This check was of ${SQUARES.functionName}. The other exercises, which --exercise chooses, are ${listed(others)}.`,
  };
}

/** @param {Exercise} exercise @param {Call} call */
function limitIn(exercise, { flags }) {
  if (flags.limit === undefined) return exercise.limit;
  // The others are set with their limits: a right solution need not go further.
  const most = exercise.name === SQUARES.name ? limitOf('solve', exercise.rules) : exercise.limit;
  try {
    const limit = parseNumber(`${flags.limit}`, most);
    if (!limit) throw new RangeError('The cases start at 1, so it cannot be 0.');
    return limit;
  } catch (error) {
    throw refusedAt('--limit', error);
  }
}

/** @param {Call} call @param {Code} [code] @returns {Choice} */
export function chooseExercise(call, code) {
  const { flags, words, rules } = call;
  const { exercise: set, note } =
    flags.exercise !== undefined
      ? { exercise: exerciseNamed(`${flags.exercise}`) }
      : code
        ? choiceIn(words[0], code)
        : { exercise: SQUARES };
  const ruleFlag = ['moves', 'misere'].find((flag) => flag in flags);
  if (ruleFlag && set !== SQUARES && !isDeepStrictEqual(rules, set.rules))
    throw new RangeError(
      `--${ruleFlag} does not go with ${listed([set])}, which has its own rules. It sets a cousin of squares, whose function is ${SQUARES.functionName}.`,
    );
  const exercise = set === SQUARES ? cousinOf(rules) : set;
  return {
    exercise: { ...exercise, limit: limitIn(exercise, call) },
    note: ruleFlag ? undefined : note,
  };
}
