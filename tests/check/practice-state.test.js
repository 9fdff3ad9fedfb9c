// The Practice page's behaviour, without a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { COURSE, taskFor } from '../../web/practice/course.js';
import { draftName } from '../../web/practice/drafts/draft.js';
import { hintsOf } from '../../web/practice/help/words.js';
import { fieldOf, helpOf, isStale } from '../../web/practice/state/state.js';
import { verdictOf } from '../../web/practice/state/verdict.js';
import { range } from '../support/plain.js';
import { fakeStore, SQUARES, Tab } from './tabs.js';

const PLACES = [SQUARES, { ...SQUARES, language: 'c' }, { task: COURSE.nim, language: 'python' }];

function finish(tab, action, verdict) {
  tab.send({ type: 'start', action });
  return tab.send({ type: 'ended', job: tab.job, result: { kind: 'done', verdict } });
}

test('no order of events, in any tabs, loses a word or leaves a verdict unmarked beside other code', () => {
  const kinds =
    'type type type reset restore file go back sync reload room check check run end end stop';
  const event = fc.record({
    kind: fc.constantFrom(...kinds.split(' ')),
    who: fc.nat(1),
    choice: fc.nat(300),
  });
  const met = { fresh: 0, stale: 0, trouble: 0, madeRoom: 0 };
  function walk(events) {
    const store = fakeStore();
    // A tab hears of others only at `sync`, so it may be as far behind as one in the cache.
    const tabs = [new Tab(store), new Tab(store)];
    const typed = new Map(PLACES.map((place) => [draftName(place), new Set()]));
    const [jobs, entries, deleted] = [[], [], new Set()];
    for (const [at, { kind, who, choice }] of events.entries()) {
      let tab = tabs[who];
      const { place, drafts } = tab.state;
      const pick = (list) => list[choice % list.length];
      const noticeBefore = tab.state.notice;
      if (kind === 'type' || kind === 'file') {
        const text = `${kind === 'type' ? tab.source : ''}<${at}>`;
        typed.get(draftName(place)).add(`<${at}>`);
        tab.send({ type: kind === 'type' ? 'edit' : 'replace', text });
        assert.equal(tab.source, text);
      } else if (kind === 'reset' || kind === 'restore')
        tab.send({ type: 'replace', text: (kind === 'restore' && pick(tab.earlier)) || null });
      else if (kind === 'go') tab.send({ type: 'go', ...pick(PLACES) });
      else if (kind === 'back')
        tab.send({
          type: 'arrived',
          place: pick(PLACES),
          problems: [],
          entry: entries.at(-1 - (choice % 5)),
        });
      else if (kind === 'sync') tab.sync();
      else if (kind === 'room') store.room = choice % 2 ? Infinity : choice;
      else if (kind === 'stop') tab.send({ type: 'stop' });
      else if (kind === 'check' || kind === 'run') {
        tab.send({ type: 'start', action: kind });
        jobs.push({ job: tab.job, about: [draftName(place), tab.source] });
      } else if (kind === 'end' && jobs.length) {
        // A job that was abandoned may still end.
        const { job, about } = jobs.slice(-2).at(-(choice % 2));
        tab.send({ type: 'ended', job, result: { kind: 'done', verdict: { about } } });
      } else if (kind === 'reload' && !Object.values(drafts).some(({ trouble }) => trouble))
        tab = tabs[who] = new Tab(store, place, { entry: tab.entry, placeholder: `${choice % 2}` });
      entries.push(tab.entry);

      const about = tab.state.result.verdict?.about;
      if (about) {
        assert.equal(about[0], draftName(tab.state.place));
        assert.equal(isStale(tab.state), about[1] !== tab.source);
        met[isStale(tab.state) ? 'stale' : 'fresh']++;
      }
      // Each word is in storage, or in a tab that warns of it, unless this tab says that it made room.
      const saysSo =
        tab.state.notice !== noticeBefore && tab.state.notice?.key === 'drafts.madeRoom';
      met.madeRoom += saysSo;
      for (const [name, words] of typed) {
        const warning = tabs
          .map(({ state }) => state.drafts[name])
          .filter((draft) => draft?.trouble);
        const held = warning.map(({ text, earlier, seen }) => [
          text !== seen.text && text,
          earlier.filter((entry) => !seen.earlier.some((other) => other.time === entry.time)),
        ]);
        const all = JSON.stringify([store.get(name), store.get(`${name}-earlier`), held]);
        const found = new Set(all.match(/<\d+>/g));
        met.trouble += warning.length;
        if (saysSo) for (const word of words) found.has(word) || deleted.add(word);
        const owed = (all) => new Set([...all].filter((word) => !deleted.has(word)));
        assert.deepEqual(owed(found), owed(words));
      }
    }
  }
  fc.assert(fc.property(fc.array(event, { maxLength: 50, size: 'max' }), walk), {
    numRuns: 400,
    seed: 1510,
  });
  for (const [name, count] of Object.entries(met)) assert.ok(count > 20, `${name}: ${count}`);
});

test('only a right Check earns a tick, and a new tick asks the browser to keep the storage', () => {
  const tab = new Tab();
  finish(tab, 'run', { verdict: 'right', input: 6 });
  for (const verdict of ['wrong', 'unsupported']) finish(tab, 'check', { verdict });
  assert.deepEqual(tab.state.passed, []);
  assert.ok(finish(tab, 'check', { verdict: 'right' }).includes('persist'));
  assert.ok(!finish(tab, 'thorough', { verdict: 'right' }).includes('persist'));
  assert.deepEqual(new Tab(tab.store).state.passed, ['squares']);
});

test('each exercise has two or three hints, and a teacher’s rules have none', () => {
  for (const task of Object.values(COURSE))
    assert.ok([2, 3].includes(hintsOf(task).length), task.id);
  for (const task of [COURSE.squares, COURSE['square-move']])
    assert.deepEqual(hintsOf(taskFor({ moves: 'squares', misere: true }, task)), []);
});

test('help opens on request or after a pass, for that exercise alone', () => {
  const tab = new Tab();
  tab.send({ type: 'hint' });
  finish(tab, 'check', { verdict: 'wrong' });
  finish(tab, 'run', { verdict: 'right', input: 6 });
  assert.deepEqual(helpOf(tab.state), { hintsShown: 1, isSolutionShown: false });
  finish(tab, 'check', { verdict: 'right' });
  assert.deepEqual(helpOf(tab.state), { hintsShown: 1, isSolutionShown: true });
  tab.send({ type: 'go', task: COURSE.nim });
  assert.deepEqual(helpOf(tab.state), { hintsShown: 0, isSolutionShown: false });
});

test('Stop, a move, another job and its own end each end a job, which is then no longer heard', () => {
  for (const action of ['check', 'thorough', 'run', 'watch'])
    for (const [event, kind] of [
      [{ type: 'stop' }, 'stopped'],
      [{ type: 'go', language: 'c' }, 'idle'],
      [{ type: 'go', task: COURSE.nim }, 'idle'],
      [{ type: 'start', action }, 'busy'],
      [{ type: 'ended', result: { kind: 'unavailable' } }, 'unavailable'],
    ]) {
      const tab = new Tab();
      tab.send({ type: 'start', action });
      const { job } = tab;
      assert.ok(tab.send(event.result ? { ...event, job } : event).includes('work'));
      const { state } = tab;
      tab.send({ type: 'progress', job, progress: {} });
      tab.send({ type: 'ended', job, result: { kind: 'done', verdict: { verdict: 'right' } } });
      assert.equal(tab.state, state);
      assert.equal(state.result.kind, kind);
    }
});

test('bad input is named, and the last result stays', () => {
  const tab = new Tab();
  finish(tab, 'check', { verdict: 'wrong', input: 25 });
  const { result } = tab.state;
  assert.equal(fieldOf(tab.state), '25');
  for (const [text, action, key] of [
    ['seven', 'run', 'input.notANumber'],
    ['0', 'run', 'input.outOfRange'],
    ['', 'watch', 'input.noNumber'],
    ['51', 'watch', 'practice.watchSmaller'],
  ]) {
    tab.send({ type: 'field', text });
    assert.equal(tab.state.refusal, undefined);
    tab.send({ type: 'start', action });
    assert.deepEqual([tab.state.refusal.key, tab.state.result], [key, result]);
  }
  tab.send({ type: 'field', text: '1e3' });
  tab.send({ type: 'start', action: 'run' });
  assert.deepEqual([tab.job.input, fieldOf(tab.state)], [1000, '1e3']);
});

test('a history entry brings back a verdict with its case, until another job begins', () => {
  const tab = new Tab();
  finish(tab, 'check', { verdict: 'wrong', input: 25 });
  const again = () => new Tab(tab.store, SQUARES, { entry: tab.entry }).state;
  assert.deepEqual([again().result, fieldOf(again())], [tab.state.result, '25']);
  tab.send({ type: 'start', action: 'check' });
  assert.equal(again().result.kind, 'idle');
});

test('a cousin stays among the exercises after she leaves it', () => {
  const tab = new Tab(fakeStore(), { ...SQUARES, task: taskFor({ moves: [1, 5], misere: false }) });
  tab.send({ type: 'go', task: COURSE.nim });
  assert.deepEqual(Object.keys(tab.state.tasks), [...Object.keys(COURSE), 'moves=1+5']);
});

test('the grid belongs to failures, and shows the small cases where the advice is to find a pattern', () => {
  const answers = range(1, 1234).map((input) => ({ input, answer: true }));
  const drawn = (id, report) =>
    verdictOf({ groups: [], answers, ...report }, COURSE[id].exercise).cells.map(
      ({ input }) => input,
    );
  assert.deepEqual(drawn('squares', { verdict: 'wrong', input: 57 }), range(50, 99));
  assert.deepEqual(drawn('squares', { verdict: 'wrong', input: 1234 }), range(1215, 1234));
  assert.deepEqual(drawn('take-1-to-3', { verdict: 'wrong', input: 1234 }), range(0, 49));
  assert.deepEqual(drawn('nim', { verdict: 'wrong', input: [1, 1] }), []);
  assert.deepEqual(drawn('squares', { verdict: 'right' }), []);
  assert.deepEqual(
    drawn('squares', { verdict: 'unsupported', failure: 'unsupported', input: 9 }),
    [],
  );
});
