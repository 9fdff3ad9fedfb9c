// Which exercise a check is of: the one that the flags name, or else the one that the code is for.
import { isDeepStrictEqual } from 'node:util';
import { cousinOf } from '../../check/exercises/cousins.js';
import { EXERCISES } from '../../check/exercises/index.js';
import { squares } from '../../check/exercises/squares/index.js';
import { exerciseMisspeltIn, exercisesIn, readsInput } from '../../check/source/naming.js';
import { limitOf } from '../../lib/rules.js';
import { InputError } from '../../text/input-error.js';
import { parseNumber } from '../../text/numbers.js';
import { refusedAt } from '../arguments.js';

/** @import { Code } from '../../check/languages/language.js' */
/** @import { Exercise } from '../../check/exercises/exercise.js' */
/** @import { Report } from '../../check/report/report.js' */
/** @import { Call } from '../arguments.js' */

/** @typedef {{ exercise: Exercise, note?: (report: Report) => string | false }} Choice */

/** @param {Exercise[]} exercises */
const listed = (exercises) =>
  exercises.map(({ id, functionName }) => `${functionName} (${id})`).join(', ');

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
  if (found.length)
    throw new RangeError(
      `${path} has the functions of several exercises: ${listed(found)}. Choose one with --exercise.`,
    );
  // A whole program may call its own functions what it likes.
  const exercise = (!readsInput(code) && exerciseMisspeltIn(code)) || squares;
  const others = Object.values(EXERCISES).filter((other) => other !== squares);
  return {
    exercise,
    note: ({ failure, input }) =>
      exercise === squares &&
      (failure === 'missing' || input !== undefined) &&
      !exerciseMisspeltIn(code) &&
      `This check was of ${squares.functionName}. The other exercises, which --exercise chooses, are ${listed(others)}.`,
  };
}

/** @param {Exercise} exercise @param {Call} call */
function limitIn(exercise, { flags }) {
  if (flags.limit === undefined) return exercise.limit;
  // The others are set with their limits: a right solution need not go further.
  const most = exercise.takesRules ? limitOf('solve', exercise.rules) : exercise.limit;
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
        : { exercise: squares };
  const ruleFlag = ['moves', 'misere'].find((flag) => flag in flags);
  if (ruleFlag && !set.takesRules && !isDeepStrictEqual(rules, set.rules))
    throw new RangeError(
      `--${ruleFlag} does not go with ${listed([set])}, which has its own rules. It goes with ${listed(Object.values(EXERCISES).filter(({ takesRules }) => takesRules))}.`,
    );
  const exercise = set.takesRules ? cousinOf(rules, set) : set;
  return {
    exercise: { ...exercise, limit: limitIn(exercise, call) },
    note: ruleFlag ? undefined : note,
  };
}
