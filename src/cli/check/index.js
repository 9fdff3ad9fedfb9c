// stone-game check: checks a source file, any program, or a file of cases.
import { dirname, extname, resolve } from 'node:path';
import { check as checkSolution, DEFAULT_SECONDS } from '../../check/check.js';
import { readCode, solutionOfFile, solutionOfProgram } from '../../check/hosts/command/index.js';
import { LANGUAGES } from '../../check/languages/index.js';
import { where, wordingOf } from '../../check/report/wording.js';
import { readsInput } from '../../check/source/naming.js';
import { solving } from '../../lib/solve.js';
import { SWITCH, TEXT } from '../arguments.js';
import { installed, readBytes, readText } from '../cases.js';
import { grouped, note, progressLine, withProgress, writeLines } from '../output.js';
import { errorInJson, inJson, inWords, say } from './describe.js';
import { chooseExercise } from './exercise.js';
import { checkWritten, USAGE } from './written.js';

/** @import { Exercise } from '../../check/exercises/exercise.js' */
/** @import { Solution } from '../../check/languages/language.js' */
/** @import { Call, Command } from '../arguments.js' */

const LONGEST_TIMEOUT = 86_400;
/** Exit codes above this say that a signal ended the command. */
const SIGNALLED = 128;

/** @param {Call} call */
function secondsIn({ flags: { timeout = `${DEFAULT_SECONDS}` } }) {
  const seconds = Number(`${timeout}`.replace(/s$/, ''));
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new RangeError(
    `--timeout: ${JSON.stringify(`${timeout}`.trim())} is not a number of seconds above 0 and up to ${grouped(LONGEST_TIMEOUT)}.`,
  );
}

/** Nothing, if its extension is that of no language. @param {string} path */
async function sourceFileAt(path) {
  const extension = extname(path).toLowerCase();
  const language = Object.values(LANGUAGES).find((each) => each.extensions.includes(extension));
  if (!language) return;
  const [saved, text] = await Promise.all([readBytes(path), readText(path)]);
  // The two differ only after a byte-order mark, and few compilers can read what follows one.
  const bytes = saved.toString() === text ? saved : Buffer.from(text);
  return { ...(await installed(readCode(text, language))), bytes, folder: dirname(resolve(path)) };
}

/** Under a large --limit the table takes long enough to need progress. @param {Exercise} exercise */
async function solvedAhead(exercise) {
  if (!exercise.takesRules) return exercise;
  const table = await withProgress(solving(exercise.limit, exercise.rules));
  return { ...exercise, truth: () => table };
}

/** @param {Solution} solution @param {Exercise} set @param {number} seconds @param {Call} call */
async function checkCode(solution, set, seconds, { flags }) {
  const exercise = await solvedAhead(set);
  const slowdownAt = 'timeout' in flags ? undefined : solution.language?.slowdownAt;
  const progress = progressLine('Checking');
  const report = await checkSolution(solution, {
    exercise,
    secondsFor: (size) => seconds * (slowdownAt?.(size) ?? 1),
    isThorough: Boolean(flags.thorough),
    countFirst: Boolean(flags['count-first']),
    onCase: (input, fraction) => progress.show(fraction, say.text(where(exercise, input))),
  }).finally(progress.clear);
  return { report, wording: wordingOf(report, exercise) };
}

/** @param {Call} call @param {Solution} [solution] */
function noteIdleFlags({ flags }, solution) {
  for (const flag of solution ? [] : ['timeout', 'thorough'])
    if (flag in flags) note(`--${flag} has no effect on a file of cases.`);
  if (flags['count-first'] && solution?.language && !readsInput(solution))
    note('--count-first has no effect on code that reads no input.');
}

/** @param {Call} call */
async function run(call) {
  const { words, program, flags } = call;
  if (words.length + Math.sign(program.length) !== 1) throw new RangeError(USAGE);
  const [path = ''] = words;
  const seconds = secondsIn(call);
  if (flags.json)
    process.on('exit', (code) => code > SIGNALLED && console.log(errorInJson('It was stopped.')));
  const file = await sourceFileAt(path);
  const choice = chooseExercise(call, file);
  const { exercise } = choice;
  const solution = program.length
    ? solutionOfProgram(program, exercise)
    : file && (await solutionOfFile(file, exercise));
  noteIdleFlags(call, solution);
  const { report, wording } = await (solution
    ? checkCode(solution, exercise, seconds, call)
    : checkWritten(path, exercise, flags));
  const message = [inWords(report, wording, path, file?.source ?? ''), choice.note?.(report)]
    .filter(Boolean)
    .join('\n');
  await writeLines([flags.json ? inJson(report, message) : message]);
  return report.verdict === 'right' ? 0 : 1;
}

/** @type {Command} */
export const check = {
  options: {
    exercise: TEXT,
    limit: TEXT,
    timeout: TEXT,
    thorough: SWITCH,
    json: SWITCH,
    'count-first': SWITCH,
  },
  takesProgram: true,
  run,
};
