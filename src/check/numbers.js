// Sets of numbers from which cases are made.

/** @param {number} from @param {number} to Included. */
export const range = (from, to) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

/** @param {Iterable<number>} numbers */
export const ascending = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/** @param {number} base @param {number} limit */
export function powersOf(base, limit) {
  const powers = [];
  for (let power = base; power <= limit; power *= base) powers.push(power);
  return powers;
}

/** The sizes that people give a table. @param {number} limit */
export const roundNumbers = (limit) =>
  [
    ...powersOf(2, limit),
    ...powersOf(10, limit).flatMap((power) => range(1, 9).map((digit) => digit * power)),
  ].filter((size) => size <= limit);

/** Numbers from 0 to 1 that look random, and are the same on every machine. */
export function seeded() {
  const modulus = 2 ** 31 - 1;
  let state = 1510;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
