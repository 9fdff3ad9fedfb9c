// Several piles as they stand, and the move that the picture marks.
import { playersAfter } from '../../../game/explain.js';
import { isNim, limitOf } from '../../../lib/rules.js';
import { LINE, replay } from '../line.js';

/** @import { PilesJudge } from '../../../lib/piles.js' */
/** @import { LineSettings as Settings, Move } from '../line.js' */

/**
 * @typedef {ReturnType<typeof sceneOf>} PilesScene
 * @typedef {{ row: number, entry: string }} Choice The pile that a typed move takes from, and what
 *   stands in the field for one.
 * @typedef {import('../mode.js').Passing<Choice>} Passing
 */

export const attributes = LINE;

// With squares, going by the piles' sizes would suggest another move.
const EXAMPLE = [4, 7, 11];

/** @param {Settings} settings */
export const startOf = ({ piles }) => piles ?? EXAMPLE;

/** @param {Settings} settings @param {{ judge: PilesJudge }} data */
export function sceneOf(settings, { judge }) {
  const start = startOf(settings);
  // Without `piles`, the moves played belong to n.
  const line = replay(judge, start, settings.piles && settings.played);
  return {
    ...line,
    ...judge.solvePiles(line.piles),
    settings,
    judge,
    start,
    players: playersAfter(line.turns.length),
    /** The piles that have a move. */
    open: [...start.keys()].filter((pile) => judge.smallestMove(line.piles[pile])),
  };
}

/** The pile that the reader chose, unless it has no move left. @param {PilesScene} scene @param {Passing} passing */
export const chosenPile = ({ open }, { row }) => (open.includes(row) ? row : (open[0] ?? 0));

/** Without the verdict or the winning moves, the picture gives no move away. @param {Settings} settings */
export const marksWins = ({ hide }) =>
  !hide?.some((part) => part === 'verdict' || part === 'moves');

/** The move being typed, or else a winning one. A hover is an index of those.
 * @param {PilesScene} scene @param {Passing} passing @returns {Move | null} */
export function markedMove(scene, passing) {
  const { judge, piles, winningMoves, settings } = scene;
  const typed = { pile: chosenPile(scene, passing), take: Number(passing.digits) };
  if (passing.digits) return judge.allows(piles[typed.pile], typed.take) ? typed : null;
  return (marksWins(settings) && winningMoves[passing.hover ?? 0]) || null;
}

/** Whether Explore can show how a pile gets its value. @param {PilesScene} scene @param {number} size */
export const hasWorking = ({ settings }, size) =>
  settings.controls === 'full' &&
  !settings.hide?.some((part) => part === 'modes' || part === 'controls') &&
  !isNim(settings) &&
  size <= limitOf('analyze', settings);
