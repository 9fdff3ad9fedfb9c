// Asks a solution its cases, over as many runs as it takes, and remembers what it answered.
import { ASKING } from './cases.js';
import { sizeOf, writeCase } from './input.js';

/** @import { Reply } from './inbox.js' */
/** @import { Case } from './input.js' */
/** @import { Exam, Solution } from './judge.js' */

/**
 * @typedef {object} Asked
 * @property {Case} [n] Absent if the code failed to load.
 * @property {Reply} reply
 * @property {number} allowed Seconds.
 * @property {boolean} isRight
 */

export const SECONDS_TO_START = 5;
/** Slower code gets more spare time, by `perRequired`, so as to be asked nearly as much. While
 * its pace promises to answer every spare case within `toFinish`, it goes on. */
const SPARE_SECONDS = { least: 1.8, perRequired: 6, most: 4, toFinish: 10 };
const SECONDS_BETWEEN_PROGRESS = 0.02;

/** @param {Exam} exam @param {number} required The seconds that those cases took.
 * @param {number} share Of the rest. */
function spareSeconds({ spareScale = 1 }, required, share) {
  const { least, perRequired, most, toFinish } = SPARE_SECONDS;
  const earned = spareScale * Math.max(least, required * perRequired);
  return Math.max(Math.min(earned, most), share * toFinish);
}

/** @param {Reply} reply */
export const isAnswer = ({ kind }) => kind === 'true' || kind === 'false';

/** These say more of the size of a case, or of those before it, than of its n. @param {Reply} reply */
export const ranOut = ({ kind }) => ['timeout', 'memory', 'stack', 'flood', 'pace'].includes(kind);

/** A list is known by its text. @param {Case} input */
const keyOf = (input) => (Array.isArray(input) ? writeCase(input) : input);

export class Inquiry {
  /** The last truth value given for each case, by its key. @type {Map<any, boolean>} */
  answers = new Map();
  /** @type {Set<number | string>} */
  passed = new Set();
  /** What the first run said as it loaded. @type {Reply | undefined} */
  loaded;
  /** @type {Asked | undefined} */
  first;
  /** The time of the cases so far: the quickest, the slowest and all together. */
  seconds = { least: Infinity, most: 0, total: 0 };
  #furthest = 0;

  /** @param {Solution} solution @param {'function' | 'program'} mode @param {Exam} exam */
  constructor(solution, mode, exam) {
    this.solution = solution;
    this.mode = mode;
    this.exam = exam;
    const { exercise } = exam;
    this.truth = exercise.truth();
    const { small, overhead } = ASKING[mode];
    this.asking = { small: exercise.mostPiles ? small : Math.min(small, exercise.limit), overhead };
  }

  /** Every n from 1 to this has passed. */
  get unbroken() {
    let n = 0;
    while (this.passed.has(n + 1)) n++;
    return n;
  }

  /** @param {Case} input @param {Reply} reply */
  #record(input, reply) {
    const n = keyOf(input);
    const isRight = reply.kind === `${this.truth.isWinning(input)}`;
    if (isAnswer(reply)) this.answers.set(n, reply.kind === 'true');
    if (!isRight) this.passed.delete(n);
    else {
      const { least, most, total } = this.seconds;
      this.passed.add(n);
      this.seconds = {
        least: Math.min(least, reply.seconds),
        most: Math.max(most, reply.seconds),
        total: total + reply.seconds,
      };
    }
    return isRight;
  }

  /** One run, which ends when the caller stops listening.
   * @param {Case[]} cases @returns {AsyncGenerator<Asked>} */
  async *ask(cases, secondsFor = this.exam.secondsFor) {
    if (!cases.length) return;
    const run = await this.solution.start(cases, this.mode);
    try {
      // A solution may fill its whole table as it loads.
      const toLoad = Math.max(this.exam.secondsFor(this.exam.exercise.limit), SECONDS_TO_START);
      const loaded = await run.next(toLoad);
      this.loaded ??= loaded;
      if (loaded.kind !== 'ready') return yield { reply: loaded, allowed: toLoad, isRight: false };
      for (const n of cases) {
        const allowed = secondsFor(sizeOf(n));
        const reply = await run.next(allowed);
        const asked = { n, reply, allowed, isRight: this.#record(n, reply) };
        this.first ??= asked;
        yield asked;
      }
    } finally {
      run.stop();
    }
  }

  /** In a run of its own. @param {Case} input @returns {Promise<Asked>} */
  async askOne(input) {
    const run = this.ask([input]);
    const { value } = await run.next();
    await run.return(undefined);
    return value;
  }

  /**
   * Asks all of `required`, and as many of `spare` as there is time for.
   * @param {Case[]} required @param {Case[]} [spare]
   * @returns {Promise<Asked | undefined>}
   */
  async firstFailure(required, spare = []) {
    const cases = [...required, ...spare];
    let [done, onRequired, spent, shown] = [0, 0, 0, 0];
    const showNext = () => this.exam.onCase?.(cases[done], this.#fractionAt(cases[done]));
    /** @type {Asked | undefined} */
    let failure;
    if (cases.length) showNext();
    for await (const asked of this.ask(cases)) {
      if (!asked.isRight) failure = asked;
      if (failure || ++done === cases.length) break;
      if (done <= required.length) onRequired += asked.reply.seconds;
      else {
        spent += asked.reply.seconds;
        const share = (done - required.length) / spare.length;
        if (spent > spareSeconds(this.exam, onRequired, share)) break;
        if (spent - shown < SECONDS_BETWEEN_PROGRESS) continue;
        shown = spent;
      }
      showNext();
    }
    // A judge asks far fewer cases, so memory that each one leaks is no fault.
    const isWorn = failure?.n && done >= required.length && ranOut(failure.reply);
    return isWorn ? this.firstFailure([cases[done]]) : failure;
  }

  /** The required cases ascend, and the large ones take the time. @param {Case} input */
  #fractionAt(input) {
    this.#furthest = Math.max(this.#furthest, sizeOf(input));
    return this.#furthest / this.exam.exercise.limit;
  }
}
