import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { solvePiles } from 'stone-game-iv';
import { forAll, legalMovesOf } from '../support/plain.js';

/** Plays the whole game out, knowing nothing of nim values. */
function search({ moves, misere = false }) {
  const legalAt = legalMovesOf(20, moves);
  const known = new Map();
  const movesFrom = (piles) =>
    piles.flatMap((size, pile) => legalAt(size).map((take) => ({ pile, take })));
  const winningMoves = (piles) =>
    movesFrom(piles).filter(({ pile, take }) => !wins(piles.with(pile, piles[pile] - take)));
  function wins(piles) {
    const key = String(piles.toSorted());
    if (!known.has(key))
      known.set(key, movesFrom(piles).length ? winningMoves(piles).length > 0 : misere);
    return known.get(key);
  }
  return { wins, movesFrom, winningMoves };
}

test('solvePiles agrees with a full search of small piles, misère Nim included', () => {
  const oddAll = (n) => (n % 2 ? [n] : n ? [2] : []);
  const games = ['squares', 'primes', 'any', 'half', 'divisors', [2, 4, 7], oddAll].map(
    (moves) => ({ moves }),
  );
  for (const rules of [...games, { moves: 'any', misere: true }]) {
    const plain = search(rules);
    forAll(150, fc.array(fc.oneof(fc.nat(1), fc.nat(11)), { maxLength: 4 }), (piles) => {
      const { winning, winningMoves, nextMove } = solvePiles(piles, rules);
      assert.equal(winning, plain.wins(piles));
      assert.deepEqual(winningMoves, plain.winningMoves(piles));
      const choices = winningMoves.length ? winningMoves : plain.movesFrom(piles);
      if (!choices.length) assert.equal(nextMove, null);
      else
        assert.ok(
          choices.some(({ pile, take }) => pile === nextMove.pile && take === nextMove.take),
        );
    });
  }
});

test('Nim has the values of the textbooks', () => {
  const nim = (piles, misere) => solvePiles(piles, { moves: 'any', misere });
  const move = { pile: 0, take: 1 };
  assert.deepEqual(nim([10, 12, 5]), {
    winning: true,
    nimSum: 3,
    winningMoves: [move],
    nextMove: move,
  });
  assert.deepEqual(nim([3, 6, 9]).winningMoves, [{ pile: 2, take: 4 }]);
  assert.equal(nim([1, 1], true).winning, true);
  assert.equal(nim([1, 1, 1], true).winning, false);
});

test('with squares, two winning piles may lose together', () => {
  assert.equal(solvePiles([1, 3]).winning, false);
  assert.equal(solvePiles(new Set([1, 4])).winning, true);
});

test('piles past 2^32 are right', () => {
  const huge = fc.bigInt(0n, 10n ** 15n).map(Number);
  const xor = (piles) => piles.reduce((sum, size) => sum ^ BigInt(size), 0n);
  forAll(200, fc.array(huge, { minLength: 1, maxLength: 6 }), (piles) => {
    const { nimSum, winningMoves } = solvePiles(piles, { moves: 'any' });
    assert.equal(BigInt(nimSum), xor(piles));
    const expected = piles
      .map((size, pile) => ({ pile, take: size - Number(BigInt(size) ^ xor(piles)) }))
      .filter(({ take }) => take > 0);
    assert.deepEqual(winningMoves, expected);
  });
  assert.equal(solvePiles([2 ** 32, 0], { moves: 'any' }).winning, true);
  assert.deepEqual(solvePiles([2 ** 40, 1], { moves: 'any', misere: true }).nextMove, {
    pile: 0,
    take: 2 ** 40,
  });
  // With 1 to 3 stones a move, a pile's value is its size mod 4.
  assert.equal(solvePiles([10n ** 30n + 1n, 2 ** 40 + 2, 7n], { moves: [1, 2, 3] }).nimSum, 0);
  assert.equal(solvePiles([5n, 2], { moves: [1, 2, 3] }).nimSum, 3);
});

test('bad piles and rules are named', () => {
  assert.throws(() => solvePiles(7), /TypeError: piles must be a list of numbers/);
  assert.throws(() => solvePiles([1, '2']), /TypeError: A pile must be a number/);
  assert.throws(() => solvePiles([1, -2], { moves: [1] }), /RangeError: A pile.*-2/);
  assert.throws(
    () => solvePiles([1e15 + 1], { moves: 'any' }),
    /RangeError.*0 to 1000000000000000 /,
  );
  assert.throws(() => solvePiles([10_001], { moves: 'half' }), /RangeError.*0 to 10000 /);
  assert.throws(() => solvePiles([1, 2], { misere: true }), /RangeError.*normal play/);
  assert.throws(() => solvePiles([1], { move: 'any' }), /TypeError: Unknown option "move"/);
});
