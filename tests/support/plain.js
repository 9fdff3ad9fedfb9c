// The definitions, written as plainly as possible and sharing nothing with the product.
import fc from 'fast-check';

const isPrime = (n) => n > 1 && !range(2, Math.floor(Math.sqrt(n))).some((d) => n % d === 0);
const isSquare = (n) => Number.isInteger(Math.sqrt(n));

export const range = (from, to) =>
  Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => from + i);

export const FAMILY_TESTS = {
  squares: isSquare,
  cubes: (n) => Math.round(Math.cbrt(n)) ** 3 === n,
  triangular: (n) => isSquare(8 * n + 1),
  primes: isPrime,
  fibonacci: (n) => isSquare(5 * n * n + 4) || isSquare(5 * n * n - 4),
  'powers-of-two': (n) => (n & (n - 1)) === 0,
};

export const plainMoves = (n, moves = 'squares') =>
  typeof moves === 'string'
    ? range(1, n).filter(FAMILY_TESTS[moves])
    : [...new Set(moves)].filter((move) => move <= n).sort((a, b) => a - b);

export const PILE_FAMILIES = {
  any: (pile) => range(1, pile),
  half: (pile) => range(1, Math.floor(pile / 2)),
  divisors: (pile) => range(1, pile - 1).filter((move) => pile % move === 0),
};

const functionFor = (moves) => (typeof moves === 'function' ? moves : PILE_FAMILIES[moves]);

/** A function from a pile, of at most n, to its moves in order. */
export function legalMovesOf(n, moves) {
  const movesOf = functionFor(moves);
  if (movesOf) return (pile) => plainMoves(pile, movesOf(pile));
  const all = plainMoves(n, moves);
  return (pile) => all.filter((move) => move <= pile);
}

export function plainOutcomes(n, { moves, misere = false } = {}) {
  const movesOf = functionFor(moves);
  const fixed = !movesOf && plainMoves(n, moves);
  const winning = [];
  for (let i = 0; i <= n; i++) {
    const all = fixed || [...movesOf(i)];
    winning[i] = i >= all[0] ? all.some((move) => move <= i && !winning[i - move]) : misere;
  }
  return winning;
}

export const plainLosing = (n, rules) =>
  plainOutcomes(n, rules).flatMap((wins, i) => (wins ? [] : i));

export function plainAnalysis(n, rules = {}) {
  const legalAt = legalMovesOf(n, rules.moves);
  const winning = plainOutcomes(n, rules);
  const [nim, remoteness, best] = [[], [], []];
  for (let i = 0; i <= n; i++) {
    const legal = legalAt(i);
    const seen = new Set(legal.map((move) => nim[i - move]));
    for (nim[i] = 0; seen.has(nim[i]); ) nim[i]++;
    const choices = winning[i] ? legal.filter((move) => !winning[i - move]) : legal;
    const lengths = choices.map((move) => remoteness[i - move] + 1);
    remoteness[i] = legal.length ? (winning[i] ? Math.min : Math.max)(...lengths) : 0;
    best[i] = choices[lengths.indexOf(remoteness[i])] ?? null;
  }
  return {
    winning,
    nim,
    remoteness,
    best,
    get legal() {
      return range(0, n).map(legalAt);
    },
  };
}

/** A list whose outcomes show no period in 10^7 positions. */
export const OUT_OF_REACH = [
  99, 136, 145, 204, 477, 495, 646, 690, 772, 900, 957, 960, 1071, 1125, 1160, 1332, 1342, 1429,
  1537, 1605, 1656, 1678, 1745, 1758, 1762, 1968,
];

export const anyMoves = fc.oneof(
  fc.constantFrom(...Object.keys(FAMILY_TESTS)),
  ...[12, 200, 20_000].map((max) =>
    fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 30, size: 'max' }),
  ),
);
export const anyRules = fc.record({ moves: anyMoves, misere: fc.boolean() });

/** A seeded property test. The last argument is the check; the others are its inputs. */
export const forAll = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { numRuns, seed: 1510 });
