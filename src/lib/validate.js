// Checks on what callers pass in. A wrong type is a TypeError, and a wrong value a RangeError.

/** Digits in threes, without the start-up cost of Intl. @param {number} number */
export const grouped = (number) =>
  Number.isSafeInteger(number) ? String(number).replace(/\B(?=(\d{3})+$)/g, ',') : String(number);

/** A value as an error message shows it. @param {unknown} value */
export function show(value) {
  if (typeof value === 'string')
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (typeof value === 'bigint') return `the bigint ${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

/** @param {string} name @param {string} expected @param {unknown} value */
export const wrongType = (name, expected, value) =>
  new TypeError(`${name} must be ${expected}, not ${show(value)}`);

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} limit
 * @param {string} [whose] What the limit belongs to.
 */
export function checkPosition(name, value, limit, whose = 'this table') {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (Number.isInteger(value) && value >= 0 && value <= limit) return value + 0; // Not -0.
  throw new RangeError(
    `${name} must be a whole number from 0 to ${limit} (the limit of ${whose}), not ${value}`,
  );
}

/** A position with no limit. @param {string} name @param {unknown} value */
export function checkHugePosition(name, value) {
  if (typeof value !== 'number' && typeof value !== 'bigint')
    throw wrongType(name, 'a number or a bigint', value);
  if (value < 0 || !(typeof value === 'bigint' || Number.isInteger(value)))
    throw new RangeError(`${name} must be a whole number from 0 up, not ${value}`);
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return value;
  throw new RangeError(
    `${name} is ${value}, above 2^53 - 1, and may have lost digits: pass a bigint`,
  );
}

/** @param {string} name @param {unknown} value */
export function checkBoolean(name, value) {
  if (typeof value !== 'boolean') throw wrongType(name, 'true or false', value);
  return value;
}

/**
 * @template {string} Name
 * @param {string} what
 * @param {unknown} value
 * @param {readonly Name[]} names
 */
export function checkName(what, value, names) {
  if (typeof value !== 'string') throw wrongType(what, `one of ${names.join(', ')}`, value);
  const name = names.find((candidate) => candidate === value.toLowerCase());
  if (name) return name;
  throw new RangeError(`Unknown ${what} ${show(value)}. Choose from: ${names.join(', ')}`);
}

/** @param {unknown} options @param {readonly string[]} names */
export function checkOptions(options, names) {
  if (typeof options !== 'object' || !options || isIterable(options))
    throw wrongType('options', `an object with any of ${names.join(', ')}`, options);
  for (const key of Object.keys(options))
    if (!names.includes(key))
      throw new TypeError(`Unknown option ${show(key)}. The options are: ${names.join(', ')}`);
}

/** @param {unknown} value @returns {value is Iterable<unknown>} */
export const isIterable = (value) =>
  typeof value === 'object' && value !== null && Symbol.iterator in value;

export const MAX_LIST_LENGTH = 1_000_000;

/** The entries of a caller's list. An iterable may never end, so one that goes on too long is refused.
 * @param {string} name @param {unknown} list */
export function* entriesOf(name, list) {
  if (!isIterable(list)) throw wrongType(name, 'a list of numbers', list);
  let length = 0;
  for (const entry of list) {
    if (++length > MAX_LIST_LENGTH)
      throw new RangeError(`${name} is too long: the limit is ${MAX_LIST_LENGTH} entries`);
    yield entry;
  }
}
