// From attributes to what is shown: a scene, the work that one waits for, or the reason for none.
import { NoPeriodError } from '../../lib/period.js';
import { limitOf } from '../../lib/rules.js';
import { message } from '../../text/speaker.js';
import { differences } from '../attributes/write.js';
import { SCROLLING } from '../modes/grid.js';
import { gathered, modeOf } from '../modes/index.js';
import { EMPTY_HAND } from '../modes/mode.js';
import { DECLARED, namesInRole, SUBJECT } from '../settings/declared.js';
import { nearMiss } from '../settings/near-miss.js';
import { readSettings } from '../settings/read.js';
import { RulesError } from '../work/compute.js';
import { lookUp } from '../work/needs.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Problem } from '../attributes/problems.js' */
/** @import { Settings } from '../settings/declared.js' */
/** @import { State } from './state.js' */

/** @param {string} written @returns {Problem[]} */
function misspelling(written) {
  const name = nearMiss(written);
  return name ? [{ said: message('problems.misspelt', { written, name }) }] : [];
}

/** @param {NoPeriodError} error @param {number} limit Of a table. @returns {Problem} */
function noPeriod({ searched }, limit) {
  const sizes = Object.fromEntries([...namesInRole('stones'), 'limit'].map((name) => [name, null]));
  return {
    said: message('problems.noPeriod', { searched, limit }),
    remedies: [
      { label: message('problems.use', { n: limit }), changes: { ...sizes, n: `${limit}` } },
    ],
  };
}

/** Why the results are of no use. @param {Settings} settings @param {Record<string, unknown>} data */
function faultIn(settings, data) {
  if (data.table instanceof NoPeriodError) return noPeriod(data.table, limitOf('solve', settings));
  if (data.judge instanceof NoPeriodError)
    return noPeriod(data.judge, limitOf('analyze', settings));
  const error = Object.values(data).find((result) => result instanceof RulesError);
  if (error)
    return {
      said: message('problems.badRules', { name: `${settings.moves}`, cause: error.message }),
    };
}

/** The game, the mode, and whatever else the mode's own attributes belong to. @param {Settings} settings */
function questionIn(settings) {
  const own = Object.keys(modeOf(settings).attributes).filter((name) => !SCROLLING.includes(name));
  return [...SUBJECT, 'mode', ...own.flatMap((name) => DECLARED[name].belongsTo?.(settings) ?? [])];
}

/** What the reader's hand was on is gone once the picture is another.
 * @param {State} state @param {Attributes} valid @param {Settings} settings */
function passingAfter({ passing, valid: before }, valid, settings) {
  const changed = Object.keys(differences(before, valid));
  if (changed.every((name) => SCROLLING.includes(name))) return passing;
  const isNewQuestion = questionIn(settings).some((name) => changed.includes(name));
  return { ...passing, ...EMPTY_HAND, ...(isNewQuestion && gathered('passing')) };
}

/** Catches up with the attributes and the store. @param {State} before @returns {State} */
export function settle(before) {
  const { settings, valid, problems, conflict } = readSettings(before.attributes, before.valid);
  problems.push(...before.otherNames.flatMap(misspelling));
  const passing = passingAfter(before, valid, settings);
  const state = { ...before, settings, valid, problems, passing, pending: null };
  /** @param {Problem} problem */
  const unanswered = (problem) => ({ ...state, scene: null, problems: [...problems, problem] });
  if (conflict) return unanswered(conflict);

  const mode = modeOf(settings);
  const lookup = lookUp(mode.plan(settings), state.store);
  if (lookup.missing.length) {
    const seconds = Math.max(...lookup.missing.map(([, need]) => need.seconds));
    const size = Math.max(...lookup.missing.map(([, need]) => need.size));
    return { ...state, pending: { ...lookup, seconds, size } };
  }
  const fault = faultIn(settings, lookup.data);
  if (fault) return unanswered(fault);

  /** @type {import('./state.js').ShownScene} */
  const scene = mode.scene(settings, lookup.data);
  return { ...state, scene, problems: [...problems, ...scene.problems] };
}
