import assert from 'node:assert/strict';
import { EXERCISES } from '../../../src/check/exercises/index.js';
import { countProbes, trace } from '../../../src/lib/index.js';
import { range } from '../../support/plain.js';
import { and, callsOf, squares, withCommas } from './support/facts.js';

const { allOf, outcome, moves, reach, losers } = squares;
const { limit } = EXERCISES.squares;

const tried = (n, algorithm) => withCommas(countProbes(n, { algorithm }));
const growth = countProbes(100 * 1000) / countProbes(1000);
const roughGrowth = Math.round(growth / 10) * 10;

const piles = range(0, 12).length;
const calls = callsOf(12, 'recursion').length;
const callsFor = (pile, n) => callsOf(n, 'recursion').filter((other) => other === pile).length;
const firstCallTries = trace(7, { algorithm: 'recursion' })
  .filter(({ kind, depth }) => kind === 'probe' && depth === 0)
  .map(({ move }) => move);

/** The calls in a figure that must show a whole run. */
function callsShown({ n, algorithm, step }) {
  assert.equal(Number(step), trace(Number(n), { algorithm }).length - 1, 'the last step');
  return callsOf(n, algorithm).length;
}

export const givens = ['Here is the pile of 12 again.', 'a pile that is 100 times as big'];

export const sentences = [
  `do that for ${withCommas(limit)} stones`,
  `whether 7 wins, you ask the same question about ${and(reach(7))}`,
  `for a pile of 7, the function tries taking ${firstCallTries.join(' and then ')}`,
  `There are ${piles} piles from 0 to 12. If you call wins(12)`,
  `so it makes ${calls} calls`,
  `It makes ${calls} calls`,
  `the pile 2, which appears ${callsFor(2, 12)} times`,
  `For 100,000 stones, plain recursion tries ${tried(100_000, 'recursion')} moves`,
  `With a cache, it tries only ${tried(100_000, 'memo')}`,
  `For 1,000 stones, the loop tries ${tried(1000, 'bottom-up')} moves`,
  `There are ${100_000 / 1000} times as many piles`,
  `The work grows about ${roughGrowth} times`,
  `tries ${tried(100_000, 'bottom-up')} moves, which is about ${roughGrowth} times as many`,
  `A pile of 100 has ${moves(100).length} moves, because 10 × 10 is ${10 * 10}`,
  `piles of up to ${withCommas(limit)} stones`,
];

const decided = new Set([0]);
const looksAhead = trace(200).some(({ kind, position, move }) => {
  if (kind === 'decide') decided.add(position);
  return kind === 'probe' && !decided.has(position - move);
});

export const predictions = [
  { [`At most ${piles}`]: calls <= piles, [`More than ${piles}`]: calls > piles },
  { 'Yes, sometimes': looksAhead, 'No, never': !looksAhead },
  {
    'About 100 times as much': growth < 200,
    'Several hundred times as much': growth >= 200 && growth < 1000,
  },
];

export const figures = [
  ({ n }) =>
    `The function finds that ${and(reach(n))} both ${allOf(reach(n))}, so ${n} ${outcome(Number(n))}.`,
  (figure) =>
    `A pile of ${figure.n} takes ${callsShown(figure)} calls, and ${callsFor(2, figure.n)} of them are for the pile 2.`,
  (figure) => `With a cache, a pile of ${figure.n} takes ${callsShown(figure)} calls.`,
  ({ n }) => `The loop decides the piles in order, and finds that ${and(losers(n))} lose.`,
];

export const listings = [
  { name: 'wins', piles: range(0, 100) },
  { name: 'wins', piles: [...range(0, 500), limit] },
  { name: EXERCISES.squares.functionName, piles: [...range(0, 200), 10_000] },
];
