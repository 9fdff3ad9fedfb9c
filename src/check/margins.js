// How narrowly each position wins. One that has a single good move is lost by any slip.

/** @import { Table } from '../lib/table.js' */

/** For each position, how many moves win and the index of the largest of them.
 * @param {Table} table */
export function marginsIn(table) {
  const { limit } = table;
  const moves = table.legalMoves(limit);
  const [count, largest] = [new Uint32Array(limit + 1), new Uint32Array(limit + 1)];
  for (const loser of table.losingPositions())
    for (let at = 0; at < moves.length && loser + moves[at] <= limit; at++)
      if (!count[loser + moves[at]]++) largest[loser + moves[at]] = at;
  return { moves, count, largest };
}
