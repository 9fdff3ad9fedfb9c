// Some attributes only make sense beside others: moves belong to a pile, and a step to a trace.
// They go when those others change, unless they are set along with the change.
import { DECLARED, SUBJECT } from '../settings/declared.js';
import { readAttributes } from '../settings/read.js';

/** @import { Attributes } from '../attributes/kinds.js' */

/** @param {Attributes} before @param {ReturnType<typeof readAttributes>} after */
function changesBetween(before, { settings, valid }) {
  const earlier = readAttributes(before).settings;
  /** The default n follows the mode, which is no change of pile. @param {string} name */
  return (name) =>
    (valid[name] ?? null) !== (before[name] ?? null) &&
    String(Reflect.get(settings, name)) !== String(Reflect.get(earlier, name));
}

/** @param {Attributes} attributes @param {string[]} spared @param {(name: string) => boolean} isStale */
function without(attributes, spared, isStale) {
  const stale = Object.keys(DECLARED).filter((name) => !spared.includes(name) && isStale(name));
  return { ...attributes, ...Object.fromEntries(stale.map((name) => [name, null])) };
}

/**
 * What the reader does depends on the attributes alone, so it is the same after a reload. Choosing
 * the same pile again goes back to it, and loses no progress.
 * @param {Attributes} before @param {Attributes} changes
 */
export function afterReader(before, changes) {
  const [attributes, touched] = [{ ...before, ...changes }, Object.keys(changes)];
  const after = readAttributes(attributes, before);
  const isChanged = changesBetween(before, after);
  return without(attributes, touched, (name) => {
    const { role, belongsTo } = DECLARED[name];
    const owners = belongsTo?.(after.settings) ?? [];
    return owners.some(role === 'progress' ? isChanged : (owner) => touched.includes(owner));
  });
}

/**
 * A script may set attributes one at a time and in any order, so nothing that it has set goes but
 * progress, which any change of game starts afresh.
 * @param {{ valid: Attributes, setByReader: string[] }} before
 * @param {Attributes} attributes @param {string[]} touched
 */
export function afterAuthor({ valid, setByReader }, attributes, touched) {
  const after = readAttributes(attributes, valid);
  const isChanged = changesBetween(valid, after);
  return without(attributes, touched, (name) => {
    const { role, belongsTo } = DECLARED[name];
    if (role === 'progress') return SUBJECT.some(isChanged);
    return setByReader.includes(name) && Boolean(belongsTo?.(after.settings).some(isChanged));
  });
}
