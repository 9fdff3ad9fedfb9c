// Asks a caller's function for the moves of each pile, once, and checks and sorts what it gives.
import { isIterable, MAX_LIST_LENGTH, wrongType } from './validate.js';

/** @import { MoveFunction } from './rules.js' */
/** @import { Work } from './slices.js' */

const MAX_MOVES_IN_ALL = 1e7;
// Outgrown arrays linger, so there should be few.
const GROWTH = 8;
// Up to here, sorting by insertion beats the cost of calling the built-in sort.
const SHORT_LIST = 16;
// A pause costs as much as many calls of a cheap function, so batches grow while they are quick.
const QUICK_BATCH_MS = 0.25;

/** @param {number} pile @param {unknown} move */
function badMove(pile, move) {
  if (typeof move !== 'number') return wrongType(`A move from a pile of ${pile}`, 'a number', move);
  const allowed = pile ? `a move must be a whole number from 1 to ${pile}` : 'there can be no move';
  return new RangeError(`The rules give the move ${move} from a pile of ${pile}, where ${allowed}`);
}

/** @param {number} pile @param {unknown} given */
function toArray(pile, given) {
  if (!isIterable(given))
    throw wrongType(`The moves from a pile of ${pile}`, 'a list of numbers', given);
  const list = [];
  for (const move of given)
    if (list.push(move) > MAX_LIST_LENGTH)
      throw new RangeError(
        `The moves from a pile of ${pile} do not end: there are over ${MAX_LIST_LENGTH}`,
      );
  return list;
}

/** Sorts a range and drops its repeats. Gives its new end.
 * @param {Uint32Array} moves @param {number} start @param {number} end */
function tidy(moves, start, end) {
  if (end - start > SHORT_LIST) moves.subarray(start, end).sort();
  else
    for (let next = start + 1; next < end; next++) {
      const move = moves[next];
      let at = next;
      for (; at > start && moves[at - 1] > move; at--) moves[at] = moves[at - 1];
      moves[at] = move;
    }
  let kept = start + 1;
  for (let at = kept; at < end; at++) if (moves[at] !== moves[kept - 1]) moves[kept++] = moves[at];
  return kept;
}

class Answers {
  count = 0;
  /** With the repeats, which take as long. */
  given = 0;

  /** @param {number} limit */
  constructor(limit) {
    this.moves = new Uint32Array(2 * (limit + 1));
    this.spans = new Uint32Array(2 * (limit + 1));
  }

  /** @param {number} pile */
  makeRoom(pile) {
    if (this.given > MAX_MOVES_IN_ALL)
      throw new RangeError(
        `The rules give more than the limit of ${MAX_MOVES_IN_ALL} moves in all; n = ${pile - 1} would work`,
      );
    const larger = new Uint32Array(Math.min(GROWTH * this.given, MAX_MOVES_IN_ALL));
    larger.set(this.moves);
    this.moves = larger;
  }

  /** @param {number} pile @param {unknown[]} list */
  add(pile, list) {
    const { length } = list;
    this.given += length;
    if (this.given > this.moves.length) this.makeRoom(pile);
    const { moves, spans, count: start } = this;
    let previous = 0;
    let ascends = true;
    for (let at = 0; at < length; at++) {
      const move = list[at];
      if (typeof move !== 'number' || (move | 0) !== move || move < 1 || move > pile)
        throw badMove(pile, move);
      moves[start + at] = move;
      if (move <= previous) ascends = false;
      previous = move;
    }
    this.count = ascends ? start + length : tidy(moves, start, start + length);
    spans[2 * pile] = start;
    spans[2 * pile + 1] = this.count;
  }

  /** @param {MoveFunction} movesOf @param {number} from @param {number} to Not included. */
  ask(movesOf, from, to) {
    for (let pile = from; pile < to; pile++) {
      const given = movesOf(pile);
      this.add(pile, Array.isArray(given) ? given : toArray(pile, given));
    }
  }
}

/** @param {MoveFunction} movesOf @param {number} limit
 * @returns {Work<import('./game.js').MoveLists>} */
export function* asking(movesOf, limit) {
  const answers = new Answers(limit);
  for (let from = 0, batch = 1; from <= limit; ) {
    const to = Math.min(from + batch, limit + 1);
    const began = performance.now();
    answers.ask(movesOf, from, to);
    batch = performance.now() - began < QUICK_BATCH_MS ? 2 * batch : (batch + 1) >> 1;
    from = to;
    // The rest of the work is quick beside this.
    yield (0.8 * from) / (limit + 1);
  }
  const { moves, count, spans } = answers;
  const isMostlyEmpty = count < moves.length / 4;
  return { moves: isMostlyEmpty ? moves.slice(0, count) : moves.subarray(0, count), spans };
}
