// Explore: select a pile, and see why it wins or loses.
import { explain } from '../../../game/explain.js';
import { needsPeriod } from '../../../lib/outcomes.js';
import { NoPeriodError } from '../../../lib/period.js';
import { isListed, limitOf } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { attribute, choice, keysOf } from '../../attributes/kinds.js';
import { DECIDED, lookOf, marksFor } from '../../drawing/picture.js';
import { valuesRow } from '../../drawing/values-row.js';
import { need, outcomesUpTo, periodOf, tableUpTo } from '../../work/needs.js';
import { endPast, extent, fromShowing, GRID, isVast, LONG_GRID, lastAround } from '../grid.js';
import { LINE, lineFrom, startingAt, storyOf } from '../line.js';
import { describeWorking, workingOf } from '../mex.js';
import { surveying } from './overview.js';
import * as words from './words.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Analysis } from '../../../lib/analysis.js' */
/** @import { Table } from '../../../lib/table.js' */
/** @import { SettingsWith } from '../../attributes/common.js' */
/** @import { Picture } from '../../drawing/picture.js' */
/** @import { Viewport } from '../grid.js' */
/** @import { Actions, Hand, Mode, Reaction } from '../mode.js' */
/** @import { Overview } from './overview.js' */

const attributes = {
  ...GRID,
  extent,
  color: attribute(choice(keysOf(words.colors)), {
    description: "What the cells' colours stand for.",
  }),
  played: LINE.played,
};

/** @typedef {SettingsWith<typeof attributes & typeof LINE>} Settings */
/** @typedef {Outcomes & { start: number, length: number }} Period */
/** @typedef {ReturnType<typeof sceneOf>} ExploreScene */

// From here on the rows before n are context enough, and the grid ends on the number asked for.
const AMPLE_CONTEXT = 10_000;

/** @param {Settings} settings */
function lastCell(settings) {
  const { n } = settings;
  return n >= AMPLE_CONTEXT ? (endPast(settings, n) ?? n) : lastAround(settings, n);
}

/** Why the colouring that is asked for cannot be had. @param {Settings} settings */
function colorNote(settings) {
  const limit = limitOf('analyze', settings);
  if (settings.color === 'outcome') return;
  if (settings.color === 'nim-value' && settings.misere)
    return message('explore.noMisereNimValues');
  return lastCell(settings) > limit ? message('explore.pastAnalysis', { limit }) : undefined;
}

/** @param {Settings} settings */
function plan(settings) {
  const last = lastCell(settings);
  const hasTable = !needsPeriod('solve', settings, last);
  const isAnalysed = settings.color !== 'outcome' && !colorNote(settings);
  const hasOverview = hasTable && last >= LONG_GRID && settings.controls === 'full';
  return {
    table: outcomesUpTo(settings, last),
    analysis: isAnalysed && tableUpTo('analyze', settings, last),
    period: hasTable && isListed(settings) && periodOf(settings),
    overview:
      hasOverview && need('overview', settings, last, ({ table }) => surveying(table, last)),
  };
}

/** @param {Settings} settings
 * @param {{ table: Table | Period, analysis?: Analysis, period?: Period | NoPeriodError, overview?: Overview }} data */
function sceneOf(settings, { table, analysis, period, overview }) {
  const { takes, position, problems } = lineFrom(table, settings);
  const found = 'start' in table ? table : period;
  const explanation = explain(table, position, takes.length);
  return {
    settings,
    problems,
    table,
    analysis,
    overview,
    takes,
    last: lastCell(settings),
    explanation,
    working:
      analysis && settings.color === 'nim-value'
        ? workingOf(position, explanation.moves, (at) => analysis.nimValue(at))
        : undefined,
    note: colorNote(settings),
    period: found instanceof NoPeriodError ? undefined : found,
    searched: found instanceof NoPeriodError ? found.searched : undefined,
  };
}

/** @param {ExploreScene} scene */
export function describePeriod({ period, searched }) {
  if (period) return message('explore.period', { start: period.start, length: period.length });
  return searched ? message('explore.noPeriod', { searched }) : undefined;
}

/** Why the pile wins or loses, or under nim colours why it has its value. @param {ExploreScene} scene */
export function reasonFor({ explanation, working, analysis, period }) {
  const { n, title, reason, move, facts } = explanation;
  if (working)
    return {
      title: message('mex.title', { n, value: working.value ?? 0 }),
      sentences: [describeWorking(working), message(move ? 'mex.soWins' : 'mex.soLoses', facts)],
    };
  const like = period ? period.start + ((n - period.start) % period.length) : n;
  const sentences = like < n ? [message('explore.like', { n, like }), reason] : [reason];
  if (analysis) sentences.push(message('explore.remoteness', { count: analysis.remoteness(n) }));
  return { title, sentences };
}

/** @param {ExploreScene} scene @param {Hand} hand @returns {Picture} */
function picture(scene, { hover }) {
  const { settings, table, analysis, explanation, last, period, note, takes, working } = scene;
  const take = hover ?? explanation.move;
  const scale = analysis && settings.color !== 'outcome' ? settings.color : undefined;
  /** @param {number} position */
  function look(position) {
    const { outcome } = lookOf(table.isWinning(position));
    const value = scale && analysis?.[scale === 'remoteness' ? scale : 'nimValue'](position);
    return { outcome, value, note: value?.toString() };
  }
  return {
    grid: {
      last,
      look,
      selected: explanation.n,
      marksIn: marksFor(explanation.n, take ? [take] : [], () => true),
      band: period && [period.start, period.start + period.length - 1],
      table: scale || 'start' in table ? undefined : table,
    },
    strip: working && valuesRow(working),
    story: storyOf(settings.n, takes),
    scale,
    legend: [...(scale ? [] : DECIDED), ...(period ? /** @type {const} */ (['band']) : [])],
    printedKeys: ['selected', 'good'],
    notes: [working && describeWorking(working), note, describePeriod(scene)].filter(
      (said) => said !== undefined,
    ),
  };
}

/** The grid keeps its length and its place, even where n alone would give it others.
 * @param {ExploreScene} scene @param {number} n @param {Viewport} viewport @returns {Reaction} */
function select({ settings, last }, n, viewport) {
  const limit = isVast(settings.limit) ? null : settings.limit;
  const extent = lastCell({ ...settings, n, limit, extent: null }) === last ? null : String(last);
  const from = fromShowing(viewport, settings.columns, last, n);
  return { changes: { ...startingAt(settings, n), extent, from } };
}

/** @satisfies {Actions<ExploreScene>} */
const actions = {
  pick: (scene, /** @type {number} */ position, { viewport }) => select(scene, position, viewport),
  walk(scene, /** @type {{ cells?: number, rows?: number, pages?: number }} */ step, { viewport }) {
    const { cells = 0, rows = 0, pages = 0 } = step;
    const { last, settings, explanation } = scene;
    const to =
      explanation.n +
      cells +
      settings.columns * (rows + pages * Math.max(1, viewport.rowsInView - 1));
    const within = Math.max(0, Math.min(to, last));
    // An arrow stops at the edge, where the other keys go as far as they can.
    if (rows && within !== to) return {};
    return { ...select(scene, within, viewport), transient: true };
  },
};

/** @satisfies {Mode<ExploreScene, typeof actions, { onlyWinning: boolean }>} */
export const explore = {
  attributes,
  words,
  preferences: { onlyWinning: false },
  lastCell,
  plan,
  scene: sceneOf,
  headline: ({ explanation: { n, verdict }, takes }) =>
    takes.length ? message('explore.afterMoves', { n, verdict }) : verdict,
  caption: ({ explanation }) => explanation.caption,
  picture,
  actions,
  keys: ({ last }) => ({
    ArrowLeft: ['walk', { cells: -1 }],
    ArrowRight: ['walk', { cells: 1 }],
    ArrowUp: ['walk', { rows: -1 }],
    ArrowDown: ['walk', { rows: 1 }],
    PageUp: ['walk', { pages: -1 }],
    PageDown: ['walk', { pages: 1 }],
    Home: ['walk', { cells: -last }],
    End: ['walk', { cells: last }],
  }),
};
