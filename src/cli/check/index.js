// stone-game check: judges a source file, any program, or a file of cases.

import { extname } from 'node:path';
import { SQUARES, takesPiles } from '../../check/exercises.js';
import { showPiles } from '../../check/input.js';
import { DEFAULT_SECONDS, judge } from '../../check/judge.js';
import { judgeAnswers } from '../../check/written.js';
import { largestOf } from '../../lib/search.js';
import { solving } from '../../lib/solve.js';
import { SWITCH, TEXT } from '../arguments.js';
import { loadCases, readText } from '../cases.js';
import { grouped, withProgress, writeLines } from '../output.js';
import { largestPosition, outcomesUpTo } from '../referee.js';
import { inJson, inWords } from './describe.js';
import { chooseExercise } from './exercise.js';
import { languageOf, refuseOtherCode } from './languages/index.js';
import { anyProgram, sourceFile } from './solutions.js';

/** @import { Exercise } from '../../check/exercises.js' */
/** @import { Case } from '../../check/input.js' */
/** @import { Solution } from '../../check/judge.js' */
/** @import { Call, Command } from '../arguments.js' */

const LONGEST_TIMEOUT = 86_400;
const USAGE = `check takes one file, as in "stone-game check solution.py" (or .js, .c, .cpp, .java, or a file of cases), or a program, as in "stone-game check -- ./a.out". In PowerShell, write "--" with its quotes.`;

/** @param {Call} call */
function secondsIn({ flags: { timeout = `${DEFAULT_SECONDS}` } }) {
  const seconds = Number(`${timeout}`.replace(/s$/, ''));
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new RangeError(
    `--timeout: ${JSON.stringify(`${timeout}`.trim())} is not a number of seconds above 0 and up to ${grouped(LONGEST_TIMEOUT)}.`,
  );
}

/** Under a large --limit the table takes long enough to need progress. @param {Exercise} exercise */
async function solvedAhead(exercise) {
  if (exercise.name !== SQUARES.name) return exercise;
  const table = await withProgress(solving(exercise.limit, exercise.rules));
  return { ...exercise, truth: () => table };
}

/** @param {Solution} solution @param {Exercise} exercise @param {number} seconds */
async function judgeCode(solution, exercise, seconds) {
  /** @param {string} text */
  const showProgress = (text) => process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`);
  /** @param {Case} n */
  const onCase = (n) =>
    showProgress(`Checking ${Array.isArray(n) ? showPiles(n) : `n = ${grouped(n)}`}`);
  return judge(solution, { exercise, secondsFor: () => seconds, onCase }).finally(() =>
    showProgress(''),
  );
}

/** @param {string} path @param {Exercise} exercise @param {boolean} countFirst */
async function judgeCases(path, exercise, countFirst) {
  const { name, rules, limit } = exercise;
  await refuseOtherCode(path);
  if (takesPiles(exercise))
    throw new RangeError(
      `${path}: A file of cases has one n in each, and ${name} has several piles. Check the code itself, or see one answer with: stone-game piles 1 2 3 --moves ${rules.moves}`,
    );
  const all = await loadCases(path, largestPosition('solve', rules), { countFirst }).catch(
    (error) => {
      const mayBeCode = !/^\.(txt|csv|tsv|json|md|in)$/i.test(extname(path));
      if (mayBeCode && error instanceof RangeError) error.message += `\n${USAGE}`;
      throw error;
    },
  );
  const cases = all.flatMap(({ n, expected, line }) =>
    expected === null || n > limit ? [] : { n, answer: expected, line },
  );
  if (!cases.length)
    throw new RangeError(
      `${path}: There is no case with an answer to check, such as "7 false". For the answers themselves, leave out "check".`,
    );
  const largest = largestOf(cases.map(({ n }) => n));
  const truth = await outcomesUpTo('solve', rules, largest);
  return judgeAnswers(cases, truth, exercise);
}

/** @param {Call} call */
async function run(call) {
  const { words, program, flags } = call;
  if (words.length + Math.sign(program.length) !== 1) throw new RangeError(USAGE);
  const [path = ''] = words;
  const [seconds, countFirst] = [secondsIn(call), Boolean(flags['count-first'])];
  const language = languageOf(extname(path));
  const code = language && { source: await readText(path), language: language.name };
  const { exercise, note } = chooseExercise(call, code);
  const solution = program.length
    ? anyProgram(program, countFirst)
    : language && (await sourceFile(path, language, exercise, countFirst));
  const report = await (solution
    ? judgeCode(solution, await solvedAhead(exercise), seconds)
    : judgeCases(path, flags.limit ? exercise : { ...exercise, limit: Infinity }, countFirst));
  const message = [inWords(report, path, solution?.source ?? ''), note?.(report)]
    .filter(Boolean)
    .join('\n');
  await writeLines([flags.json ? inJson(report, message) : message]);
  return report.verdict === 'right' ? 0 : 1;
}

/** @type {Command} */
export const check = {
  options: { exercise: TEXT, limit: TEXT, timeout: TEXT, json: SWITCH, 'count-first': SWITCH },
  takesProgram: true,
  run,
};
