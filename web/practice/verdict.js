// A report as the result's panel shows it, with the ways on from it.
import { wordingOf } from '../../src/check/report/wording.js';
import { message } from '../../src/text/speaker.js';
import { linkToTask } from './chooser.js';
import { taskAfter, taskFor } from './course.js';
import { button, element, paragraph } from './dom.js';
import { grid } from './grid.js';
import { link, patternLink, reasonLink } from './links.js';
import { isPassed } from './passes.js';

/** @import { Case } from '../../src/check/shapes/shape.js' */
/** @typedef {Omit<import('../../src/check/report/report.js').Report, 'outputs'> & import('../../src/check/report/wording.js').Wording} Report */
/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */
/** @import { View } from './result.js' */

/**
 * @typedef {object} Setting
 * @property {Speaker} say
 * @property {Task} task
 * @property {string} language
 * @property {string} source
 * @property {(line: number) => void} goTo
 * @property {(task: Task) => void} open
 * @property {() => void} [watch] Watches the report's case, if that can be done.
 */

/** @param {import('../../src/check/report/report.js').Report} report @param {Task} task @returns {Report} */
export const withWords = (report, { exercise }) => ({ ...report, ...wordingOf(report, exercise) });

/** The cousin that `run.next` names. */
const COUSIN = { moves: [1, 3, 4], misere: false };

/** @param {Report} report */
const needsPattern = ({ advice }) => /^take-1-to-3/.test(`${advice?.key}`);

/** Why a case's right answer is what it is. @param {Speaker} say @param {Task} task @param {Case} input */
export function explanation(say, task, input) {
  const why = paragraph(say, task.exercise.shape.reasonFor(task.exercise.truth(), input));
  why.append(' ', reasonLink(say, task, input));
  return why;
}

/** @param {Setting} setting @param {Report} report */
function errorIn({ say, goTo }, { line, error }) {
  const place = line ? button(say('check.line', { line }), () => goTo(line)) : undefined;
  const words = error && element('code', {}, error);
  return (place || words) && element('p', { class: 'error' }, place, words);
}

/** @param {Setting} setting @param {Report} report */
function adviceIn({ say, task }, report) {
  const { advice, notes } = report;
  const box = advice && paragraph(say, advice, 'advice');
  if (needsPattern(report)) box?.append(' ', patternLink(say, task));
  return [box, ...notes.map((note) => paragraph(say, note))];
}

/** @param {Setting} setting @param {Report} report */
const outputsIn = ({ say }, { outputs = [] }) =>
  outputs
    .filter(({ text }) => text.trim())
    .flatMap(({ label, text }) => [
      element('h2', {}, say.text(label)),
      element('pre', { tabindex: '0' }, text),
    ]);

/** @param {Setting} setting */
const offerToWatch = ({ say, watch }) =>
  watch && element('p', { class: 'ways' }, button(say('run.watchThis'), watch));

/** @param {Setting} setting */
function waysOn({ say, task, language, open }) {
  const next = taskAfter(task, isPassed);
  if (!next) {
    const cousin = taskFor(COUSIN);
    const way = linkToTask({ task: cousin, language }, open, say('run.next'));
    return element('p', { class: 'ways' }, say('run.allPassed'), !isPassed(cousin) && way);
  }
  const title = say('run.nextExercise', { title: message(next.title) });
  return element(
    'p',
    { class: 'ways' },
    next.lesson && next.lesson !== task.lesson && link(next.lesson, say('run.nextLesson')),
    linkToTask({ task: next, language }, open, title),
  );
}

/** @param {Setting} setting @param {Report} report @returns {View} */
export function checkView(setting, report) {
  const { say, task, source } = setting;
  const { verdict, headline, input: n, reason, scope } = report;
  return {
    state: verdict,
    headline,
    source,
    parts: [
      errorIn(setting, report),
      scope && paragraph(say, scope, 'aside'),
      reason && explanation(say, task, /** @type {Case} */ (n)),
      verdict === 'right' && waysOn(setting),
      ...adviceIn(setting, report),
      offerToWatch(setting),
      ...outputsIn(setting, report),
      // A pattern shows among the small piles, and not beside the one that failed.
      grid(say, task.exercise, needsPattern(report) ? { ...report, input: 0 } : report),
    ],
  };
}

/** One case is no pass, even when it is right. @param {Report} report */
export const stateOfRun = ({ verdict }) => (verdict === 'right' ? 'ran' : verdict);

/** @param {Setting} setting @param {Report} report @param {Case} input @returns {View} */
export function runView(setting, report, input) {
  const { say, task, source } = setting;
  const { verdict, headline, got } = report;
  const outputs = outputsIn(setting, report);
  /** @param {string} key @param {boolean | string} [answer] */
  const row = (key, answer) =>
    element(
      'div',
      {},
      element('dt', {}, say(key)),
      element(
        'dd',
        {},
        answer === undefined ? say('grid.unanswered') : element('code', {}, `${answer}`),
      ),
    );
  return {
    state: stateOfRun(report),
    headline,
    source,
    parts: [
      errorIn(setting, report),
      verdict !== 'invalid' &&
        element(
          'dl',
          { class: 'answers' },
          row('run.yours', got),
          row('run.truth', task.exercise.truth().isWinning(input)),
        ),
      verdict !== 'invalid' && explanation(say, task, input),
      ...adviceIn(setting, report),
      offerToWatch(setting),
      ...outputs,
      verdict === 'right' && paragraph(say, message('run.oneCase'), 'aside'),
    ],
  };
}
