// Turns attributes into checked settings. It computes nothing about the game.
import { InputError } from '../../text/input-error.js';
import { tooLarge } from '../attributes/problems.js';
import { isVast } from '../modes/grid.js';
import { gathered, modeOf } from '../modes/index.js';
import { DECLARED } from './declared.js';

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
      problems.push({ name, said: error.said, isUnreadable: true });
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
 * As `readAttributes`, but also gives the `conflict` among the settings, if they have one. Such
 * settings ask a question that has no answer, and nothing is drawn for them.
 * @param {Attributes} attributes @param {Attributes} [lastValid]
 */
export function readSettings(attributes, lastValid = {}) {
  const read = readAttributes(attributes, lastValid);
  return { ...read, conflict: conflictIn(read.settings) };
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
