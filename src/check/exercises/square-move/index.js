// Write a player: the game of squares again, but the answer is the move.
import { IDEAS } from '../../shapes/move/ideas.js';
import { oneMove } from '../../shapes/move/index.js';
import { misledBy } from '../../shapes/move/mistakes.js';
import { squares } from '../squares/index.js';

const { rules, limit, truth, inTurn, plan, families } = squares;

/** @type {import('../../shapes/one-pile/index.js').OnePile} */
export const squareMove = {
  id: 'square-move',
  words: { title: 'Write a player' },
  functionName: 'winningMove',
  shape: oneMove,
  rules,
  takesRules: true,
  limit,
  examples: [7, 8],
  truth,
  // Code that mistakes who wins a pile also plays it wrongly, so the same cases expose it.
  inTurn,
  plan,
  families,
  mistakesFrom: misledBy,
  ideas: IDEAS,
  causeOf: ({ reply }) => (reply.kind === 'value' ? { headline: 'move.value' } : undefined),
};
