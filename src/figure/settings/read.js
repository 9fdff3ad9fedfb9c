// Turns attributes into checked settings. It computes nothing about the game.
import { InputError } from '../../text/input-error.js';
import { tooLarge } from '../attributes/problems.js';
import { isVast } from '../modes/grid.js';
import { gathered, modeOf } from '../modes/index.js';
import { DECLARED, SUBJECT } from './declared.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Problem } from '../attributes/problems.js' */
/** @import { Settings } from './declared.js' */

/**
 * Reads each attribute on its own. A bad one keeps its last valid text.
 * @param {Attributes} attributes @param {Attributes} [lastValid]
 */
export function readAttributes(attributes, lastValid = {}) {
  /** @type {Problem[]} */
  const problems = [];
  const valid = { ...attributes };
  const values = Object.entries(DECLARED).map(([name, { fallback, read }]) => {
    /** @param {Attributes[string]} text */
    const valueFor = (text) => [name, typeof text === 'string' ? read(text, name) : fallback];
    try {
      return valueFor(valid[name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ name, said: error.said });
      valid[name] = lastValid[name];
      return valueFor(valid[name]);
    }
  });
  const settings = /** @type {Settings} */ (Object.fromEntries(values));
  if (typeof valid.n !== 'string') settings.n = modeOf(settings).defaultN ?? settings.n;
  return { settings, valid, problems };
}

/** @param {Settings} settings */
const conflictIn = (settings) =>
  tooLarge('n', settings.n, settings) ??
  // A shorter grid was not meant for these rules alone, and just ends where they do.
  tooLarge('limit', isVast(settings.limit) ? Number(settings.limit) : 0, settings) ??
  modeOf(settings).conflictIn?.(settings);

/**
 * Always gives settings that can be drawn, the `valid` attributes that stand for them, and whatever
 * stood in the way.
 * @param {Attributes} attributes @param {Attributes} [lastValid]
 */
export function readSettings(attributes, lastValid = {}) {
  let { settings, valid, problems } = readAttributes(attributes, lastValid);
  const lastGame = Object.fromEntries([...SUBJECT, 'limit'].map((name) => [name, lastValid[name]]));
  const afresh = [...SUBJECT, ...Object.keys(modeOf(settings).attributes)];
  const defaults = Object.fromEntries(afresh.map((name) => [name, null]));
  for (let conflict = conflictIn(settings); conflict; conflict = conflictIn(settings)) {
    problems.push(conflict);
    const { name } = conflict;
    // The least that mends it: the blamed attribute's last text, the last game, its default,
    // or else every default of the game and the mode.
    const tries = [{ [name]: lastValid[name] }, lastGame, { [name]: null }, defaults].map(
      (changes) => readAttributes({ ...valid, ...changes }),
    );
    ({ settings, valid } =
      tries.find((tried) => conflictIn(tried.settings)?.name !== name) ?? tries[3]);
  }
  return { settings, valid, problems };
}

/** The attributes that are set in vain: they are other modes', and the reader cannot go there.
 * @param {{ settings: Settings, attributes: Attributes }} state */
export function ignoredIn({ settings, attributes }) {
  const hidden = settings.hide?.some((part) => part === 'modes' || part === 'controls');
  if (settings.controls === 'full' && !hidden) return [];
  return Object.keys(gathered('attributes')).filter(
    (name) => typeof attributes[name] === 'string' && !(name in modeOf(settings).attributes),
  );
}
