// A match against the learner's own code, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COURSE, taskFor } from '../../web/practice/course.js';
import { standingOf } from '../../web/practice/match/match.js';
import { fakeStore, Tab } from './tabs.js';

const PLAYER = COURSE['square-move'];

const answer = (tab, verdict) =>
  tab.send({ type: 'ended', job: tab.job, result: { kind: 'done', verdict } });

function begun(pile, first, task = PLAYER) {
  const tab = new Tab(fakeStore(), { task, language: 'python' });
  tab.send({ type: 'edit', text: 'checked' });
  tab.send({ type: 'start', action: 'check' });
  answer(tab, { verdict: 'wrong' });
  tab.send({ type: 'newMatch', pile });
  tab.send({ type: 'startMatch', first });
  return tab;
}

function standing({ state: { result, place } }) {
  const { left, mover, winner } = standingOf(result.match, place.task.exercise.rules);
  return [left, mover ?? `${winner} won`];
}

test('the players take turns, and only a legal move in turn is heard', () => {
  const tab = begun(9, 'you');
  for (const take of [2, 16, 4, 1]) tab.send({ type: 'take', take });
  assert.deepEqual(tab.job, { action: 'run', source: 'checked', input: 5 });
  answer(tab, { verdict: 'wrong', got: 4 });
  assert.deepEqual(standing(tab), [1, 'you']);
  tab.send({ type: 'take', take: 1 });
  assert.deepEqual([standing(tab), tab.job], [[0, 'you won'], undefined]);
});

test('under a teacher’s rules, 0 is their smallest move, and in misère play being stuck wins', () => {
  for (const misere of [false, true]) {
    const tab = begun(4, 'code', taskFor({ moves: [3, 4], misere }, PLAYER));
    answer(tab, { got: 0 });
    assert.deepEqual(standing(tab), [1, misere ? 'you won' : 'code won']);
  }
});

test('an answer that is no legal move takes no stones, and is kept to be shown', () => {
  for (const verdict of [
    { got: 2 },
    { got: -1 },
    { got: 16 },
    { got: '4' },
    { failure: 'timeout' },
  ]) {
    const tab = begun(9, 'code');
    answer(tab, verdict);
    assert.deepEqual([standing(tab), tab.job], [[9, 'code'], undefined]);
    assert.equal(tab.state.result.match.fault.verdict, verdict);
  }
});

test('after Stop or a reload the match waits, and the code can be asked again', () => {
  const tab = begun(9, 'code');
  const reloaded = new Tab(tab.store, tab.state.place, { entry: tab.entry });
  tab.send({ type: 'stop' });
  for (const each of [tab, reloaded]) {
    assert.deepEqual([standing(each), each.job], [[9, 'code'], undefined]);
    each.send({ type: 'askCode' });
    assert.equal(each.job.input, 9);
  }
});

test('an edit holds the match until it is undone, and a new check ends it', () => {
  const tab = begun(9, 'you');
  for (const [text, left] of [
    ['changed', 9],
    ['checked', 8],
  ]) {
    tab.send({ type: 'edit', text });
    tab.send({ type: 'take', take: 1 });
    assert.equal(standing(tab)[0], left);
  }
  tab.send({ type: 'start', action: 'check' });
  assert.deepEqual([tab.state.result.match, tab.job.action], [undefined, 'check']);
});
