// The order in which Teach marks programs, and which results it believes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hasMarksToLose, initialState, markOf, next } from '../../web/teach/programs/state.js';

const RIGHT = { verdict: 'right', score: 1 };
const SLOW = { verdict: 'timeout', score: 0, ranOut: true };

const after = (state, ...events) => events.reduce(next, state);
const adding = (state, files) =>
  after(
    state,
    { type: 'reading' },
    {
      type: 'read',
      litter: 0,
      handIns: files.split(' ').map((path) => {
        const [name, language] = path.split('.');
        return { path, language, student: { name } };
      }),
    },
  );
const started = (files) => adding(next(initialState(2), { type: 'work', work: 'one' }), files);
const running = ({ jobs }) => jobs.map(({ row }) => row.student.name).join(' ');
const verdicts = (state) => state.rows.map((row) => markOf(state, row)?.verdict ?? '-').join(' ');
/** Ends the oldest job with each mark in turn. */
const ending = (state, ...marks) =>
  marks.reduce((now, mark) => next(now, { type: 'marked', id: now.jobs[0].id, mark }), state);

test('two are marked at a time, and only one of them needs the compiler', () => {
  const state = started('a.python b.c c.cpp d.python');
  assert.equal(running(state), 'b a');
  assert.equal(running(ending(state, RIGHT)), 'a c');
});

test('a timeout in company is judged again, alone and last', () => {
  let state = ending(started('a.python b.python c.python'), SLOW, SLOW);
  assert.deepEqual([verdicts(state), running(state)], ['- - -', 'c']);
  state = ending(state, RIGHT);
  assert.equal(running(state), 'a');
  assert.equal(verdicts(ending(state, RIGHT, SLOW)), 'right timeout right');
});

test('a timeout counts only if the page was in view, and reading no files, all along', () => {
  const [hide, show] = [true, false].map((isHidden) => ({ type: 'visibility', isHidden }));
  const state = started('a.python');
  assert.equal(verdicts(ending(state, SLOW)), 'timeout');
  assert.equal(verdicts(ending(after(state, hide, show), SLOW)), '-');
  assert.equal(verdicts(ending(next(state, { type: 'reading' }), SLOW)), '-');
  const hidden = ending(next(state, hide), SLOW);
  assert.equal(running(hidden), '');
  assert.equal(verdicts(ending(next(hidden, show), SLOW)), 'timeout');
});

test('Stop keeps the marks, ignores late results, and ends when she goes on or adds files', () => {
  const state = ending(started('a.python b.python'), RIGHT);
  const stopped = after(
    state,
    { type: 'stop' },
    { type: 'marked', id: state.jobs[0].id, mark: SLOW },
  );
  assert.deepEqual([verdicts(stopped), running(stopped)], ['right -', '']);
  assert.equal(running(next(stopped, { type: 'resume' })), 'b');
  assert.equal(running(adding(stopped, 'c.python')), 'b c');
});

test('other work puts the marks aside and marks again, and they come back with their work', () => {
  const state = ending(started('a.python b.python'), RIGHT);
  const late = { type: 'marked', id: state.jobs[0].id, mark: RIGHT };
  const other = after(state, { type: 'work', work: 'two' }, late);
  assert.deepEqual([verdicts(other), running(other)], ['- -', 'a b']);
  assert.equal(verdicts(next(other, { type: 'work', work: 'one' })), 'right -');
});

test('only the rows whose language could not load are tried again', () => {
  const state = ending(
    started('a.python b.javascript'),
    { verdict: 'unmarked', obstacle: {} },
    RIGHT,
  );
  assert.equal(running(next(state, { type: 'retry' })), 'a');
});

test('marks can be lost until they are downloaded', () => {
  const state = started('a.python b.python');
  const marked = ending(state, RIGHT);
  const downloaded = next(marked, { type: 'downloaded', rows: marked.rows });
  const states = [state, marked, downloaded, ending(downloaded, RIGHT)];
  assert.deepEqual(states.map(hasMarksToLose), [false, true, false, true]);
});
