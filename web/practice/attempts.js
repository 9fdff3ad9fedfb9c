// Check, Run and Watch. One goes on at a time, and Stop ends it.
import { check, runOne } from '../../src/check/check.js';
import { secondsIn, solutionIn } from '../../src/check/hosts/page/index.js';
import { Unavailable } from '../../src/check/hosts/page/unavailable.js';
import { where } from '../../src/check/report/wording.js';
import { message } from '../../src/text/speaker.js';
import { byId } from './dom.js';
import { LANGUAGES } from './languages.js';
import { busy, loading, noLanguage, noWorker, stopped } from './notices.js';
import { recordPass } from './passes.js';
import { foldStatement } from './statement.js';
import { thisTab } from './storage.js';
import { checkView, runView, withWords } from './verdict.js';
import { canWatch, LARGEST_WATCHED, record } from './watch/index.js';
import { watchView } from './watching.js';

/** @import { Solution } from '../../src/check/languages/language.js' */
/** @import { Report } from '../../src/check/report/report.js' */
/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @import { Place } from './address.js' */
/** @import { Editor } from './editor.js' */
/** @import { Field } from './field.js' */
/** @import { Result, View } from './result.js' */
/** @import { Setting } from './verdict.js' */

/**
 * @typedef {object} Page
 * @property {Speaker} say
 * @property {Editor} editor
 * @property {Field} field
 * @property {Result} result
 * @property {(place: Place) => void} go
 * @property {() => void} onPass
 *
 * @typedef {object} Attempt
 * @property {Setting} setting
 * @property {Solution} solution
 * @property {{ signal: AbortSignal }} job
 * @property {(view: View) => void} show Unless it has been stopped.
 */

export const WATCHED_LANGUAGE = 'python';

export class Attempts {
  #page;
  /** @type {AbortController | undefined} */
  #current;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
  }

  /** The mark of an attempt outlasts the page only if the browser ended it. */
  static get wasInterrupted() {
    return Boolean(thisTab.get('checking'));
  }

  /** Abandons the one in hand, if there is one. @param {AbortController} [next] */
  abandon(next) {
    this.#current?.abort();
    this.#current = next;
    thisTab.set('checking', next ? 'yes' : '');
    if (!next && document.activeElement === byId('stop')) byId('check').focus();
    byId('stop').disabled = !next;
  }

  stop() {
    if (!this.#current) return;
    this.abandon();
    this.#page.result.show(stopped());
  }

  /** @param {Place} place */
  check(place) {
    const { say, field, onPass } = this.#page;
    const [{ exercise }, secondsFor] = [place.task, secondsIn(LANGUAGES[place.language])];
    const headline = message('run.checking');
    return this.#attempt(place, headline, async ({ setting, solution, job, show }) => {
      const report = await check(solution, {
        exercise,
        secondsFor,
        onCase: (n, fraction) => show(busy(say, headline, fraction, where(exercise, n))),
      });
      job.signal.throwIfAborted();
      if (report.input !== undefined) field.set(report.input);
      if (report.verdict === 'right') {
        recordPass(place.task);
        onPass();
      }
      return checkView(this.#following(setting, report), withWords(report, place.task));
    });
  }

  /** @param {Place} place */
  run(place) {
    const [{ exercise }, secondsFor] = [place.task, secondsIn(LANGUAGES[place.language])];
    const input = this.#page.field.read(place.task);
    if (input === undefined) return;
    return this.#attempt(place, message('run.running'), async ({ setting, solution, job }) => {
      const report = await runOne(solution, { exercise, secondsFor }, input);
      job.signal.throwIfAborted();
      return runView(this.#following(setting, report), withWords(report, place.task), input);
    });
  }

  /** @param {Place} place */
  watch(place) {
    const { field, editor } = this.#page;
    const { exercise } = place.task;
    const input = field.read(place.task);
    if (input === undefined) return;
    if (!canWatch(exercise, input))
      return field.refuse(message('practice.watchSmaller', { limit: LARGEST_WATCHED }));
    return this.#attempt(
      place,
      message('run.running'),
      async ({ setting, solution, job }) => {
        const { source } = setting;
        const recording = await record(solution, exercise, input);
        job.signal.throwIfAborted();
        return watchView(setting, recording, input, (line) => editor.light(line, source));
      },
      true,
    );
  }

  /** Marks a report's line, and offers to watch its case. @param {Setting} setting @param {Report} report */
  #following(setting, { verdict, input, line }) {
    const { task, language, source } = setting;
    this.#page.editor.mark(line, source);
    if (verdict === 'right' || language !== WATCHED_LANGUAGE) return setting;
    if (input === undefined || !canWatch(task.exercise, input)) return setting;
    const watch = () => {
      this.#page.field.set(input);
      // The button that was pressed is about to go.
      byId('watch').focus({ preventScroll: true });
      this.watch({ task, language });
    };
    return { ...setting, watch };
  }

  /** @param {Place} place @param {Message} headline @param {(attempt: Attempt) => Promise<View>} work */
  async #attempt(place, headline, work, isWatched = false) {
    const { say, editor, result, go } = this.#page;
    const controller = new AbortController();
    const { signal } = controller;
    const source = editor.text;
    /** @param {View} view */
    const show = (view) => void (signal.aborted || result.show(view));
    const language = LANGUAGES[place.language];
    /** @type {import('../../src/check/hosts/page/index.js').Job} */
    const job = {
      isWatched,
      signal,
      onLoading(bytes, total) {
        show(loading(say, language, bytes, total));
        if (!bytes) result.bringIntoView();
      },
      onCompiling: () => show(busy(say, message('run.compiling'))),
    };
    /** @type {Setting} */
    const setting = {
      ...place,
      say,
      source,
      goTo: (line) => editor.goTo(line),
      open: (task) => go({ ...place, task }),
    };
    this.abandon(controller);
    editor.mark();
    foldStatement();
    show(busy(say, headline));
    show(
      await solutionIn(language, source, place.task.exercise, job)
        .then((solution) => work({ setting, solution, job, show }))
        .catch((error) => this.#obstacle(place, error)),
    );
    if (signal.aborted) return;
    this.abandon();
    if (editor.text === source) result.bringIntoView();
  }

  /** @param {Place} place @param {unknown} error */
  async #obstacle(place, error) {
    const { say, editor, go } = this.#page;
    if (!(error instanceof Unavailable)) return noWorker(say, error);
    return noLanguage(say, LANGUAGES[place.language], error, () => {
      go({ ...place, language: 'javascript' });
      editor.goTo(2);
    });
  }
}
