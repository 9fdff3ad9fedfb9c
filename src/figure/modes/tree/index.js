// Tree: the proof, in bands by who is to move, and a line of play through it.
import { explain } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { DECIDED, lookOf } from '../../drawing/picture.js';
import { marksOf, treeDrawing } from '../../drawing/tree.js';
import { outcomesUpTo } from '../../work/needs.js';
import { following, LINE, lineFrom, questionOf, storyOf } from '../line.js';
import { proofOf, skippedAfter } from './proof.js';
import * as words from './words.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Twig } from '../../drawing/tree.js' */
/** @import { LineSettings as Settings, Turn } from '../line.js' */
/** @import { Actions, Mode } from '../mode.js' */
/** @import { Branch } from './proof.js' */

const attributes = { played: LINE.played };

/** @typedef {ReturnType<typeof sceneOf>} TreeScene */

/** The latest move that threw a win away. @param {Outcomes} table @param {Turn[]} turns */
function lastSlip(table, turns) {
  const turn = turns.findLastIndex(
    ({ take, left }) => table.isWinning(left + take) && table.isWinning(left),
  );
  if (turn < 0) return;
  const { take, left } = turns[turn];
  const { facts } = explain(table, left + take, turn);
  return message('tree.slip', { ...facts, take, better: facts.take });
}

/** @param {Settings} settings @param {{ table: Outcomes }} data */
function sceneOf(settings, { table }) {
  const { takes, turns, position, problems } = lineFrom(table, settings);
  return {
    settings,
    problems,
    takes,
    ...proofOf(table, settings.n, takes),
    intoPlay: { ...following(takes), ...questionOf(settings) },
    start: explain(table, settings.n),
    slip: lastSlip(table, turns),
    end: explain(table, position, takes.length),
  };
}

/** The way on through the proof: the winner's reply, or the loser's first try. @param {Branch} branch */
const onward = ({ children }) => children.findLast((child) => !child.winning) ?? children.at(0);

/** What is left out under a pile. A winner's other moves are no part of the proof.
 * @param {Branch} branch @returns {Twig['tag']} */
function tagOf(branch) {
  const { winning, moves, children } = branch;
  const [skipped, count] = [skippedAfter(branch), moves.length - children.length];
  if (skipped)
    return { short: '⋮', long: message('tree.skipped', { count: skipped }), key: 'skipped' };
  if (!moves.length) return { short: '', long: message('tree.stuck') };
  if (!children.length) return { short: '…' };
  if (count && !winning) return { short: '…', long: message('tree.more', { count }) };
}

/** @param {Branch} branch @param {Branch[]} path @param {boolean} [distant] @returns {Twig} */
const twigOf = (branch, path, distant) => ({
  position: branch.position,
  ...(distant ? { distant } : { take: branch.takes.at(-1), slip: branch.slip }),
  children: branch.children.map((child) => twigOf(child, path, skippedAfter(branch) > 0)),
  look: lookOf(branch.winning),
  onLine: path.includes(branch),
  selected: branch === path.at(-1),
  tag: tagOf(branch),
  action: ['follow', branch.takes],
});

/** @satisfies {Actions<TreeScene>} */
const actions = {
  follow: (_scene, /** @type {number[]} */ takes) => ({ changes: following(takes) }),
  walk: (_scene, /** @type {number[] | undefined} */ takes) =>
    takes ? { changes: following(takes), transient: true } : {},
};

/** @satisfies {Mode<TreeScene, typeof actions>} */
export const tree = {
  attributes,
  words,
  plan: (settings) => ({ table: outcomesUpTo(settings, settings.n) }),
  scene: sceneOf,
  headline: ({ start }) => start.verdict,
  caption: ({ start, end, takes }) =>
    takes.length
      ? message('tree.caption', { start: start.caption, end: end.caption })
      : end.caption,
  picture({ root, path, settings, takes, slip }) {
    const twig = twigOf(root, path);
    const marks = marksOf(twig);
    return {
      drawing: treeDrawing(twig, { banded: true }),
      legend: [...DECIDED, .../** @type {const} */ (['slip', 'skipped'])].filter((key) =>
        marks.includes(key),
      ),
      story: storyOf(settings.n, takes),
      notes: slip && [slip],
    };
  },
  actions,
  keys({ path, takes }) {
    const here = path[path.length - 1];
    const moves = path.at(-2)?.children ?? [];
    return {
      ArrowUp: ['walk', takes.slice(0, -1)],
      ArrowDown: ['walk', onward(here)?.takes],
      ArrowLeft: ['walk', moves[moves.indexOf(here) - 1]?.takes],
      ArrowRight: ['walk', moves[moves.indexOf(here) + 1]?.takes],
      Home: ['walk', []],
    };
  },
};
