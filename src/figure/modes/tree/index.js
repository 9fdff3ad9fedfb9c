// Tree: the proof, in bands by who is to move, and a line of play through it.
import { explain } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { DECIDED, lookOf } from '../../drawing/picture.js';
import { treeDrawing } from '../../drawing/tree.js';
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
export const onward = ({ children }) =>
  children.findLast((child) => !child.winning) ?? children.at(0);

/** A move that is not drawn. Each is drawn once it is followed, so they come in turn.
 * @param {Branch} branch @param {TreeScene} scene */
function nextUndrawn({ position, moves, children }, { path }) {
  const undrawn = moves.filter(
    (take) => !children.some((child) => child.position === position - take),
  );
  const followed =
    position - (children.find((child) => path.includes(child))?.position ?? position);
  return undrawn.find((take) => take > followed) ?? undrawn[0];
}

/** @param {Branch} branch @param {TreeScene} scene @returns {Twig} */
function twigOf(branch, scene) {
  const { path } = scene;
  const { position, takes, winning, slip, moves, children } = branch;
  const skipped = skippedAfter(branch);
  const count = moves.length - children.length;
  /** @type {Twig['tag']} */
  const more = count
    ? { short: `+${count}`, long: message('tree.more', { count }), action: ['another', branch] }
    : undefined;
  /** @type {Twig} */
  const twig = {
    position,
    slip,
    children: children.map((child) => twigOf(child, scene)),
    look: lookOf(winning),
    label: takes.length ? `−${takes.at(-1)}` : undefined,
    onLine: path.includes(branch),
    selected: branch === path.at(-1),
    tag: moves.length ? more : { short: '', long: message('tree.stuck') },
    action: ['follow', takes],
  };
  if (!skipped) return twig;
  return {
    ...twig,
    tag: { short: `⋮${skipped}`, long: message('tree.skipped', { count: skipped }) },
    children: [{ ...twig.children[0], label: undefined, slip: false, distant: true }],
  };
}

/** @satisfies {Actions<TreeScene>} */
const actions = {
  follow: (_scene, /** @type {number[]} */ takes) => ({ changes: following(takes) }),
  another: (scene, /** @type {Branch} */ branch) => ({
    changes: following([...branch.takes, nextUndrawn(branch, scene)]),
  }),
  walk: (_scene, /** @type {number[] | undefined} */ takes) =>
    takes ? { changes: following(takes), transient: true } : {},
};

/** @satisfies {Mode<TreeScene, typeof actions>} */
export const tree = {
  attributes,
  words,
  plan: (settings) => ({ table: outcomesUpTo(settings, settings.n) }),
  scene: sceneOf,
  headline: ({ end, takes }) => (takes.length ? end.caption : end.verdict),
  caption: ({ start, end, takes }) =>
    takes.length
      ? message('tree.caption', { start: start.caption, end: end.caption })
      : end.caption,
  picture: (scene) => ({
    drawing: treeDrawing(twigOf(scene.root, scene), { banded: true }),
    legend: [
      ...DECIDED,
      'selected',
      'undrawn',
      'slip',
      ...(skippedAfter(scene.root) ? /** @type {const} */ (['skipped']) : []),
    ],
    description: message('tree.badges'),
    story: storyOf(scene.settings.n, scene.takes),
    notes: scene.slip && [scene.slip],
  }),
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
