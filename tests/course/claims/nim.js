import { solvePiles } from '../../../src/lib/index.js';
import { range } from '../../support/plain.js';
import { and, binary, gameOf, nim, numbersIn, only, or, squares } from './support/facts.js';

const { value, reach, leaves, outcome } = squares;

const SIZES = range(0, 3).map((power) => 2 ** power);
const groupsOf = (n) => SIZES.filter((size) => n & size).reverse();
const oddColumns = (piles) => groupsOf(nim(piles).nimSum);
const inBinary = (piles) => and(piles.map((n) => binary(n, binary(Math.max(...piles)).length)));

/** The one winning move in Nim: the pile before and after it, and the stones taken. */
function bestMove(piles) {
  const { pile, take } = only(nim(piles).winningMoves);
  return { from: piles[pile], to: piles[pile] - take, take };
}
const worded = ({ take, from }) => `${take} from the pile of ${from}`;

const worked = bestMove([3, 6, 9]);
const [leftmost] = oddColumns([3, 6, 9]);
const tried = bestMove([3, 4, 5]);
const odd = only(oddColumns([3, 4, 5]));
const afterMistake = [3, 4, 5 - 2];

const withValue = (pile) => `pile ${pile} (value ${value(pile)})`;
const optionsOf = (n) => or(reach(n).map(withValue));
const valuesBelow = (n) => range(0, value(n) - 1).reverse();
const sharedValue = (piles) => only([...new Set(piles.map(value))]);
const raised = leaves(5, 1);
const restored = only(reach(raised).filter((pile) => value(pile) === value(5)));
const equalPiles = `${value(4)} ^ ${value(9)} is ${solvePiles([4, 9]).nimSum}`;

export const givens = [
  // These sentences define binary, XOR and the mex.
  'Write 1 under each size that you used, and 0 under the others',
  'add up the sizes that have a 1',
  'with 1 under each odd column and 0 under each even one',
  'a pile that has a 1 in the leftmost odd column',
  '1 becomes 0, and 0 becomes 1',
  'Then count up from 0',
];

export const sentences = [
  `You ${nim([3, 5]).winning ? 'can' : 'cannot'} win from these piles of 3 and 5`,
  `Your opponent takes the whole pile of ${bestMove([3, 0]).take}`,
  `The group sizes are ${SIZES.join(', ')} and so on`,
  `From 6 stones, you make a group of ${groupsOf(6).join(', and then a group of ')}`,
  `| Pile | Groups | ${SIZES.toReversed().join('s | ')}s |`,
  ...[3, 6, 9].map(
    (n) => `| ${n} | ${groupsOf(n).join(' + ')} | ${[...binary(n, 4)].join(' | ')} |`,
  ),
  `so ${binary(6, 4)} and ${binary(6)} are both 6`,
  `${binary(12)} is ${groupsOf(12).join(' + ')} = 12`,
  `every column is even, so the XOR is ${nim([1, 2, 3]).nimSum}`,
  `3 ^ 6 is ${nim([3, 6]).nimSum}, because the rows ${inBinary([3, 6])} give ${binary(nim([3, 6]).nimSum)}`,
  `You ${nim([1, 2, 3]).winning ? 'win' : 'lose'} exactly when the XOR is ${nim([1, 2, 3]).nimSum}`,
  `The piles 3, 6 and 9 have an XOR of ${binary(nim([3, 6, 9]).nimSum)} in binary, which is ${nim([3, 6, 9]).nimSum}. That is not 0, so you ${nim([3, 6, 9]).winning ? 'can' : 'cannot'} win`,
  `Here they are ${and(oddColumns([3, 6, 9]).map((size) => `the ${size}s`))}`,
  `Only the pile of ${only([3, 6, 9].filter((n) => n & leftmost))} has a group of ${leftmost}`,
  `So ${binary(worked.from)} becomes ${binary(worked.to, 4)}, which is ${worked.to}`,
  `To get from ${worked.from} to ${worked.to}, take ${worked.take}`,
  `${leftmost} is more than ${groupsOf(leftmost - 1).join(' + ')}`,
  `piles of 3, 4 and 5. In binary they are ${inBinary([3, 4, 5])}`,
  `Only the column of ${odd}s is odd, and only the pile of ${only([3, 4, 5].filter((n) => n & odd))} has a group of ${odd}`,
  `turns ${binary(tried.from, 3)} into ${binary(tried.to, 3)}`,
  `The column of ${odd}s is the odd one, but the pile of 5 has ${5 & odd ? 'a' : 'no'} group of ${odd}`,
  `leaves ${and(afterMistake)}, so the column of ${only(oddColumns(afterMistake))}s turns odd`,
  `| pile 0 | there is no move | value ${value(0)} |`,
  ...range(1, 4).map((n) => `| pile ${n} | ${optionsOf(n)} | value ${value(n)} |`),
  `From pile 5, one move leaves ${optionsOf(5)}. What is the value of pile 5?`,
  `No move reaches the value ${value(5)}`,
  `${Math.max(...reach(5).map(value)) + 1} is missing, but it is not the smallest. Count up from ${value(5)}, which is missing too`,
  `${outcome(5)} exactly when its value is ${sharedValue(squares.losers(200))}`,
  `From a pile of value ${value(4)}, you can leave a pile of value ${or(valuesBelow(4))}, but never another of value ${value(4)}`,
  `from ${value(4)} stones, you can leave ${or(gameOf('any').reach(value(4)).reverse())}, but never ${value(4)}`,
  `You ${solvePiles([4, 9]).winning ? 'win' : 'lose'} exactly when the XOR of the values is ${solvePiles([4, 9]).nimSum}`,
  `If you go from ${withValue(5)} to ${withValue(raised)}, they go on to ${withValue(restored)}`,
  `The piles are 4 and 9, and both have the value ${sharedValue([4, 9])}`,
  `${equalPiles}, so you lose`,
  `the values that count, and ${equalPiles}`,
];

export const predictions = [
  {
    'Take the whole pile of 5': !nim([3, 0]).winning,
    'Take 2 from the pile of 5': !nim([3, 5 - 2]).winning,
  },
  {
    'Take 2 from the pile of 3': !nim([3 - 2, 4, 5]).winning,
    'Take 2 from the pile of 5': !nim(afterMistake).winning,
  },
  { 0: value(5) === 0, 3: value(5) === 3 },
  { 'I win': solvePiles([4, 9]).winning, 'I lose': !solvePiles([4, 9]).winning },
];

const ofPiles = (describe) => (figure) => describe(numbersIn(figure.piles));
const binaryOf = (piles) => `In binary, the piles ${and(piles)} are ${inBinary(piles)}.`;

export const figures = [
  ofPiles(
    (piles) => `You ${nim(piles).winning ? 'can' : 'cannot'} win from piles of ${and(piles)}.`,
  ),
  ofPiles(
    (piles) => `${binaryOf(piles)} ${nim(piles).nimSum ? 'Not every' : 'Every'} column is even.`,
  ),
  ofPiles((piles) => `${binaryOf(piles)} Taking ${worded(bestMove(piles))} wins.`),
  ofPiles((piles) => `From piles of ${and(piles)}, taking ${worded(bestMove(piles))} wins.`),
  ({ limit }) => `The piles from 0 to ${limit} have the values ${and(range(0, limit).map(value))}.`,
  ofPiles(
    (piles) =>
      `The piles ${and(piles)} both have the value ${sharedValue(piles)}, so the player to move ${solvePiles(piles).winning ? 'wins' : 'loses'}.`,
  ),
];

const GAMES = [[7], [3, 5], [1, 2, 3], [3, 6, 9], [4, 4, 29, 100]];

export const listings = [
  { name: 'xor_all', inputs: GAMES, answers: GAMES.map((piles) => nim(piles).nimSum) },
  {
    name: 'mex',
    inputs: range(0, 200).map((n) => reach(n).map(value)),
    answers: range(0, 200).map(value),
  },
];
