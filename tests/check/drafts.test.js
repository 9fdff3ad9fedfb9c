// What the Practice page stores, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COURSE } from '../../web/practice/course.js';
import { MOST_EARLIER } from '../../web/practice/drafts/sync.js';
import { draftOf } from '../../web/practice/state/state.js';
import { range } from '../support/plain.js';
import { fakeStore, SQUARES, Tab } from './tabs.js';

const NIM = { task: COURSE.nim, language: 'c' };
/** Newest first, as they are stored. */
const listOf = (texts, newest) =>
  JSON.stringify(texts.map((text, at) => ({ text, time: newest - at })));

test('stored drafts and ticks open under their keys, and are written under them', () => {
  const store = fakeStore();
  const items = {
    python: 'é\n\t',
    'c:nim': '',
    'c:nim-earlier': listOf(['old'], 5),
    'passed:nim': 'yes',
  };
  for (const item of Object.entries(items)) store.set(...item);
  const tab = new Tab(store);
  assert.deepEqual([tab.source, tab.state.passed], ['é\n\t', ['nim']]);
  tab.send({ type: 'go', ...NIM });
  assert.deepEqual([tab.source, tab.earlier], ['', ['old']]);
  tab.send({ type: 'edit', text: 'new' });
  assert.deepEqual([store.get('c:nim'), store.names()], ['new', Object.keys(items)]);
});

test("after a reset, each of the site's languages has its own starter, and the code comes first", () => {
  const english = new Tab();
  for (const text of ['mine', 'other', 'mine', null]) english.send({ type: 'replace', text });
  const spanish = new Tab(english.store, SQUARES, { placeholder: 'aquí' });
  assert.deepEqual([spanish.source, spanish.earlier], ['winnerSquareGame aquí', ['mine', 'other']]);
});

test('a damaged list of earlier drafts does no harm', () => {
  for (const damaged of ['{', 'null', '[null, 3, {"text": 1}]']) {
    const store = fakeStore();
    store.set('python-earlier', damaged);
    const tab = new Tab(store);
    for (const text of ['a', 'b']) tab.send({ type: 'replace', text });
    assert.deepEqual(new Tab(store).earlier, ['a']);
  }
});

test('earlier drafts have a cap, and a longer list opens whole but does not grow', () => {
  const tab = new Tab();
  for (const at of range(0, 30)) tab.send({ type: 'replace', text: `${at}` });
  assert.deepEqual(
    new Tab(tab.store).earlier,
    range(30 - MOST_EARLIER, 29)
      .reverse()
      .map(String),
  );

  const many = range(1, 50).map((at) => `old ${at}`);
  tab.store.set('python-earlier', listOf(many, 0));
  const later = new Tab(tab.store);
  later.send({ type: 'edit', text: 'typed' });
  assert.deepEqual(later.earlier, many);
  later.send({ type: 'replace', text: many.at(-1) });
  assert.deepEqual([later.source, ...later.earlier], [many.at(-1), 'typed', ...many.slice(0, -1)]);
});

test('a deleted draft stays deleted, though another tab still lists it', () => {
  const tab = new Tab();
  for (const text of ['a', 'b', 'c']) tab.send({ type: 'replace', text });
  const behind = new Tab(tab.store);
  tab.send({ type: 'forget', text: 'a' });
  behind.send({ type: 'replace', text: null });
  assert.deepEqual(new Tab(tab.store).earlier, ['c', 'b']);
});

test('in full storage the current draft takes the place of the oldest earlier ones, if that helps', () => {
  const store = fakeStore();
  const [a, b, c] = [...'abc'].map((letter) => letter.repeat(100));
  store.set('python-earlier', listOf([a], 9));
  store.set('c:nim-earlier', listOf([b, c], 5));
  store.room = store.used();
  const tab = new Tab(store);
  const held = () => [store.get('python'), ...tab.earlier, ...new Tab(store, NIM).earlier];
  tab.send({ type: 'edit', text: 'x'.repeat(1000) });
  assert.deepEqual([draftOf(tab.state).trouble, held()], ['full', [null, a, b, c]]);
  tab.send({ type: 'edit', text: 'tiny' });
  assert.deepEqual([draftOf(tab.state).trouble, held()], [undefined, ['tiny', a, b]]);
  assert.equal(tab.state.notice.key, 'drafts.madeRoom');
});

test('code that is replaced in full storage waits in the tab, and is saved once there is room', () => {
  const tab = new Tab();
  for (const text of ['x'.repeat(50), 'mine']) tab.send({ type: 'replace', text });
  tab.store.room = tab.store.used();
  tab.send({ type: 'replace', text: null });
  assert.deepEqual([draftOf(tab.state).trouble, tab.earlier[0]], ['fullForEarlier', 'mine']);
  tab.send({ type: 'forget', text: 'x'.repeat(50) });
  assert.deepEqual([draftOf(tab.state).trouble, new Tab(tab.store).earlier], [undefined, ['mine']]);
});
