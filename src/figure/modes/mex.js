// How a pile comes by its nim value: the facts and the words, for Step through and Explore alike.
import { message } from '../../text/speaker.js';

/** @import { Message } from '../../text/speaker.js' */
/** @import { Working } from '../drawing/values-row.js' */

const SHORTEST_RUN = 5;
const MOST_NAMED = 7;

/** A section of both modes' words. */
export const mex = {
  title: 'Why {n} has nim value {value}',
  working: {
    one: 'From {n} the moves reach only the value {values}. The first one missing is **{value}**.',
    other:
      'From {n} the moves reach the values {values:and}. The first one missing is **{value}**.',
  },
  stuck: 'At {n} there is no move, so no value is reached. The first one missing is **0**.',
  run: '{first} to {last}',
  wins: '**{mover} wins**: {n} has nim value {value}.',
  loses: '**{mover} loses**: {n} has nim value 0.',
  soWins: '{mover} wins by taking {take}, which leaves value 0.',
  soLoses: 'No move leaves value 0, so {mover} loses.',
  row: 'Values reached from {n}',
  at: 'at {piles}',
  gap: 'first gap',
  all: 'all',
  some: 'some',
  none: 'none',
};

/**
 * @param {number} n @param {number[]} moves Those that have been looked at.
 * @param {(position: number) => number | undefined} valueAt Undefined for n, until it is decided.
 * @returns {Working}
 */
export function workingOf(n, moves, valueAt) {
  /** @type {Working['reached']} */
  const reached = new Map();
  for (const move of moves) {
    const value = Number(valueAt(n - move));
    if (!reached.get(value)?.push(n - move)) reached.set(value, [n - move]);
  }
  return { n, reached, value: valueAt(n) };
}

/** In order, with a long run as its two ends, and cut short if there are still too many.
 * @template Run
 * @param {Iterable<number>} unordered @param {(first: number, last: number) => Run} runOf */
export function inBrief(unordered, runOf) {
  const values = [...unordered].sort((a, b) => a - b);
  /** @type {(number | string | Run)[]} */
  const items = [];
  for (let start = 0, end = 1; start < values.length; start = end++) {
    while (values[end] === values[end - 1] + 1) end++;
    const run = values.slice(start, end);
    items.push(...(run.length < SHORTEST_RUN ? run : [runOf(run[0], values[end - 1])]));
  }
  if (items.length <= MOST_NAMED) return items;
  return [...items.slice(0, MOST_NAMED - 2), '…', ...items.slice(-1)];
}

/** Of a pile that is decided. @param {Working} working @returns {Message} */
export function describeWorking({ n, reached, value = 0 }) {
  const values = inBrief(reached.keys(), (first, last) => message('mex.run', { first, last }));
  const count = reached.size;
  return message(count ? 'mex.working' : 'mex.stuck', { n, values, count, value });
}
