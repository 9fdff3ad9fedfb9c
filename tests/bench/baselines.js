// What the library is measured against.
import { compile } from '../../src/build/emscripten.js';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';

export function javascriptSieve(n) {
  const wins = new Uint8Array(n + 1);
  let sum = 0;
  for (let i = 0; i <= n; i++) {
    if (wins[i]) continue;
    sum = (sum + i) | 0;
    for (let k = 1; i + k * k <= n; k++) wins[i + k * k] = 1;
  }
  return sum;
}

export function memoizedRecursion(n) {
  const cache = new Uint8Array(n + 1);
  const wins = (left) => {
    for (let k = Math.floor(Math.sqrt(left)); k > 0 && !cache[left]; k--)
      if (!wins(left - k * k)) cache[left] = 2;
    cache[left] ||= 1;
    return cache[left] === 2;
  };
  return wins(n);
}

/** The baselines in C, run until V8 has swapped in its optimised code. */
export async function wasmBaselines() {
  const { instance } = await WebAssembly.instantiate(
    compile(tool('emcc'), [fromRoot('tests/bench/baselines.c')]),
  );
  const { textbookSquares, plainMex, ...wasm } = instance.exports;
  wasm._initialize();
  const textbookList = (n, moves) => {
    new Uint32Array(wasm.memory.buffer, wasm.moves()).set(moves);
    return wasm.textbookList(n, moves.length);
  };
  for (let round = 0; round < 20; round++) {
    for (const run of [textbookSquares, plainMex, javascriptSieve]) run(1e5);
    textbookList(1e6, [1, 3, 4]);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return { textbookSquares, textbookList, plainMex };
}

/** Nim values, as anyone would write them. Gives the same digest as the benchmark's `nimSum`. */
export function plainNimValues(n, eachMove) {
  const [values, seenFrom] = [new Uint16Array(n + 1), new Uint32Array(n + 2)];
  let sum = 0;
  for (let pile = 0; pile <= n; pile++) {
    for (const move of eachMove(pile)) seenFrom[values[pile - move]] = pile + 1;
    while (seenFrom[values[pile]] === pile + 1) values[pile]++;
    sum = (sum + pile * values[pile]) | 0;
  }
  return sum;
}

/** The same for divisors, tried up to the square root, with no list made. */
export function trialDivision(n) {
  const [values, seenFrom] = [new Uint16Array(n + 1), new Uint32Array(n + 2)];
  let sum = 0;
  for (let pile = 2; pile <= n; pile++) {
    for (let divisor = 1; divisor * divisor <= pile; divisor++) {
      if (pile % divisor) continue;
      seenFrom[values[pile - divisor]] = pile + 1;
      if (divisor > 1) seenFrom[values[pile - pile / divisor]] = pile + 1;
    }
    while (seenFrom[values[pile]] === pile + 1) values[pile]++;
    sum = (sum + pile * values[pile]) | 0;
  }
  return sum;
}

/** Functions that a caller might give as `moves`, from the cheapest to those with the most moves. */
export const MOVE_FUNCTIONS = {
  'one move a pile': (pile) => (pile % 2 ? [pile] : pile ? [2] : []),
  'a digit of the pile': (pile) => [...String(pile)].map(Number).filter(Boolean),
  'up to 100 moves, rising': (pile) => {
    const moves = [];
    for (let move = 1; move <= Math.min(pile, 100); move++) moves.push(move);
    return moves;
  },
  'up to 100 moves, falling': (pile) => {
    const moves = [];
    for (let move = Math.min(pile, 100); move > 0; move--) moves.push(move);
    return moves;
  },
};
