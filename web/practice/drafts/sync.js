// Brings a tab's drafts and ticks into step with storage, which other tabs write too.
import { TICK_PREFIX } from '../../site/course.js';
import { keeping } from './draft.js';

/** @import { PracticeEvent } from '../state/next.js' */
/** @import { State } from '../state/state.js' */
/** @import { Draft, Earlier } from './draft.js' */
/** @import { Store } from '../../site/storage.js' */

/** For each draft. A stored list that is longer is left as long as it is. */
export const MOST_EARLIER = 20;
const [EARLIER, PASSED] = ['-earlier', TICK_PREFIX.exercise];

/** @param {Store} store @param {string} key @returns {Earlier[]} */
function readList(store, key) {
  try {
    return JSON.parse(store.get(key) ?? '[]').filter(
      (/** @type {any} */ entry) => typeof entry?.text === 'string' && Number.isFinite(entry.time),
    );
  } catch {
    return [];
  }
}

/** @param {Store} store @param {string} key @param {Earlier[]} list */
const writeList = (store, key, list) => store.set(key, list.length ? JSON.stringify(list) : null);

/** Deletes the oldest earlier drafts of any exercise until the text fits, unless they are too few
 * to help. Returns whether any were deleted. @param {Store} store @param {string} name @param {string} text */
function makeRoomFor(store, name, text) {
  const keys = store.names().filter((key) => key.endsWith(EARLIER));
  const room = keys.reduce((sum, key) => sum + `${store.get(key)}`.length, 0);
  if (room < text.length - (store.get(name)?.length ?? 0)) return false;
  const all = keys.flatMap((key) => readList(store, key).map(({ time }) => ({ key, time })));
  for (const { key } of all.sort((a, b) => a.time - b.time)) {
    writeList(store, key, readList(store, key).slice(0, -1));
    if (!store.set(name, text)) break;
  }
  return all.length > 0;
}

/** @param {Earlier[]} list @param {Earlier[]} others */
const without = (list, others) =>
  list.filter((a) => !others.some((b) => a.time === b.time && a.text === b.text));

/** Saves what this tab has changed, and takes up the rest.
 * @param {Store} store @param {string} name @param {Draft} draft @param {number} time */
function syncDraft(store, name, draft, time) {
  const { seen } = draft;
  const stored = store.get(name);
  const text = draft.text === seen.text ? stored : draft.text;
  const refusal = text === stored ? undefined : store.set(name, text);
  const madeRoom = refusal === 'full' && makeRoomFor(store, name, text ?? '');
  const trouble = madeRoom ? store.set(name, text) : refusal;

  const list = readList(store, name + EARLIER);
  const unseen = stored === seen.text || stored === text ? null : stored;
  const added = keeping(without(draft.earlier, seen.earlier), unseen, time);
  const left = without(list, without(seen.earlier, draft.earlier));
  const earlier = added
    .reduceRight((all, entry) => keeping(all, entry.text, entry.time), left)
    .slice(0, Math.max(MOST_EARLIER, list.length));
  const isChanged = added.length > 0 || left.length < list.length;
  const listTrouble = isChanged ? writeList(store, name + EARLIER, earlier) : undefined;
  /** @type {Draft} */
  const synced = {
    ...draft,
    text,
    earlier,
    seen: { text: trouble ? stored : text, earlier: listTrouble ? list : earlier },
    trouble: trouble ?? (listTrouble === 'full' ? 'fullForEarlier' : listTrouble),
  };
  return { name, synced, madeRoom };
}

/** @param {Store} store @param {State} state @param {number} time @returns {PracticeEvent} */
export function sync(store, { drafts, passed }, time) {
  const all = Object.entries(drafts).map(([name, draft]) => syncDraft(store, name, draft, time));
  for (const id of passed) if (!store.get(PASSED + id)) store.set(PASSED + id, 'yes');
  const ticks = store
    .names()
    .flatMap((key) => (key.startsWith(PASSED) ? key.slice(PASSED.length) : []));
  return {
    type: 'synced',
    drafts: Object.fromEntries(all.map(({ name, synced }) => [name, synced])),
    passed: [...new Set([...passed, ...ticks])],
    madeRoom: all.some(({ madeRoom }) => madeRoom),
  };
}
