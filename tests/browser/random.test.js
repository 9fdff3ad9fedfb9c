// Seeded runs of random clicks, keys and attribute changes. SEEDS=50 makes more of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve, solvePiles } from '../../src/lib/index.js';
import { SCRIPT, useSite } from '../support/figure.js';
import { Wanderer } from './wanderer.js';

const { host } = useSite();
const SEEDS = Number(process.env.SEEDS ?? 3);
const ACTIONS = 60;

/** Runs in the page. All in one task, since playback and the solver go on meanwhile. */
function look(root) {
  const { n, mode, moves, misere, played, piles } = root.host;
  return {
    ...{ n, mode, moves, misere, piles, played },
    takes: (['explore', 'tree'].includes(mode) && !piles && played) || [],
    status: root.querySelector('[role=status]').textContent,
    sentence: root.querySelector('.sentence')?.textContent,
    troubled: Boolean(root.querySelector('[role=alert]')),
  };
}

function assertVerdict({ n, moves, misere, takes, status }, trail) {
  const position = takes.reduce((left, take) => left - take, n);
  const table = solve(position, { moves, misere });
  const move = table.winningMoves(position).at(-1);
  const outcome = table.isWinning(position) ? 'wins' : 'loses';
  const verdict = `${takes.length % 2 ? 'Bob' : 'Alice'} ${outcome}`;
  const expected = move ? `${verdict} by taking ${move.toLocaleString('en-US')}.` : verdict;
  assert.ok(status.includes(expected), `"${status}" is not "${expected}" after ${trail}`);
}

/** The headline is for the top of the tree, and the sentence for the end of the line. */
function assertTreeVerdicts(seen, trail) {
  assertVerdict({ ...seen, takes: [] }, trail);
  if (seen.takes.length) assertVerdict({ ...seen, status: seen.sentence }, trail);
}

function assertPilesVerdict({ piles, played, moves, misere, status }, trail) {
  const [left, turns] = [[...(piles ?? [4, 7, 11])], (piles && played) || []];
  for (const turn of turns) {
    const [, name, take] = /([A-Z]?)(\d+)/.exec(turn);
    left[name ? name.charCodeAt(0) - 65 : 0] -= Number(take);
  }
  const { winning } = solvePiles(left, { moves, misere });
  const expected = `${turns.length % 2 ? 'Bob' : 'Alice'} ${winning ? 'wins' : 'loses'}`;
  assert.ok(status.includes(expected), `"${status}" is not "${expected}" after ${trail}`);
}

const CHECKS = { tree: assertTreeVerdicts, piles: assertPilesVerdict };

for (let seed = 1; seed <= SEEDS; seed++)
  test(`run ${seed} ends with no exception, and every verdict is the library's`, {
    // A stuck `ready` would otherwise wait for ever.
    timeout: 170_000,
  }, async (t) => {
    const figure = await host(t, `${SCRIPT}<stone-game controls="full"></stone-game>`);
    const wanderer = new Wanderer(figure, seed);
    for (let done = 0; done < ACTIONS; done++) {
      await wanderer.meddle();
      const seen = await figure.inside(look);
      if (!seen.troubled && !['play', 'quiz'].includes(seen.mode))
        (CHECKS[seen.mode] ?? assertVerdict)(seen, wanderer.trail);
    }
    // The properties read as the defaults where the attributes are bad, so this mends those.
    const { n, moves, misere } = await figure.inside(look);
    const mended = Object.fromEntries(
      (await figure.inside(({ host }) => host.getAttributeNames())).map((name) => [name, null]),
    );
    await figure.set({ ...mended, n: Math.min(n, 1e5), moves, misere });
    assertVerdict(await figure.inside(look), wanderer.trail);
  });
