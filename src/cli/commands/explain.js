// The verdict on one position, and what comes of each of its moves.
import { explain as explainPosition, replyTo } from '../../game/explain.js';
import { GAME_WORDS } from '../../game/words.js';
import { needsPeriod } from '../../lib/outcomes.js';
import { largestMove } from '../../lib/rules.js';
import { findingReplies, solving } from '../../lib/solve.js';
import { minus, parseExact } from '../../text/numbers.js';
import { speakerFor } from '../../text/speaker.js';
import { onlyNumber, SWITCH } from '../arguments.js';
import { grouped, withProgress, writeLines } from '../output.js';
import { largestPosition, outcomesUpTo } from '../referee.js';

/** @import { Rules } from '../../lib/rules.js' */
/** @import { Position } from '../positions.js' */
/**
 * @typedef {ReturnType<typeof explainPosition<Position>>} Explanation
 * @typedef {ReturnType<Explanation['outcomeOf']>} Outcome
 */

/** A position within reach of a table, from which the next two moves play just as they do from n.
 * @param {Position} n @param {Rules} rules */
async function standInFor(n, rules) {
  if (!needsPeriod('solve', rules, n)) return Number(n);
  const { start, length } = await outcomesUpTo('solve', rules, n);
  const least = start + 2 * largestMove(rules);
  return n < least ? Number(n) : least + Number(BigInt(minus(n, least)) % BigInt(length));
}

/** @param {Outcome[]} outcomes @param {Explanation} explanation */
function* inWords(outcomes, { players }) {
  const say = speakerFor(GAME_WORDS);
  for (const move of outcomes)
    yield `  Alice takes ${grouped(move.take)} and leaves ${grouped(move.leaves)}: ${say.text(replyTo(move, players))}.`;
}

/** A bigint becomes a JSON number with all its digits.
 * @param {Outcome[]} moves @param {Explanation} explanation */
const inJson = (moves, { n, winning, move }) =>
  JSON.stringify({ n, winning, winningMove: move, moves }, (_, value) =>
    typeof value === 'bigint' ? `${value}` : value,
  ).replace(/"(\d+)"/g, '$1');

/** @type {import('../arguments.js').Command} */
export const explain = {
  options: { json: SWITCH },
  async run({ words, rules, flags }) {
    const n = parseExact(onlyNumber('explain', words), largestPosition('solve', rules));
    const table = await withProgress(solving(await standInFor(n, rules), rules));
    /** @param {Position} position */
    const inTable = (position) => table.limit - Number(BigInt(n) - BigInt(position));
    /** @type {import('../../game/explain.js').Solved<Position>} */
    const solved = {
      isWinning: (position) => table.isWinning(inTable(position)),
      legalMoves: (position) => table.legalMoves(inTable(position)),
    };
    const explanation = explainPosition(solved, n);
    const { caption, reason, moves } = explanation;
    if (!flags.json) await writeLines([caption, reason].map(speakerFor(GAME_WORDS).text));
    const replies = await withProgress(findingReplies(table, rules));
    const outcomes = moves.map((take, at) => ({
      take,
      leaves: minus(n, take),
      wins: !table.isWinning(table.limit - take),
      reply: replies[at] || null,
    }));
    await writeLines(flags.json ? [inJson(outcomes, explanation)] : inWords(outcomes, explanation));
  },
};
