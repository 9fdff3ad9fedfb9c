import assert from 'node:assert/strict';
import { EXERCISES } from '../../../src/check/exercises/index.js';
import { countProbes, trace } from '../../../src/lib/index.js';
import { range } from '../../support/plain.js';
import { and, callsOf, decides, gameOf, squares, withCommas } from './support/facts.js';

const { allOf, outcome, moves, leaves, reach, losers } = squares;
const { limit } = EXERCISES.squares;

const tried = (n, algorithm) => withCommas(countProbes(n, { algorithm }));
const mostMoves = (n) => gameOf('squares', n).moves(n).length;
const mostTried = (n) => n * mostMoves(n);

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

export const givens = [
  'Here is the pile of 12 again',
  'If no move wins, return 0',
  'What is the limit for 10,000 stones?',
];

export const sentences = [
  `do that for ${withCommas(limit)} stones`,
  `From 7 stones, you can ${firstCallTries.map((take) => `take ${take} and leave ${leaves(7, take)}`).join(', or ')}`,
  `to decide the pile 7, you first decide the piles ${and(reach(7))}`,
  `for a pile of 7, the function tries taking ${firstCallTries.join(' and then ')}`,
  `There are ${piles} piles from 0 to 12. If you call wins(12)`,
  `so it makes ${calls} calls`,
  `It makes ${calls} calls`,
  `the pile 2, which appears ${callsFor(2, 12)} times`,
  `For 100,000 stones, plain recursion tries ${tried(100_000, 'recursion')} moves`,
  `With a cache, it tries only ${tried(100_000, 'memo')}`,
  `A pile of 100 has ${moves(100).length} moves, because 10 × 10 is ${10 * 10}`,
  `For 100 stones, the limit is 100 × ${mostMoves(100)} = ${withCommas(mostTried(100))} moves`,
  `That allows only ${100_000 / 10_000} moves for each pile`,
  `the pile 10,000 has ${mostMoves(10_000)} moves`,
  `There are 10,000 piles to decide, and each has at most ${mostMoves(10_000)} moves`,
  `The loop really tries only ${tried(10_000, 'bottom-up')} moves`,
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
    '100,000 moves': mostTried(10_000) === 100_000,
    '1,000,000 moves': mostTried(10_000) === 1_000_000,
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
  decides('wins', range(0, 100)),
  decides('wins', [...range(0, 500), limit]),
  decides(EXERCISES.squares.functionName, [...range(0, 200), 10_000]),
];
