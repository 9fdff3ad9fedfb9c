export { mex } from '../mex.js';

export const algorithms = {
  'brute-force': 'Brute force',
  recursion: 'Recursion',
  memo: 'Memoized recursion',
  'bottom-up': 'Bottom-up DP',
  sieve: 'Sieve',
  mex: 'Mex (nim values)',
};

export const ideas = {
  'brute-force': 'Recursion that tries every move, never stops early and remembers nothing.',
  recursion: 'Top-down: start at n, and stop at the first move that wins. Nothing is remembered.',
  memo: 'Top-down: the same recursion, with a cache that remembers every answer.',
  'bottom-up':
    'No recursion: a loop fills the array from 0 upward. Under each cell is what it holds.',
  sieve: 'Each losing pile marks those one move above it. Under each cell is what the array holds.',
  mex: 'A pile’s nim value is the first of 0, 1, 2, … that none of its moves reaches: the mex.',
};

/** Of the algorithms that have no meaning under some rules. */
export const unsuited = {
  sieve: 'The sieve needs the same moves from every pile, and these moves depend on the pile.',
  mex: 'Mex needs normal play: nim values do not decide misère games.',
  sieveChoice: 'Sieve: needs fixed moves',
  mexChoice: 'Mex: needs normal play',
  instead: 'Use the bottom-up DP',
};

export const steps = {
  name: 'Step through',
  keys: 'Left and Right step, Down goes to the next pile, Home and End jump, Space plays.',
  picture: 'The calls, as a tree',
  algorithm: 'Algorithm',
  cache: 'Cache',
  saving: '{cached:calls} with it, {plain} without',
  tooMany: 'over 10¹⁵',
  back: 'Back',
  forward: 'Forward',
  next: 'Next pile',
  play: 'Autoplay',
  pause: 'Pause',
  step: 'Step',
  counter: 'Step {step} of {last}',
  probes: '{count:moves} looked at',
  speed: 'Speed',
  speed0: 'Slow',
  speed1: 'Normal',
  speed2: 'Fast',
  speed3: 'Very fast',
  visit: 'Does the player to move win at **{n}**? One move to a losing pile would be enough.',
  visitStuck: 'Does the player to move win at **{n}**?',
  visitAgain:
    'Does the player to move win at **{n}**? This was worked out before, but nothing remembers it.',
  visitArray:
    'The array holds {value} for **{n}**, but that only means “no winning move found yet”.',
  readWins:
    'From {n}, taking {take} leaves **{left}**, which wins for the opponent. That move is no good.',
  readLoses:
    'From {n}, taking {take} leaves **{left}**, which loses for the opponent. That is a winning move.',
  call: 'From {n}, taking {take} leaves **{left}**. Ask whether the opponent wins there.',
  mark: '**{above}** wins, because taking {take} leaves {n}, which loses. Mark it.',
  markAgain:
    '**{above}** wins, because taking {take} leaves {n}, which loses. It was already marked.',
  cachedWins: 'Cache hit: **{n}** is already known to win for the player to move.',
  cachedLoses: 'Cache hit: **{n}** is already known to lose for the player to move.',
  wins: 'So **{n} wins**: taking {take} leaves {left}, where the opponent loses.',
  loses: 'So **{n} loses**: every move leaves the opponent a winning pile.',
  stuckWins: 'At **{n}** there is no move, so the player to move wins.',
  stuckLoses: 'At **{n}** there is no move, so the player to move loses.',
  skipped: '**{n}** is marked, so it wins. Only losing piles mark others: move on.',
  unmarked: 'Nothing marked **{n}**, so none of its moves reaches a losing pile. It loses.',
  visitMex: 'What is the nim value of **{n}**? Collect the values that its moves reach.',
  reach: 'From {n}, taking {take} leaves {left}, which has value **{value}**.',
  reachAgain:
    'From {n}, taking {take} leaves {left}, which has value **{value}**, already reached.',

  cacheStrip: 'cache',
  earlier: '{count:calls} not drawn',
  between: '⋮ {count:calls} not drawn',
  stack: 'Call stack: {calls}',
  marks: '↺ marks an answer from the cache, and ×2 a pile that was worked out twice.',
  code: 'Code',
  language: 'Language',
  noSuchStep: 'There is no step {step}: the last is {last}.',
  tooLong: '{algorithm} takes too many steps to show for {n:stones}. {working} would work.',
  tooDeep: '{algorithm} recurses too deep to show for {n:stones}. {working} would work.',
  unshown: '**Too much to step through.**',
  stepThrough: 'Step through {n}',
};

export const costs = {
  compare: 'Compare costs',
  title: 'What does each method cost?',
  close: 'Back to the steps',
  caption: 'How many moves each method looks at, as the pile grows. Both axes are logarithmic.',
  linear: 'linear',
  at: 'At {n}',
  time: 'Time',
  tooDeep: 'too deep',
  exponential: 'exponential',
  growth: 'About {times}× the stones costs the bottom-up DP **{factor}× the work**.',
  symbols:
    'Counted at losing piles, where every first move must be tried. Times are upper bounds, and L is the number of losing piles. All take O(n) space.',
  moveCount: 'm is the number of moves.',
  symbolsByPile:
    'Counted at a losing pile if one is near. Times are upper bounds, and m is the most moves that a pile has. All take O(n) space.',
  withoutMex:
    'These methods find only who wins. Mex finds nim values, so it must look at every move of every pile.',
};
