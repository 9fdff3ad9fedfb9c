// What a check found, as facts and messages that are yet to be worded.
import { explain } from '../game/explain.js';
import { hasSquareMoves } from '../game/rules.js';
import { minus } from '../text/numbers.js';
import { message } from '../text/speaker.js';
import { CHECK_WORDS } from './words.js';

/** @import { Rules } from '../lib/rules.js' */
/** @import { Message } from '../text/speaker.js' */
/** @import { Cause } from './causes.js' */
/** @import { Failure, Reply } from './inbox.js' */

/**
 * @typedef {object} Report
 * @property {'right' | 'wrong' | 'timeout' | 'crash' | 'invalid'} verdict
 * @property {number} checked The cases passed.
 * @property {Message} headline
 * @property {Failure} [failure] What stopped the code from giving a truth value.
 * @property {number | bigint} [n] The case that failed.
 * @property {boolean} [expected]
 * @property {boolean | string} [got]
 * @property {string} [diagnosis]
 * @property {Message} [reason] Why the right answer is what it is.
 * @property {Message} [advice]
 * @property {Message} [scope] What was and was not asked.
 * @property {Message[]} [notes]
 * @property {string} [error] In the words of the compiler or interpreter.
 * @property {number} [line]
 * @property {Map<number, boolean>} [answers] All that the code gave.
 * @property {{ label: Message, text: string }[]} [outputs] What it printed.
 *
 * @typedef {import('../game/explain.js').Solved<any>} Truth
 */

const MOVES_SPELLED_OUT = 5;
/** No recursion that ends is too deep for any stack up to here. */
export const SHALLOW = 100;

/** @param {number} [n] Absent while the code loads. */
const where = (n) => (n === undefined ? message('check.loading') : message('check.at', { n }));

/** @param {Reply} reply @param {number} [n] */
export const outputOf = ({ output }, n) => ({
  label: message('check.printed', { where: where(n) }),
  text: output,
});

/** @param {Truth} truth @param {number | bigint} n */
export function reasonFor(truth, n) {
  const { reasonKind, facts, moves } = explain(truth, n);
  if (reasonKind !== 'loses') return message(`reason.${reasonKind}`, facts);
  if (moves.length > MOVES_SPELLED_OUT)
    return message('reason.losesMany', { n, count: moves.length });
  const piles = moves.map((move) => message('reason.pile', { n: minus(n, move) }));
  return message('reason.loses', { n, moves, piles });
}

/** @param {string} diagnosis @param {Rules} rules @param {Truth} truth @param {number | bigint} n */
export function adviceOn(diagnosis, rules, truth, n) {
  const take = truth.legalMoves(n).at(-1) ?? 0;
  const name = diagnosis.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const isCousin = !hasSquareMoves(rules) && name in CHECK_WORDS.cousin;
  return message(`${isCousin ? 'cousin' : 'idea'}.${name}`, { n, take, left: minus(n, take) });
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
 * @property {number} [n] Absent if the code failed while loading.
 * @property {string} functionName
 * @property {string} source
 * @property {number} seconds The time allowed.
 * @property {boolean} slowing Whether earlier cases had begun to take time.
 * @property {Cause} [cause] What the source shows.
 */

/** The name of what is said of a failure. @param {Failure} failure @param {Circumstances} at */
function wordsFor(failure, { n = 0, slowing }) {
  if (failure === 'timeout') return slowing ? 'slow' : 'endless';
  if (failure === 'stack') return n > SHALLOW ? 'deep' : 'bottomless';
  return failure;
}

/**
 * @param {Reply} reply @param {Circumstances} circumstances
 * @returns {Omit<Report, 'checked'>}
 */
export function failureReport({ kind, ...reply }, circumstances) {
  const { n, functionName, source, seconds, cause } = circumstances;
  const { text = '', line } = { ...reply, ...cause };
  const failure = /** @type {Failure} */ (kind);
  const usual = wordsFor(failure, circumstances);
  const name = cause?.name ?? usual;
  const facts = { where: where(n), got: text, count: seconds, functionName, ...cause?.facts };
  return {
    verdict: VERDICTS[failure] ?? 'crash',
    failure,
    n,
    // An unclosed bracket is noticed only past the end.
    line: (source && line && Math.min(line, source.trimEnd().split('\n').length)) || undefined,
    headline: message(`failure.${name in CHECK_WORDS.failure ? name : usual}`, facts),
    advice: name in CHECK_WORDS.advice ? message(`advice.${name}`, facts) : undefined,
    ...(failure === 'value' ? { got: text } : { error: text || undefined }),
  };
}
