// Each mode owns what the reader has done in it. When she goes to another mode, that is put in the
// attribute `aside`, where nothing else can change it and a reload does not lose it.
import { RULES } from '../attributes/common.js';
import { queryText, writeEntries } from '../attributes/write.js';
import { modeOf } from '../modes/index.js';
import { namesInRole } from '../settings/declared.js';
import { afterReader } from './leftovers.js';

/** @import { Attributes } from '../attributes/kinds.js' */
/** @import { Settings } from '../settings/declared.js' */

/** The question that goes with the reader from mode to mode. */
const CARRIED = ['n', ...RULES];

/** A mode's own attributes that have one of these roles. @param {string} mode @param {string[]} roles */
const ownedBy = (mode, roles = ['stones', 'progress']) =>
  namesInRole(...roles).filter((name) => name in modeOf({ mode }).attributes);

/** @param {Attributes} attributes @param {string[]} names @returns {Attributes} */
const only = (attributes, names) =>
  Object.fromEntries(names.map((name) => [name, attributes[name] ?? null]));

/** What a mode had, as the reader finds it again. A game keeps its own pile and rules. Anything less
 * is kept only if she comes back with the same ones.
 * @param {string} mode @param {Attributes} entry @param {Attributes} present */
function takenUp(mode, entry, present) {
  const names = [...CARRIED, ...ownedBy(mode)];
  const left = { ...only(entry, names), mode };
  const isGame =
    modeOf({ mode }).keepsGame && ownedBy(mode, ['progress']).some((name) => entry[name]);
  return only(isGame ? left : afterReader(left, only(present, CARRIED)), names);
}

/** The attributes with which another mode opens.
 * @param {{ valid: Attributes, settings: Settings }} state @param {string} mode @returns {Attributes} */
export function changingTo({ valid, settings }, mode) {
  const entries = (settings.aside ?? []).map((text) =>
    Object.fromEntries(new URLSearchParams(text)),
  );
  // A link may hold a game of several piles beside a mode that shows one.
  const isPlays = settings.piles && settings.played && !ownedBy(settings.mode).includes('piles');
  const owners = isPlays ? ['play', settings.mode] : [settings.mode];
  let attributes = valid;
  for (const owner of owners) {
    const own = ownedBy(owner);
    if (own.some((name) => attributes[name]))
      entries.push(
        /** @type {Record<string, string>} */ ({
          mode: owner,
          ...only(attributes, [...CARRIED, ...own]),
        }),
      );
    attributes = { ...attributes, ...only({}, own) };
  }
  const latest = new Map(entries.map((entry) => [entry.mode, entry]));
  const entry = latest.get(mode);
  latest.delete(mode);
  return {
    ...attributes,
    ...(entry && takenUp(mode, entry, attributes)),
    aside: writeEntries([...latest.values()].map(queryText)),
  };
}
