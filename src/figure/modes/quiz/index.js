// Quiz: the learner decides piles one at a time, upward from n or from a set list.
import { playersAfter } from '../../../game/explain.js';
import { limitOf } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { largestPile, tooLarge } from '../../attributes/problems.js';
import { writeEntries } from '../../attributes/write.js';
import { DECIDED, lookOf, marksFor } from '../../drawing/picture.js';
import { outcomesUpTo } from '../../work/needs.js';
import { endPast, lastAround, limitNear, readableColumns } from '../grid.js';
import { attributes } from './attributes.js';
import { arrive, kept } from './hand-in.js';
import { askedAt, besideTheRight, faultOf, mark, markAll } from './marking.js';
import * as words from './words.js';
import { isWorksheet, worksheet } from './worksheet.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Attributes } from '../../attributes/kinds.js' */
/** @import { Grid, Picture } from '../../drawing/picture.js' */
/** @import { Emit } from '../../events.js' */
/** @import { Actions, Mode, Reaction } from '../mode.js' */
/** @import { Entry, Settings } from './attributes.js' */

/** @typedef {ReturnType<typeof sceneOf>} QuizScene */
/** @typedef {{ cleared: string }} Undoing The answers that starting again took away. */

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
  const next = askedAt(settings, marked.answers.length) ?? Number.POSITIVE_INFINITY;
  const asking = next <= last ? next : undefined;
  return {
    ...marked,
    settings,
    table,
    last,
    asking,
    isFinished: Boolean(settings.positions) && asking === undefined,
    players,
    moves: asking === undefined ? [] : table.legalMoves(asking),
    score: {
      right: marked.answers.filter(({ correct }) => correct).length,
      count: marked.answers.length,
    },
  };
}

/** @param {QuizScene} scene */
function headline({ asking, settings, score }) {
  if (asking !== undefined) return message('quiz.question', { ...players, n: asking });
  return settings.positions ? message('quiz.finished', score) : message('quiz.full');
}

/** The cells below the question are filled in, but for those that are yet to be asked.
 * @param {QuizScene} scene @returns {Picture} */
export function picture({ settings, table, last, asking, answers, moves, score, isFinished }) {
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
    grid: { last, marksIn, selected: asking ?? answers.at(-1)?.position ?? last, look },
    legend,
    notes: [
      ...(answers.length ? [message('quiz.score', score)] : []),
      ...(isFinished ? answers : []).map((given) =>
        message('quiz.line', besideTheRight(table, given)),
      ),
    ],
  };
}

/** @param {QuizScene} scene @param {Entry} entry @returns {Reaction} */
function answer({ settings, table, asking, entries, answers }, entry) {
  const refusal = faultOf(table, asking, entry);
  if (asking === undefined || refusal)
    return { refusal: asking === undefined ? message('quiz.over') : refusal };
  const latest = mark(table, asking, entry);
  /** @type {Emit[]} */
  const emits = [{ type: 'emit', name: 'answer', detail: latest }];
  const all = [...answers, latest];
  if (all.length === settings.positions?.length) {
    const correct = all.filter((given) => given.correct).length;
    emits.push({
      type: 'emit',
      name: 'finish',
      detail: { correct, total: all.length, answers: all },
    });
  }
  return { changes: { answers: writeEntries([...entries, entry]), from: null }, emits };
}

/** @param {Settings} settings @param {Attributes} attributes */
const enter = (settings, { positions, answers }) => ({
  ...readableColumns(settings),
  positions: positions ?? (answers ? null : FIRST_QUIZ),
});

/** @satisfies {Actions<QuizScene, Undoing>} */
const actions = {
  take: answer,
  more: ({ settings, last }) => ({
    changes: { extent: String(lastAround(near(settings, settings.n), last + 1)) },
  }),
  restart: ({ entries }) => ({
    changes: { answers: null, from: null },
    passing: { cleared: entries.join(' ') },
  }),
  restore: (_scene, /** @type {void} */ _value, { passing }) => ({
    changes: { answers: passing.cleared || null },
  }),
};

/** @satisfies {Mode<QuizScene, typeof actions, Undoing>} */
export const quiz = {
  attributes,
  words,
  passing: { cleared: '' },
  defaultN: 0,
  enter,
  keepsGame: true,
  kept,
  arrive,
  conflictIn: (settings) =>
    tooLarge('positions', Math.max(0, ...(settings.positions ?? [])), settings),
  lastCell: (settings) => (isWorksheet(settings) ? undefined : lastCell(settings)),
  plan: (settings) => ({ table: outcomesUpTo(settings, sizeOf(settings)) }),
  scene: sceneOf,
  headline,
  caption: (scene) =>
    isWorksheet(scene.settings) ? message('quiz.worksheet', players) : headline(scene),
  picture,
  printed: worksheet,
  typable: ({ moves }) => moves,
  actions,
  keys: ({ asking, settings }) => ({
    l: ['take', 'L'],
    w: ['take', 'W'],
    ...(asking === undefined &&
      !settings.positions && { Enter: /** @type {['more']} */ (['more']) }),
  }),
};
