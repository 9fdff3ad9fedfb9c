// How an attribute is declared. All else about it is derived from that: its property and its
// type, its place in an address, its flag of `stone-game svg` and its entry in the manifest.
import { InputError } from '../../text/input-error.js';
import { parseList, parseNumber, withLeast } from '../../text/numbers.js';

/**
 * @template Value
 * @typedef {object} Kind
 * @property {'switch' | 'whole' | 'fraction' | 'text' | 'numbers' | 'words'} form What it may be
 *   given as, besides text.
 * @property {(text: string, name: string) => Value} read Throws an InputError.
 * @property {Value} fallback Its value when it is absent.
 * @property {readonly string[]} [names] Its values, if it is one of a few words.
 */

/**
 * @typedef {object} Meaning
 * @property {string} description
 * @property {'stones' | 'rules' | 'progress'} [role] Stones and rules say which game is meant.
 *   Progress is what the reader has done in that game.
 * @property {(settings: any) => string[]} [belongsTo] It goes when the reader sets one of these.
 *   Progress goes only if the value is new.
 */

/** @template Value @typedef {Kind<Value> & Meaning} Attribute */
/** @typedef {Record<string, Attribute<any>>} Declarations */
/** @template {Declarations} Declared
 * @typedef {{ [Name in keyof Declared]: Declared[Name]['fallback'] }} ValuesOf */

/** @typedef {{ [name: string]: string | null | undefined }} Attributes Null or missing is the default. */

/** @template Value @param {Kind<Value>} kind @param {Meaning} meaning @returns {Attribute<Value>} */
export const attribute = (kind, meaning) => ({ ...kind, ...meaning });

/** @template Value @param {Kind<Value>} kind @returns {Kind<Value | null>} */
export const optional = (kind) => ({ ...kind, fallback: null });

/** @template {string} Name @param {readonly Name[]} names @returns {(text: string) => Name} */
export const oneOf = (names) => (text) => {
  const name = names.find((known) => known === text.trim().toLowerCase());
  if (name === undefined) throw new InputError('unknownName', { text, names });
  return name;
};

/** @template {string} const Name
 * @param {readonly Name[]} names @param {NoInfer<Name>} fallback @returns {Kind<Name>} */
export const choice = (names, fallback = names[0]) => ({
  form: 'text',
  read: oneOf(names),
  names,
  fallback,
});

/** @template {object} Keyed @param {Keyed} keyed */
export const keysOf = (keyed) => /** @type {(keyof Keyed & string)[]} */ (Object.keys(keyed));

/** @type {Kind<string>} */
export const anyText = { form: 'text', read: (text) => text, fallback: '' };

/** @type {Kind<boolean>} */
export const onOrOff = {
  form: 'switch',
  read: (text, name) =>
    ['', name].includes(text.trim().toLowerCase()) ||
    ['true', '1'].includes(oneOf(['true', 'false', '1', '0'])(text)),
  fallback: false,
};

/** @returns {Kind<number>} */
export const whole = (fallback = 0) => ({
  form: 'whole',
  read: (text) => parseNumber(text),
  fallback,
});

/** @param {number} fallback @returns {Kind<number>} */
export const fraction = (fallback) => ({ form: 'fraction', read: Number, fallback });

/** @param {Kind<number>} kind @param {number} low @param {number} high @returns {Kind<number>} */
export const between = (kind, low, high) => ({
  ...kind,
  read(text, name) {
    const value = withLeast(low, () => kind.read(text, name));
    if (value >= low && value <= high) return value;
    throw new InputError('outOfRange', { text, low: String(low), high });
  },
});

/** @param {number} most How many there may be. @returns {Kind<number[] | null>} */
export const numbers = (most) => ({
  form: 'numbers',
  read: (text) => parseList(text, most),
  fallback: null,
});

/** @template Entry @param {(word: string) => Entry} readWord @returns {Kind<Entry[] | null>} */
export const words = (readWord) => ({
  form: 'words',
  read: (text) => (text.match(/[^\s,;，]+/g) ?? []).map(readWord),
  fallback: null,
});
