// The shape of a function that takes one pile, n, and says how many stones to take from it.
import { message } from '../../../text/speaker.js';
import { openingOf } from '../one-pile/cases.js';
import { onePile } from '../one-pile/index.js';
import { anyWinningMove, bestMove } from './answers.js';
import { ideaBehind } from './diagnosis.js';
import { reasonFor } from './reasons.js';
import { words } from './words.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */

const { seeFigure, missing, uncallable, bounds } = onePile.words ?? {};

/** @type {import('../shape.js').Shape<number, Outcomes>} */
export const oneMove = {
  ...onePile,
  ...anyWinningMove,
  id: 'move',
  words: { seeFigure, missing, uncallable, bounds, ...words },
  // Here winnerSquareGame is a likely helper, and never the function itself.
  otherNames: [],

  // In misère play a pile with no move wins, though its answer is 0.
  opening: (exercise, truth, mode) =>
    openingOf(exercise, { isWinning: (n) => bestMove(truth, n) > 0 }, mode),
  ideaBehind,

  statementOf: (exercise) => ({
    ...onePile.statementOf(exercise),
    goal: message('move.goal', { functionName: exercise.functionName, limit: exercise.limit }),
  }),
  remarkOn: reasonFor,
  reasonFor,
  gridAround: undefined,
};
