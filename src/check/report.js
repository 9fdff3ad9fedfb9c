// What a check found, as facts and messages that are yet to be worded.
import { explain } from '../game/explain.js';
import { hasSquareMoves } from '../game/rules.js';
import { minus } from '../text/numbers.js';
import { message } from '../text/speaker.js';
import { showPiles, sizeOf } from './input.js';
import { CHECK_WORDS } from './words.js';

/** @import { Rules } from '../lib/rules.js' */
/** @import { Message } from '../text/speaker.js' */
/** @import { Cause } from './causes.js' */
/** @import { Exercise } from './exercises.js' */
/** @import { Failure, Reply } from './inbox.js' */
/** @import { Case } from './input.js' */
/** @import { PilesTruth } from './truth.js' */

/**
 * @typedef {object} Report
 * @property {'right' | 'wrong' | 'timeout' | 'crash' | 'invalid'} verdict
 * @property {number} checked The cases passed.
 * @property {Message} headline
 * @property {Failure} [failure] What stopped the code from giving a truth value.
 * @property {Case | bigint} [n] The case that failed.
 * @property {boolean} [expected]
 * @property {boolean | string} [got]
 * @property {string} [diagnosis]
 * @property {Message} [reason] Why the right answer is what it is.
 * @property {Message} [advice]
 * @property {Message} [scope] What was and was not asked.
 * @property {Message[]} [notes]
 * @property {string} [error] In the words of the compiler or interpreter.
 * @property {number} [line]
 * @property {Map<number, boolean>} [answers] All that the code gave, for one pile.
 * @property {{ label: Message, text: string }[]} [outputs] What it printed.
 *
 * @typedef {import('../game/explain.js').Solved<any>} Truth
 */

const MOVES_SPELLED_OUT = 5;
/** No recursion that ends is too deep for any stack up to here. */
export const SHALLOW = 100;

/** @param {Case} [n] Absent while the code loads. */
function where(n) {
  if (n === undefined) return message('check.loading');
  return Array.isArray(n) ? message('list.at', { n: showPiles(n) }) : message('check.at', { n });
}

/** @param {Case} n @param {Reply} reply @param {boolean} isRight */
export function answerHeadline(n, { text, kind }, isRight) {
  const got = text || kind;
  if (isRight) return message('check.rightAt', { where: where(n), got });
  return Array.isArray(n)
    ? message('list.wrong', { n: showPiles(n), got })
    : message('check.wrong', { n, got });
}

/** @param {Reply} reply @param {Case} [n] */
export const outputOf = ({ output }, n) => ({
  label: message('check.printed', { where: where(n) }),
  text: output,
});

/** @param {PilesTruth} truth @param {number[]} piles */
function reasonForPiles(truth, piles) {
  const { nimSum, winningMoves } = truth.solvePiles(piles);
  const values = piles.map((size) => truth.nimValue(size));
  const isSizes = values.every((value, at) => value === piles[at]);
  const sum = message(isSizes ? 'list.sizes' : 'list.values', {
    values: showPiles(values),
    nimSum,
  });
  const facts = { n: showPiles(piles), sum };
  if (!winningMoves.length) return message('list.loses', facts);
  const { pile, take } = winningMoves.reduce((a, b) => (b.take > a.take ? b : a));
  const left = showPiles(piles.map((size, at) => (at === pile ? size - take : size)));
  return message('list.wins', { ...facts, take, size: piles[pile], left });
}

/** @param {any} truth The exercise's. @param {Case | bigint} n */
export function reasonFor(truth, n) {
  if (Array.isArray(n)) return reasonForPiles(truth, n);
  const { reasonKind, facts, moves } = explain(truth, n);
  if (reasonKind !== 'loses') return message(`reason.${reasonKind}`, facts);
  if (moves.length > MOVES_SPELLED_OUT)
    return message('reason.losesMany', { n, count: moves.length });
  const piles = moves.map((move) => message('reason.pile', { n: minus(n, move) }));
  return message('reason.loses', { n, moves, piles });
}

/** @param {string} diagnosis @param {'idea' | 'cousin' | 'pilesIdea'} section Tried first. */
export function keyOfIdea(diagnosis, section) {
  const name = diagnosis.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  return `${name in CHECK_WORDS[section] ? section : 'idea'}.${name}`;
}

/** @param {string} diagnosis @param {Rules} rules @param {Truth} truth @param {number | bigint} n */
export function adviceOn(diagnosis, rules, truth, n) {
  const take = truth.legalMoves(n).at(-1) ?? 0;
  const key = keyOfIdea(diagnosis, hasSquareMoves(rules) ? 'idea' : 'cousin');
  return message(key, { n, take, left: minus(n, take) });
}

/** @type {Partial<Record<Failure, Report['verdict']>>} The rest are crashes. */
const VERDICTS = {
  value: 'wrong',
  silent: 'wrong',
  unreturned: 'wrong',
  syntax: 'invalid',
  missing: 'invalid',
  timeout: 'timeout',
};

/**
 * @typedef {object} Circumstances
 * @property {Case} [n] Absent if the code failed while loading.
 * @property {Exercise} exercise
 * @property {string} functionName
 * @property {string} source
 * @property {number} seconds The time allowed.
 * @property {boolean} slowing Whether earlier cases had begun to take time.
 * @property {boolean} isFirst Whether no case has passed.
 * @property {Cause} [cause] What the source shows.
 */

/** The name of what is said of a failure. @param {Failure} failure @param {Circumstances} at */
function wordsFor(failure, { n = 0, slowing }) {
  if (failure === 'timeout') return slowing ? 'slow' : 'endless';
  if (failure === 'stack') return sizeOf(n) > SHALLOW ? 'deep' : 'bottomless';
  return failure;
}

/** Where no table can reach the limit, running out of anything has one cause: the approach.
 * @param {string} usual @param {Circumstances} at @returns {string | undefined} Its headline. */
function outgrown(usual, { n, exercise }) {
  if (!('needsPattern' in exercise)) return;
  const isLarge = n === undefined || sizeOf(n) > SHALLOW;
  if (usual === 'memory' && isLarge) return 'outgrewMemory';
  return { deep: 'outgrewStack', slow: 'slow', pace: 'pace' }[usual];
}

/** @param {string} name @param {Circumstances} at */
function adviceKey(name, { n = 0, exercise, isFirst }) {
  const isPastTable =
    'needsPattern' in exercise &&
    sizeOf(n) > SHALLOW &&
    ['bounds', 'exception', 'fault'].includes(name);
  if (isPastTable && !isFirst) return 'advice.large';
  if (exercise.mostPiles && name in CHECK_WORDS.pilesAdvice) return `pilesAdvice.${name}`;
  // The usual words speak of the answers before it.
  if (isFirst && (name === 'slow' || name === 'deep')) return `advice.${name}Alone`;
  return name in CHECK_WORDS.advice ? `advice.${name}` : undefined;
}

/**
 * @param {Reply} reply @param {Circumstances} circumstances
 * @returns {Omit<Report, 'checked'>}
 */
export function failureReport({ kind, ...reply }, circumstances) {
  const { n, exercise, functionName, source, seconds, cause } = circumstances;
  const { text = '', line } = { ...reply, ...cause };
  const failure = /** @type {Failure} */ (kind);
  const usual = wordsFor(failure, circumstances);
  const tooSlow = outgrown(usual, circumstances);
  const name = cause?.name ?? usual;
  const headline = tooSlow ?? (name in CHECK_WORDS.failure ? name : usual);
  const section = exercise.mostPiles && headline in CHECK_WORDS.list ? 'list' : 'failure';
  const advice = tooSlow ? 'advice.pattern' : adviceKey(name, circumstances);
  const facts = {
    where: where(n),
    got: text,
    count: seconds,
    functionName,
    limit: exercise.limit,
    ...cause?.facts,
  };
  return {
    verdict: tooSlow ? 'timeout' : (VERDICTS[failure] ?? 'crash'),
    failure,
    n,
    // An unclosed bracket is noticed only past the end.
    line: (source && line && Math.min(line, source.trimEnd().split('\n').length)) || undefined,
    headline: message(`${section}.${headline}`, facts),
    advice: advice ? message(advice, facts) : undefined,
    ...(failure === 'value' ? { got: text } : { error: text || undefined }),
  };
}
