/** How many items of an ascending list are at most `value`.
 * @param {ArrayLike<number>} items @param {number} value */
export function countUpTo(items, value) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether an ascending list holds `value`. @param {ArrayLike<number>} items @param {number} value */
export function includes(items, value) {
  const count = countUpTo(items, value);
  return count > 0 && items[count - 1] === value;
}

/** @param {(number | bigint)[]} positions */
// biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigint.
export const largestOf = (positions) => positions.reduce((a, b) => (a > b ? a : b), 0);
