import { solvePiles } from '../../../src/lib/index.js';
import { range } from '../../support/plain.js';
import { and, binary, nim, numbersIn, only, or, squares } from './support/facts.js';

const { value, reach, leaves, moves, outcome } = squares;

const SIZES = range(0, 3).map((power) => 2 ** power);
const groupsOf = (n) => SIZES.filter((size) => n & size).reverse();
const oddColumns = (piles) => groupsOf(nim(piles).nimSum);
const inBinary = (piles) => and(piles.map((n) => binary(n, binary(Math.max(...piles)).length)));

/** The one winning move in Nim: the pile before and after it, and the stones taken. */
function bestMove(piles) {
  const { pile, take } = only(nim(piles).winningMoves);
  return { from: piles[pile], to: piles[pile] - take, take };
}
const worded = ({ take, from }) => `${take} from the ${from}`;

const worked = bestMove([3, 6, 9]);
const [leftmost] = oddColumns([3, 6, 9]);
const tried = bestMove([3, 4, 5]);
const odd = only(oddColumns([3, 4, 5]));
const afterMistake = [3, 4, 5 - 2];

const optionsOf = (n) => or(reach(n).map((pile) => `the pile ${pile}, of value ${value(pile)},`));
const valuesBelow = (n) => range(0, value(n) - 1).reverse();
const sharedValue = (piles) => only([...new Set(piles.map(value))]);
const lowering = only(moves(4).filter((take) => value(4 - take) === value(5)));
const equalPiles = `${value(4)} ^ ${value(9)} is ${solvePiles([4, 9]).nimSum}`;

export const givens = [
  // These sentences define binary, XOR and the mex.
  'write 1 if a size is used and 0 if it is not',
  'The bottom row has a 1 under each odd column',
  'In code it is 1 ^ 2 ^ 3',
  'a pile that has a 1 in the leftmost odd column',
  '1 becomes 0, and 0 becomes 1',
  'The smallest missing number, counting up from 0',
];

export const sentences = [
  `You ${nim([3, 5]).winning ? 'can' : 'cannot'} win from these piles of 3 and 5`,
  `Your opponent takes all of the ${bestMove([3, 0]).take}`,
  `groups of ${SIZES.join(', ')} and so on`,
  `6 is ${groupsOf(6).join(' + ')}`,
  `That turns 6 into ${binary(6)}`,
  `You ${nim([1, 2, 3]).winning ? 'win' : 'lose'} exactly when the XOR is ${nim([1, 2, 3]).nimSum}`,
  `The piles 3, 6 and 9 have an XOR of ${nim([3, 6, 9]).nimSum}. That is not 0, so you ${nim([3, 6, 9]).winning ? 'can' : 'cannot'} win`,
  `Here they are ${and(oddColumns([3, 6, 9]).map((size) => `the ${size}s`))}`,
  `Only the ${only([3, 6, 9].filter((n) => n & leftmost))} has a group of ${leftmost}`,
  `So ${binary(worked.from)} becomes ${binary(worked.to, 4)}, which is ${worked.to}`,
  `To get from ${worked.from} to ${worked.to}, take ${worked.take}`,
  `piles of 3, 4 and 5. In binary they are ${inBinary([3, 4, 5])}`,
  `Only the column of ${odd}s is odd, and only the ${only([3, 4, 5].filter((n) => n & odd))} has a group of ${odd}`,
  `turns ${binary(tried.from, 3)} into ${binary(tried.to, 3)}`,
  `The column of ${odd}s is the odd one, but the 5 has ${5 & odd ? 'a' : 'no'} group of ${odd}`,
  `leaves ${and(afterMistake)}, so the column of ${only(oddColumns(afterMistake))}s turns odd`,
  `The pile 4 can become piles whose values are ${and(reach(4).map(value))}`,
  `missing from those is ${value(4)}, so that is the value of the pile 4`,
  `| 0 | nothing | none | ${value(0)} |`,
  ...range(1, 4).map(
    (n) => `| ${n} | ${or(reach(n))} | ${and(reach(n).map(value))} | ${value(n)} |`,
  ),
  `The pile 5 can become ${optionsOf(5).slice(0, -1)}`,
  `No move reaches the value ${value(5)}`,
  `${Math.max(...reach(5).map(value)) + 1} is missing, but it is not the smallest. Count up from ${value(5)}, which is missing too`,
  `${outcome(5)} exactly when its value is ${sharedValue(squares.losers(200))}`,
  `A pile of value ${value(4)} can move to the value ${or(valuesBelow(4))}, but never to another ${value(4)}`,
  `a Nim pile of ${value(4)} stones`,
  `Taking 1 from the pile 5 raises its value from ${value(5)} to ${value(leaves(5, 1))}`,
  `lower it again, here by taking ${lowering}`,
  `The piles are 4 and 9, and both have the value ${sharedValue([4, 9])}`,
  `${equalPiles}, so you lose`,
  `the values that count, and ${equalPiles}`,
];

export const predictions = [
  { 'Take all of the 5': !nim([3, 0]).winning, 'Take 2 from the 5': !nim([3, 5 - 2]).winning },
  {
    'Take 2 from the 3': !nim([3 - 2, 4, 5]).winning,
    'Take 2 from the 5': !nim(afterMistake).winning,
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
