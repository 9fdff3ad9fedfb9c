// Quiz: the learner decides piles one at a time, upward from n or from a set list.
import { playersAfter } from '../../../game/explain.js';
import { limitOf } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { largestPile, tooLarge } from '../../attributes/problems.js';
import { writeEntries } from '../../attributes/write.js';
import { DECIDED, lookOf, marksFor } from '../../drawing/picture.js';
import { outcomesUpTo } from '../../work/needs.js';
import { endPast, lastAround, limitNear, readableColumns } from '../grid.js';
import { attributes, isSealed } from './attributes.js';
import { askedAt, besideTheRight, faultOf, mark, markAll } from './marking.js';
import { saving } from './saving.js';
import * as words from './words.js';
import { worksheet } from './worksheet.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Attributes } from '../../attributes/kinds.js' */
/** @import { Grid, Picture } from '../../drawing/picture.js' */
/** @import { Answer, Emit } from '../../events.js' */
/** @import { Actions, Circumstances, Mode, Reaction } from '../mode.js' */
/** @import { Entry, Settings } from './attributes.js' */

/** @typedef {ReturnType<typeof sceneOf>} QuizScene */
/** @typedef {{ isHandingIn: boolean }} HandingIn */

// Positions solved at a time, so that each answer need not solve again.
const STRIDE = 1000;
// For a reader who comes from another mode, whose n is no place to start.
const FIRST_QUIZ = '0-29';
const players = playersAfter(0);

/** Without a limit that was meant for exploring. @param {Settings} settings @param {number} pile */
const near = (settings, pile) => ({ ...settings, limit: limitNear(settings, pile) });

/** Set questions need whole rows up to the largest, and an open quiz some room to go on.
 * @param {Settings} settings */
function lastCell(settings) {
  const { positions, n, answers, columns } = settings;
  const pile = positions ? Math.max(...positions) : n;
  const last = positions
    ? (endPast(near(settings, pile), pile) ?? pile - (pile % columns) + columns - 1)
    : Math.max(lastAround(near(settings, n), n), n + (answers?.length ?? 0) - 1);
  return Math.min(last, largestPile(settings));
}

/** How far the answers are needed. @param {Settings} settings */
function sizeOf(settings) {
  const { positions, n, answers } = settings;
  if (positions) return Math.max(...positions);
  const reached = Math.min(n + (answers?.length ?? 0), lastCell(settings));
  return Math.max(
    reached,
    Math.min(Math.ceil(reached / STRIDE) * STRIDE, limitOf('solve', settings)),
  );
}

/** @param {Settings} settings @param {{ table: Outcomes }} data */
function sceneOf(settings, { table }) {
  const marked = markAll(table, settings, sizeOf(settings));
  const last = lastCell(settings);
  const count = marked.answers.length;
  // An entry that is no answer leaves the quiz unfinished.
  const sealed = isSealed({ ...settings, answers: marked.entries });
  const at = sealed && settings.question ? Math.min(settings.question - 1, count) : count;
  const next = askedAt(settings, at) ?? Number.POSITIVE_INFINITY;
  const asking = next <= last ? next : undefined;
  return {
    ...marked,
    settings,
    table,
    last,
    at,
    asking,
    isSealed: sealed,
    isFinished: Boolean(settings.positions) && asking === undefined && !sealed,
    players,
    moves: asking === undefined ? [] : table.legalMoves(asking),
    score: { right: marked.answers.filter(({ correct }) => correct).length, count },
  };
}

/** @param {QuizScene} scene */
function headline({ asking, settings, score, isSealed }) {
  if (asking !== undefined) return message('quiz.question', { ...players, n: asking });
  if (isSealed) return message('quiz.allAnswered');
  return settings.positions ? message('quiz.finished', score) : message('quiz.full');
}

/** The cells below the question are filled in, but for those that are yet to be asked.
 * @param {QuizScene} scene @returns {Picture} */
export function picture(scene) {
  const { settings, table, last, asking, answers, moves, score, isFinished } = scene;
  const selected = asking ?? answers.at(-1)?.position ?? last;
  if (scene.isSealed)
    return { grid: { last, selected, marksIn: () => [], look: () => lookOf(null) }, legend: [] };
  const results = new Map(answers.map(({ position, correct }) => [position, correct]));
  const marked = settings.hide?.includes('marks') ? [] : moves;
  const toCome = new Set(settings.positions?.slice(answers.length));
  const firstUnknown = asking ?? Math.max(...(settings.positions ?? [last])) + 1;
  /** @type {Grid['look']} */
  const look = (at) =>
    lookOf(!toCome.has(at) && (at < firstUnknown || results.has(at)) ? table.isWinning(at) : null);
  /** @type {Grid['marksIn']} */
  const marksIn = (first, end) => {
    const marks = new Map(marksFor(asking ?? 0, marked)(first, end));
    for (const [at, good] of results)
      if (at >= first && at <= end && !marks.has(at))
        marks.set(at, { label: good ? '✓' : '✗', good, ringless: true });
    return [...marks];
  };
  /** @type {Picture['legend']} */
  const legend = firstUnknown || answers.length ? [...DECIDED] : [];
  if (marked.length) legend.push('marked');
  return {
    grid: { last, marksIn, selected, look },
    legend,
    notes: [
      ...(settings.learner ? [message('quiz.whose', { learner: settings.learner })] : []),
      ...(answers.length ? [message('quiz.score', score)] : []),
      ...(isFinished ? answers : []).map((given) =>
        message('quiz.line', besideTheRight(table, given)),
      ),
    ],
  };
}

/** @param {Answer} detail @returns {Emit} */
const answered = (detail) => ({ type: 'emit', name: 'answer', detail });

/** @param {Answer[]} answers @returns {Emit} */
function finished(answers) {
  const correct = answers.filter((given) => given.correct).length;
  return { type: 'emit', name: 'finish', detail: { correct, total: answers.length, answers } };
}

/** `question` is left out where the answers already tell it.
 * @param {Settings} settings @param {number} at @param {number} count Of the answers. */
const turnedTo = ({ positions }, at, count) => ({
  question: at === count && count !== positions?.length ? null : String(at + 1),
  from: null,
});

/** @param {QuizScene} scene @param {Entry} entry @param {Circumstances} circumstances
 * @returns {Reaction} */
function answer(scene, entry, { saved }) {
  const { settings, table, asking, at, answers } = scene;
  const refusal = faultOf(table, asking, entry);
  if (asking === undefined || refusal)
    return { refusal: asking === undefined ? message('quiz.over') : refusal };
  const entries = Object.assign([...scene.entries], { [at]: entry });
  const isComplete = entries.length === settings.positions?.length;
  const changes = {
    answers: writeEntries(entries),
    from: null,
    cleared: null,
    // New answers do not go under the name of a link that the reader started again from.
    ...(settings.cleared && saved?.own && { learner: saved.own.learner }),
  };
  // The page hears nothing yet, since an event says whether the answer is right.
  if (scene.isSealed) {
    const to = isComplete ? entries.length : at + 1;
    return { changes: { ...changes, ...turnedTo(settings, to, entries.length) } };
  }
  const latest = mark(table, asking, entry);
  const emits = [answered(latest), ...(isComplete ? [finished([...answers, latest])] : [])];
  return { changes, emits };
}

/** @param {Settings} settings */
function conflictIn(settings) {
  const { positions, reveal } = settings;
  if (positions || reveal === 'each')
    return tooLarge('positions', Math.max(0, ...(positions ?? [])), settings);
  const remedies = [{ label: message('quiz.markEach'), changes: { reveal: null } }];
  return { name: 'positions', said: message('quiz.needsPositions'), remedies };
}

/** @param {Settings} settings @param {Attributes} attributes */
const enter = (settings, { positions, answers }) => ({
  ...readableColumns(settings),
  positions: positions ?? (answers ? null : FIRST_QUIZ),
});

/** @satisfies {Actions<QuizScene, HandingIn>} */
const actions = {
  take: answer,
  more: ({ settings, last }) => ({
    changes: { extent: String(lastAround(near(settings, settings.n), last + 1)) },
  }),
  turn: ({ settings, answers, isSealed }, /** @type {number} */ to) =>
    isSealed && to >= 0 && to <= answers.length
      ? { changes: turnedTo(settings, to, answers.length) }
      : {},
  finish: ({ answers, asking, isSealed }) =>
    isSealed && asking === undefined
      ? { changes: { question: null }, emits: [...answers.map(answered), finished(answers)] }
      : {},
  sign: (_scene, /** @type {string} */ learner) => ({
    changes: { learner: learner || null },
    transient: true,
    passing: { isHandingIn: true },
  }),
  restart: ({ entries }) => ({
    changes: { answers: null, question: null, from: null, cleared: writeEntries(entries) },
  }),
  restore: ({ settings }) => ({
    changes: { answers: writeEntries(settings.cleared ?? []), cleared: null },
  }),
};

/** @satisfies {Mode<QuizScene, typeof actions, HandingIn>} */
export const quiz = {
  attributes,
  words,
  passing: { isHandingIn: false },
  defaultN: 0,
  enter,
  keepsGame: true,
  saving,
  conflictIn,
  lastCell,
  plan: (settings) => ({ table: outcomesUpTo(settings, sizeOf(settings)) }),
  scene: sceneOf,
  headline,
  picture,
  worksheet,
  typable: ({ moves }) => moves,
  actions,
  keys: ({ asking, settings, at, isSealed }) => ({
    l: ['take', 'L'],
    w: ['take', 'W'],
    ...(isSealed && {
      ArrowLeft: /** @type {['turn', number]} */ (['turn', at - 1]),
      ArrowRight: /** @type {['turn', number]} */ (['turn', at + 1]),
    }),
    ...(asking === undefined &&
      !settings.positions && { Enter: /** @type {['more']} */ (['more']) }),
  }),
};
