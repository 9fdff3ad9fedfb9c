// The teaching algorithms, as the C ran them.
import { gameUpTo, shortened } from './game.js';
import { checkRules, checkSize, dependsOnPile, limitOf, RULE_OPTIONS } from './rules.js';
import { runAtOnce } from './slices.js';
import { checkName, checkOptions } from './validate.js';
import { Status, withGame } from './wasm.js';

/** @import { Game } from './game.js' */
/** @import { AnyRules, RuleOptions } from './rules.js' */
/** @import { Work } from './slices.js' */
/** @import { Job } from './wasm.js' */

/**
 * @typedef {'bottom-up' | 'memo' | 'sieve' | 'brute-force' | 'recursion' | 'mex'} Algorithm
 * @typedef {RuleOptions & { algorithm?: Algorithm }} TraceOptions The default is `'bottom-up'`.
 *
 * @typedef {object} Step
 * @property {'visit' | 'probe' | 'mark' | 'cached' | 'decide'} kind Work on `position` begins; the
 *   position `move` below it is looked at; the one `move` above it is marked as winning; its
 *   outcome is read from the cache; or its outcome is final.
 * @property {number} position
 * @property {number | null} move The move probed or marked. In a `decide` step, one that wins.
 * @property {number} depth How many calls are waiting on this one; 0 in a loop.
 * @property {boolean | null} winning The outcome of `position`, if it is known by now.
 * @property {number | null} [value] Only in `mex`: the nim value that is reached, or decided.
 */

// Each in the order of its enum in C.
/** @type {readonly Algorithm[]} */
export const ALGORITHMS = ['bottom-up', 'memo', 'sieve', 'brute-force', 'recursion', 'mex'];
/** @type {Step['kind'][]} */
const KINDS = ['visit', 'probe', 'mark', 'cached', 'decide'];
const OUTCOMES = [null, false, true];

const STEP_SIZE = 6;
const MAX_STEPS = 200_000;
const STEPS_AT_ONCE = 5000;

/** A run that is too long or too deep. */
export class TooLargeError extends RangeError {
  /** @param {string} problem @param {boolean} tooDeep @param {number} [workingSize] */
  constructor(problem, tooDeep, workingSize) {
    super(workingSize === undefined ? problem : `${problem}; n = ${workingSize} would work`);
    this.workingSize = workingSize ?? 0;
    this.tooDeep = tooDeep;
  }
}

/**
 * What is wanted of an algorithm's run.
 * @template Result
 * @typedef {object} Goal
 * @property {(job: Job, algorithm: number) => number} advance Does a slice, and gives the status.
 * @property {(job: Job, algorithm: Algorithm) => Work<Result>} read
 * @property {string} tooLong
 */

/** @type {Goal<Step[]>} */
const STEPS = {
  advance: (job, algorithm) => job.run('trace', algorithm, MAX_STEPS),
  *read(job, algorithm) {
    const fields = yield* job.copy('steps');
    const steps = [];
    for (let at = 0; at < fields.length; at += STEP_SIZE) {
      if (steps.length % STEPS_AT_ONCE === 0) yield at / fields.length;
      /** @type {Step} */
      const step = {
        kind: KINDS[fields[at]],
        position: fields[at + 1],
        move: fields[at + 2] || null,
        depth: fields[at + 3],
        winning: OUTCOMES[fields[at + 4]],
      };
      if (algorithm === 'mex') step.value = step.kind === 'visit' ? null : fields[at + 5];
      steps.push(step);
    }
    return steps;
  },
  tooLong: `takes more than the limit of ${MAX_STEPS} steps`,
};

/** @type {Goal<number>} */
const COUNT = {
  advance: (job, algorithm) => job.run('countProbes', algorithm),
  *read(job) {
    yield 1;
    return job.number('probes');
  },
  tooLong: 'makes 2^53 probes or more, too many to count exactly',
};

/**
 * Runs an algorithm to its end, and gives the status.
 * @param {Job} job @param {Algorithm} algorithm @param {Goal<unknown>} goal
 * @returns {Work<number>}
 */
function* attempt(job, algorithm, goal) {
  for (;;) {
    const status = goal.advance(job, ALGORITHMS.indexOf(algorithm));
    yield;
    if (status !== Status.more) return status;
  }
}

/**
 * A size below `failing` that works, and whose successor does not.
 * @param {number} failing @param {Algorithm} algorithm @param {Game} game
 * @param {Goal<unknown>} goal
 * @returns {Work<number>}
 */
function* workingSize(failing, algorithm, game, goal) {
  let working = 0;
  while (failing - working > 1) {
    const middle = Math.floor((working + failing) / 2);
    const status = yield* withGame(middle, shortened(game, middle), (job) =>
      attempt(job, algorithm, goal),
    );
    if (status === Status.done) working = middle;
    else failing = middle;
  }
  return working;
}

/**
 * @template Result
 * @param {number} n @param {Algorithm} algorithm @param {Game} game @param {Goal<Result>} goal
 * @returns {Work<Result>}
 */
function* running(n, algorithm, game, goal) {
  const { status, result } = yield* withGame(n, game, function* (job) {
    const status = yield* attempt(job, algorithm, goal);
    return {
      status,
      result: status === Status.done ? yield* goal.read(job, algorithm) : undefined,
    };
  });
  if (result !== undefined) return result;
  const tooDeep = status === Status.tooDeep;
  const problem = tooDeep ? 'recurses deeper than the limit of 2000 calls' : goal.tooLong;
  throw new TooLargeError(`${algorithm} at n = ${n} ${problem}`, tooDeep);
}

/**
 * `running`, whose refusal gives a size that works. Finding one takes some twenty more runs.
 * @template Result
 * @param {number} n @param {Algorithm} algorithm @param {AnyRules} rules @param {Goal<Result>} goal
 * @returns {Work<Result>}
 */
function* runningOrAdvising(n, algorithm, rules, goal) {
  const limit = limitOf('trace', rules);
  const isPast = goal === STEPS && Number.isInteger(n) && n > limit;
  const size = isPast ? limit : checkSize(n, 'trace', rules);
  const game = yield* gameUpTo(size, rules);
  try {
    if (isPast)
      throw new TooLargeError(`${algorithm} at n = ${n} is past the limit of ${limit}`, false);
    return yield* running(size, algorithm, game, goal);
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    const working = yield* workingSize(Math.min(n, limit + 1), algorithm, game, goal);
    throw new TooLargeError(error.message, error.tooDeep, working);
  }
}

/** Whether an algorithm has a meaning under some rules. The work below needs one that has.
 * @param {Algorithm} algorithm @param {AnyRules} rules */
export const suits = (algorithm, rules) =>
  !(algorithm === 'sieve' && dependsOnPile(rules)) && !(algorithm === 'mex' && rules.misere);

/** @type {Partial<Record<Algorithm, string>>} */
const UNSUITED = {
  sieve:
    'The sieve marks ahead with the same moves from every pile, and these moves depend on the pile',
  mex: 'mex needs normal play: nim values do not decide misere games',
};

/** `trace` as work. @param {number} n @param {Algorithm} algorithm @param {AnyRules} rules */
export const tracing = (n, algorithm, rules) => runningOrAdvising(n, algorithm, rules, STEPS);

/** `countProbes` as work, but its refusal does not search for a `workingSize` above 0.
 * @param {number} n @param {Algorithm} algorithm @param {AnyRules} rules @returns {Work<number>} */
export function* counting(n, algorithm, rules) {
  const game = yield* gameUpTo(checkSize(n, 'trace', rules), rules);
  return yield* running(n, algorithm, game, COUNT);
}

/** @param {TraceOptions} options @returns {[Algorithm, AnyRules]} */
function checkTraceOptions(options) {
  checkOptions(options, ['algorithm', ...RULE_OPTIONS]);
  const { algorithm: given = 'bottom-up' } = options;
  const [algorithm, rules] = [checkName('algorithm', given, ALGORITHMS), checkRules(options)];
  if (!suits(algorithm, rules)) throw new RangeError(UNSUITED[algorithm]);
  return [algorithm, rules];
}

/** Every step that an algorithm takes to decide position n.
 * @param {number} n @param {TraceOptions} [options] */
export const trace = (n, options = {}) => runAtOnce(tracing(n, ...checkTraceOptions(options)));

/** How many moves an algorithm looks at to decide position n.
 * @param {number} n @param {TraceOptions} [options] */
export const countProbes = (n, options = {}) =>
  runAtOnce(runningOrAdvising(n, ...checkTraceOptions(options), COUNT));
