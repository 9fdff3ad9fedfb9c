// From attributes to what is shown. Whatever is asked for, the last scene stays until a new one is
// ready.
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

/** @param {Settings} settings @param {NoPeriodError} error @returns {Problem} */
function noPeriod(settings, { searched }) {
  const limit = limitOf('solve', settings);
  const sizes = Object.fromEntries([...namesInRole('stones'), 'limit'].map((name) => [name, null]));
  return {
    said: message('problems.noPeriod', { searched, limit }),
    remedies: [
      { label: message('problems.use', { n: limit }), changes: { ...sizes, n: `${limit}` } },
    ],
  };
}

/** @param {Settings} settings @param {RulesError} error @returns {Problem} */
const badRules = ({ moves }, error) => ({
  said: message('problems.badRules', { name: `${moves}`, cause: error.message }),
});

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
  const { settings, valid, problems } = readSettings(before.attributes, before.valid);
  problems.push(...before.otherNames.flatMap(misspelling));
  const passing = passingAfter(before, valid, settings);
  const state = { ...before, settings, valid, problems, passing, pending: null, current: false };

  const mode = modeOf(settings);
  const lookup = lookUp(mode.plan(settings), state.store);
  if (lookup.missing.length) {
    const seconds = Math.max(...lookup.missing.map(([, need]) => need.seconds));
    const size = Math.max(...lookup.missing.map(([, need]) => need.size));
    return { ...state, pending: { ...lookup, seconds, size } };
  }
  const { data } = lookup;
  if (data.table instanceof NoPeriodError)
    return { ...state, problems: [...problems, noPeriod(settings, data.table)] };
  const fault = Object.values(data).find((result) => result instanceof RulesError);
  if (fault) return { ...state, problems: [...problems, badRules(settings, fault)] };

  /** @type {import('./state.js').ShownScene} */
  const scene = mode.scene(settings, data);
  problems.push(...scene.problems);
  if (scene.empty && state.shown?.scene.settings.mode === settings.mode && !state.shown.scene.empty)
    return state;
  const attributes = Object.assign({}, valid, ...scene.problems.map(({ fix }) => fix));
  return { ...state, shown: { scene, attributes }, current: true };
}
