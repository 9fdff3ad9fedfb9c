// A learner's code shares its worker with the harness, so the page trusts nothing that comes from there.
import { message } from '../../../text/speaker.js';
import { LANGUAGES } from '../../languages/index.js';

/** @import { HarnessMessage, Kind } from '../../asking/inbox.js' */
/** @import { Post } from './serve.js' */

/** @typedef {HarnessMessage & { offsets?: string[], isWhollyTraced?: boolean }} Told A compiled program
 *   adds where its innermost calls were. */

/** The rest are findings of the checker's own. @type {Kind[]} */
const KINDS = [
  ...['ready', 'true', 'false', 'number', 'none', 'value', 'silent', 'syntax', 'missing'],
  ...['exception', 'stack', 'memory', 'fault', 'bounds', 'overflow', 'unreturned', 'exit'],
  'unsupported',
].map((kind) => /** @type {Kind} */ (kind));
const LONGEST_TEXT = 10_000;
const MOST_OFFSETS = 100;

/** @param {unknown} value */
const text = (value) => (typeof value === 'string' ? value.slice(0, LONGEST_TEXT) : undefined);

/** One of a language's own sentences. @param {any} advice */
function adviceIn(advice) {
  const [id, name] = text(advice?.key)?.split('.') ?? [];
  const words = Object.values(LANGUAGES).find((language) => language.id === id)?.words ?? {};
  if (Object.hasOwn(words, name))
    return message(`${id}.${name}`, { name: text(advice.facts?.name) ?? '' });
}

/** @param {any} told @returns {Told | undefined} */
function toldIn(told) {
  if (!KINDS.includes(told?.kind)) return;
  const { kind, line, seconds, offsets } = told;
  const advice = adviceIn(told.advice);
  if (kind === 'unsupported' && !advice) return;
  return {
    kind,
    text: text(told.text),
    lastLine: text(told.lastLine),
    line: Number.isSafeInteger(line) && line >= 0 ? line : undefined,
    seconds: Number.isFinite(seconds) && seconds >= 0 ? seconds : undefined,
    advice,
    offsets: Array.isArray(offsets)
      ? offsets.slice(0, MOST_OFFSETS).flatMap((offset) => text(offset) ?? [])
      : undefined,
    isWhollyTraced: told.isWhollyTraced === true,
  };
}

/** A copy with only what a harness could have sent, or nothing if it is no such post.
 * @param {any} data @param {number} owed How many replies are yet to come. @returns {Post | undefined} */
export function postIn(data, owed) {
  if (data?.paused === true) return { paused: true };
  if (typeof data?.printed === 'string') return { printed: data.printed };
  if (typeof data?.note === 'string') return { note: data.note };
  if (!Array.isArray(data?.told) || data.told.length > owed) return;
  const told = Array.from(data.told, toldIn).flatMap((each) => each ?? []);
  if (told.length && told.length === data.told.length) return { told };
}
