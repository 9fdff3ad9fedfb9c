// Asks a solution its cases, over as many runs as it takes, and remembers what it answered.
import { wallClock } from './inbox.js';

/** @import { Exercise } from '../exercises/exercise.js' */
/** @import { Executable, Mode } from '../languages/language.js' */
/** @import { Answer, Case } from '../shapes/shape.js' */
/** @import { Reply } from './inbox.js' */

/**
 * @typedef {object} Settings
 * @property {Exercise} exercise
 * @property {(size: number) => number} secondsFor The time allowed for an n, or a largest pile.
 * @property {boolean} [isThorough] Asks the cases that are otherwise only for quick code.
 * @property {boolean} [countFirst] A whole program reads a count of 1 before its case.
 * @property {(input: Case, fraction: number) => void} [onCase] Hears some cases as they begin.
 *
 * @typedef {object} CaseResult
 * @property {Case} [input] Absent if the code failed to load.
 * @property {Reply} reply
 * @property {Answer} [answer] Absent if the code gave none.
 * @property {boolean} isRight
 * @property {number} allowed Seconds.
 *
 * @typedef {CaseResult & { input: Case }} AskedCase
 */

export const SECONDS_TO_START = 5;
const SECONDS_BETWEEN_PROGRESS = 0.05;

/** These failures say more about the size of a case than about its answer. @param {Reply} reply */
export const ranOut = ({ kind }) => ['timeout', 'memory', 'stack', 'flood', 'pace'].includes(kind);

/** A case as a harness reads it. @param {Case} input */
export const writeCase = (input) => [input].flat().join(' ');

export class CaseRunner {
  /** The last result of each case, by its text. @type {Map<string, AskedCase>} */
  #results = new Map();
  #progressAt = 0;
  /** What the first run said as it loaded. @type {Reply | undefined} */
  loaded;
  /** The time that all cases have taken so far. */
  seconds = 0;

  /** @param {Executable} executable @param {Mode} mode @param {Settings} settings */
  constructor(executable, mode, settings) {
    this.executable = executable;
    this.mode = mode;
    this.settings = settings;
    this.exercise = settings.exercise;
    this.truth = settings.exercise.truth();
  }

  /** In the order in which they were first asked. */
  get results() {
    return [...this.#results.values()];
  }

  get passed() {
    return this.results.filter(({ isRight }) => isRight);
  }

  /** @param {Case} input */
  resultOf(input) {
    return this.#results.get(`${input}`);
  }

  /** @param {Case} input */
  hasPassed(input) {
    return Boolean(this.resultOf(input)?.isRight);
  }

  /** A runner of the same code that remembers nothing, for questions that must not count. */
  offTheRecord() {
    return new CaseRunner(this.executable, this.mode, { ...this.settings, onCase: undefined });
  }

  /** @param {Case} input */
  #textOf(input) {
    if (this.mode === 'function') return writeCase(input);
    return `${this.settings.countFirst ? '1\n' : ''}${this.exercise.shape.programInput(input)}\n`;
  }

  /** @param {Case} input @param {number} fraction */
  #showProgress(input, fraction) {
    if (wallClock() < this.#progressAt) return;
    this.#progressAt = wallClock() + SECONDS_BETWEEN_PROGRESS;
    this.settings.onCase?.(input, fraction);
  }

  /** One run, which ends when the caller stops listening.
   * @param {Case[]} cases @returns {AsyncGenerator<CaseResult, void>} */
  async *ask(cases, secondsFor = this.settings.secondsFor) {
    if (!cases.length) return;
    const { shape, limit } = this.exercise;
    const texts = cases.map((input) => this.#textOf(input));
    const run = await this.executable.start(texts, this.mode);
    try {
      // A solution may fill its whole table as it loads.
      const toLoad = Math.max(this.settings.secondsFor(limit), SECONDS_TO_START);
      const loaded = await run.next(toLoad);
      this.loaded ??= loaded;
      if (loaded.kind !== 'ready') return yield { reply: loaded, allowed: toLoad, isRight: false };
      for (const [at, input] of cases.entries()) {
        this.#showProgress(input, at / cases.length);
        const allowed = secondsFor(shape.sizeOf(input));
        const { reply, answer } = shape.read(await run.next(allowed));
        const isRight = answer !== undefined && shape.isRight(this, input, answer);
        const result = { input, reply, answer, isRight, allowed };
        this.#results.set(`${input}`, result);
        this.seconds += reply.seconds;
        yield result;
      }
    } finally {
      run.stop();
    }
  }

  /** In a run of its own. @param {Case} input */
  async askOne(input) {
    const run = this.ask([input]);
    const { value } = await run.next();
    await run.return();
    return /** @type {CaseResult} */ (value);
  }

  /** @param {Case[]} cases @param {number} [seconds] Once these are spent, no more are asked. */
  async firstFailure(cases, seconds = Infinity) {
    const until = this.seconds + seconds;
    for await (const result of this.ask(cases)) {
      if (!result.isRight) return result;
      if (this.seconds > until) return;
    }
  }
}
