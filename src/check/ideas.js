// The wrong ideas that learners have, each as the answers it gives. No source is ever read.
import { isOriginalGame } from '../game/rules.js';
import { solve } from '../lib/solve.js';

/** @import { Rules } from '../lib/rules.js' */
/** @import { OnePile } from './exercises.js' */

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {(n: number) => number[]} moves The legal ones, ascending.
 * @property {(n: number) => boolean} truth
 *
 * @typedef {(n: number, wins: boolean[], game: Game) => boolean} Answer `wins` holds the idea's
 *   own answers below n.
 */

// Fewer answers could match by chance, and an idea's table is not worth filling further.
export const FEWEST_ANSWERS = 10;
const LARGEST_COMPARED = 2000;

/** The right recurrence, over the moves that `tried` keeps.
 * @param {(moves: number[], n: number) => number[]} tried @returns {Answer} */
const trying = (tried) => (n, wins, game) =>
  game.moves(n).length ? tried(game.moves(n), n).some((move) => !wins[n - move]) : game.truth(n);

const strict = trying((moves, n) => moves.filter((move) => move < n));

/** @type {Answer} */
const otherEnding = (n, wins, { moves, truth }) =>
  moves(n).length ? moves(n).some((move) => !wins[n - move]) : !truth(n);

/**
 * A name may have several forms. Where ideas agree, the earlier is the likelier.
 * @param {Rules} rules @param {number} last
 * @returns {[name: string, answer: Answer | false][]}
 */
export function ideasFor(rules, last) {
  const original = solve(last);
  return [
    ['inverted', (n, _, { truth }) => !truth(n)],
    ['normal-play', rules.misere && otherEnding],
    ['original-game', !isOriginalGame(rules) && ((n) => original.isWinning(n))],
    ['strict-bound', strict],
    ['strict-bound', (n, wins, game) => (n === 1 ? game.truth(n) : strict(n, wins, game))],
    ['zero-wins', !rules.misere && otherEnding],
    ['greedy', trying((moves) => moves.slice(-1))],
    ['mod-5', isOriginalGame(rules) && ((n) => n % 5 !== 0 && n % 5 !== 2)],
    ['only-squares', (n, _, { moves }) => moves(n).includes(n)],
    ['parity', (n) => n % 2 === 1],
    ['parity', (n) => n % 2 === 0],
    [
      'every-move',
      (n, wins, { moves, truth }) =>
        moves(n).length ? moves(n).every((move) => !wins[n - move]) : truth(n),
    ],
    ['short-loop', trying((moves) => moves.slice(0, -1))],
    ['last-cell', () => false],
  ];
}

/** For taking 1, 2 or 3. @type {typeof ideasFor} */
export const takingIdeas = (rules, last) => [
  ['mod-3', (n) => n % 3 !== 0],
  ['mod-3', (n) => n % 3 === 0],
  ['always-true', () => true],
  ...ideasFor(rules, last),
];

/** The game ends at 1, so an idea about the empty pile does not fit. @type {typeof ideasFor} */
export function divisorIdeas(rules, last) {
  const shared = ['inverted', 'original-game', 'greedy', 'every-move', 'last-cell'];
  return [
    ...ideasFor(rules, last).filter(([name]) => shared.includes(name)),
    ['whole-pile', () => true],
    ['whole-pile', (n) => n > 1],
    ['one-wins', otherEnding],
    ['without-one', trying((moves) => moves.slice(1))],
    ['early-stop', trying((moves, n) => moves.filter((move) => move < n / 2))],
    ['early-stop', trying((moves, n) => moves.filter((move) => move < Math.floor(n / 2)))],
    ['early-stop', trying((moves, n) => moves.filter((move) => move < Math.floor(Math.sqrt(n))))],
    ['early-stop', trying((moves) => moves.slice(0, -1))],
  ];
}

/**
 * The names of the ideas that give all of these answers, likeliest first.
 * @param {Map<number, boolean>} answers @param {OnePile} exercise
 */
export function ideasBehind(answers, { rules, ideas }) {
  const compared = [...answers].filter(([n]) => n <= LARGEST_COMPARED);
  if (compared.length < FEWEST_ANSWERS) return [];
  const last = Math.max(...compared.map(([n]) => n));
  const table = solve(last, rules);
  if (compared.every(([n, answer]) => answer === table.isWinning(n))) return [];
  const legal = Array.from({ length: last + 1 }, (_, n) => table.legalMoves(n));
  /** @type {Game} */
  const game = { rules, moves: (n) => legal[n], truth: (n) => table.isWinning(n) };
  return ideas(rules, last).flatMap(([name, answerAt]) => {
    if (!answerAt) return [];
    /** @type {boolean[]} */
    const wins = [];
    for (let n = 0; n <= last; n++) wins.push(answerAt(n, wins, game));
    return compared.every(([n, answer]) => answer === wins[n]) ? name : [];
  });
}
