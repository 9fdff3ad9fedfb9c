// Several piles as they stand, and the move that the picture marks.
import { playersAfter } from '../../../game/explain.js';
import { NoPeriodError } from '../../../lib/period.js';
import { canSolvePiles } from '../../../lib/piles.js';
import { isNim, limitOf } from '../../../lib/rules.js';
import { message } from '../../../text/speaker.js';
import { LINE, replay } from '../line.js';

/** @import { PilesJudge } from '../../../lib/piles.js' */
/** @import { Problem } from '../../attributes/problems.js' */
/** @import { LineSettings as Settings, Move } from '../line.js' */

/**
 * @typedef {ReturnType<typeof judged>} Judged
 * @typedef {{ settings: Settings, problems: Problem[], empty: true }} Refused
 * @typedef {Judged | Refused} PilesScene
 * @typedef {{ row: number, entry: string }} Choice The pile that a typed move takes from, and what
 *   stands in the field for one.
 * @typedef {import('../mode.js').Passing<Choice>} Passing
 */

export const attributes = LINE;

// With squares, going by the piles' sizes would suggest another move.
const EXAMPLE = [4, 7, 11];

/** @param {Settings} settings */
export const startOf = ({ piles }) => piles ?? EXAMPLE;

/** @param {Settings} settings @param {PilesJudge} judge */
function judged(settings, judge) {
  const start = startOf(settings);
  // Without `piles`, the moves played belong to n.
  const line = replay(judge, start, settings.piles && settings.played);
  return {
    ...line,
    ...judge.solvePiles(line.piles),
    settings,
    judge,
    start,
    empty: /** @type {const} */ (false),
    players: playersAfter(line.turns.length),
    /** The piles that have a move. */
    open: [...start.keys()].filter((pile) => judge.smallestMove(line.piles[pile])),
  };
}

/** Misère is refused here and not as a conflict, whose stand-in would change the other modes' game.
 * @param {Settings} settings @param {{ judge: PilesJudge | NoPeriodError }} data
 * @returns {PilesScene} */
export function sceneOf(settings, { judge }) {
  /** @param {Problem} problem @returns {Refused} */
  const refused = (problem) => ({ settings, problems: [problem], empty: true });
  if (!canSolvePiles(settings))
    return refused({
      name: 'misere',
      said: message('piles.misere'),
      remedies: [
        { label: message('play.dropMisere'), changes: { misere: null } },
        { label: message('piles.useNim'), changes: { moves: 'any' } },
      ],
    });
  if (!(judge instanceof NoPeriodError)) return judged(settings, judge);
  const limit = limitOf('analyze', settings);
  return refused({
    name: 'piles',
    said: message('problems.noPeriod', { searched: judge.searched, limit }),
    remedies: [{ label: message('piles.dropPiles'), changes: { piles: null } }],
  });
}

/** The pile that the reader chose, unless it has no move left. @param {Judged} scene @param {Passing} passing */
export const chosenPile = ({ open }, { row }) => (open.includes(row) ? row : (open[0] ?? 0));

/** Without the verdict or the winning moves, the picture gives no move away. @param {Settings} settings */
export const marksWins = ({ hide }) =>
  !hide?.some((part) => part === 'verdict' || part === 'moves');

/** The move being typed, or else a winning one. A hover is an index of those.
 * @param {Judged} scene @param {Passing} passing @returns {Move | null} */
export function markedMove(scene, passing) {
  const { judge, piles, winningMoves, settings } = scene;
  const typed = { pile: chosenPile(scene, passing), take: Number(passing.digits) };
  if (passing.digits) return judge.allows(piles[typed.pile], typed.take) ? typed : null;
  return (marksWins(settings) && winningMoves[passing.hover ?? 0]) || null;
}

/** Whether Explore can show how a pile gets its value. @param {Judged} scene @param {number} size */
export const hasWorking = ({ settings }, size) =>
  settings.controls === 'full' &&
  !settings.hide?.some((part) => part === 'modes' || part === 'controls') &&
  !isNim(settings) &&
  size <= limitOf('analyze', settings);
