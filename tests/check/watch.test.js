// Watch's recorder in Pyodide, behind the page's own worker code, and what is made of its steps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { CHECK_WORDS } from '../../src/check/report/words.js';
import { speakerFor } from '../../src/text/speaker.js';
import { columnsFor } from '../../web/practice/watch/columns.js';
import { record } from '../../web/practice/watch/record.js';
import { sentenceAt } from '../../web/practice/watch/sentences.js';
import { openingStep, tablesIn } from '../../web/practice/watch/tables.js';
import { WATCH_WORDS } from '../../web/practice/watch/words.js';
import { inPyodide } from './pyodide.js';
import { SOLUTIONS as BY_EXERCISE } from './solutions/exercises.js';
import { SOLUTIONS } from './solutions/python.js';
import * as code from './watch-solutions.js';

const say = speakerFor({ ...CHECK_WORDS, ...WATCH_WORDS });

async function watch(source, input, name = 'squares', isWatched = true) {
  const exercise = EXERCISES[name];
  const recording = await record(await inPyodide(source, exercise, isWatched), exercise, input);
  const { steps } = recording;
  const tables = tablesIn(steps, input);
  const [table] = tables;
  const sentences = steps.map((_, at) => say.text(sentenceAt(recording, tables, at)));
  const end = steps.length - 1;
  const columns = columnsFor(exercise, input, table);
  return {
    ...recording,
    ...{ tables, table, sentences, end, columns },
    opening: openingStep(recording, table, input),
    row: (at = end) => columns.piles.map(({ key }) => table.textAt(key, at) ?? '_').join(' '),
    stepOf: (sentence) => steps[sentences.indexOf(sentence)],
  };
}

const inFunction = (...lines) => `def winnerSquareGame(n):\n    ${lines.join('\n    ')}\n`;
// The losing piles are those of OEIS A030193: 0, 2, 5, 7, 10, 12, 15, 17, 20, 22.
const TO_8 = 'False True False True True False True False True';

test('a loop over a list is told line by line', async () => {
  const { sentences, steps } = await watch(code.OVERWRITES, 2);
  assert.deepEqual(
    sentences.map((sentence, at) => `${steps[at].line} ${sentence}`),
    [
      '2 winnerSquareGame(2) was called.',
      '3 Line 3 made the table dp.',
      '4 Line 4 set i to 1.',
      '5 Line 5 set k to 1.',
      '6 Line 6 changed dp[1] from False to True.',
      '5 The loop on line 5 ended.',
      '4 Line 4 set i to 2.',
      '5 Line 5 set k to 1.',
      '6 Line 6 set dp[2] to False, which it held already.',
      '5 The loop on line 5 ended.',
      '4 The loop on line 4 ended.',
      '7 winnerSquareGame(2) returned False at line 7.',
      '7 Your code answered False. The right answer is False.',
    ],
  );
});

test('a wrong answer opens at the write that decided it, and a cell leads to its last write', async () => {
  const { sentences, steps, opening, table, row, end, columns } = await watch(code.OVERWRITES, 8);
  assert.equal(sentences[opening], 'Line 6 changed dp[8] from True to False.');
  assert.deepEqual(steps[opening].variables.slice(-2).flat(), ['i', '8', 'k', '2']);
  assert.equal(row(opening - 1), TO_8);
  assert.equal(sentences[end], 'Your code answered False. The right answer is True.');
  assert.deepEqual(
    columns.piles.filter(({ wins }) => !wins).map(({ mark }) => mark),
    [0, 2, 5, 7],
  );
  const lastWrite = (key, at) => sentences[table.lastWrite(key, at)];
  assert.equal(lastWrite('7', end), 'Line 6 set dp[7] to False, which it held already.');
  assert.equal(lastWrite('8', opening - 1), 'Line 6 changed dp[8] from False to True.');
  assert.equal(table.lastWrite('8', 1), opening);
  assert.equal(lastWrite('0', end), 'Line 3 made the table dp.');
  assert.equal(table.nextWrite(opening - 1), opening);
  assert.equal(table.nextWrite(opening), undefined);
});

test('a write of the same value is seen however its cell is named, and only if it runs', async () => {
  const { steps, table } = await watch(
    inFunction(
      'dp, at = [0] * (n + 1), [5]',
      'if n < 0: dp[0] = 0',
      'dp[-1] = 0',
      'dp[len(at)] |= 0',
      'i, dp[i] = 2, 0',
      'other = dp; other[at[0] - i] = 0',
      'try: dp[4] = 1 // 0',
      'except ZeroDivisionError: pass',
      'dp[at.pop()] = 1',
      'return not at',
    ),
    6,
  );
  const lines = [0, 1, 2, 3, 4, 5, 6].map((key) => steps[table.lastWrite(`${key}`, Infinity)].line);
  assert.deepEqual(lines, [2, 5, 6, 7, 2, 10, 4]);
});

test('recursion with a dict shows its calls, and each write follows the calls that it waited for', async () => {
  const { sentences, stepOf, table, row } = await watch(code.WITH_DICT, 8);
  assert.equal(table.name, 'seen');
  assert.equal(row(), TO_8);
  const first = stepOf('Line 4 set seen[0] to False.');
  assert.equal(first.depth, 9);
  assert.deepEqual(first.calls.slice(-2), ['winnerSquareGame(1, …)', 'winnerSquareGame(0, …)']);
  assert.ok(sentences.includes('The condition on line 2 was true.'));
  assert.deepEqual(
    sentences.filter((sentence) => sentence.includes(' set seen')).map((text) => text[16]),
    [...'012345678'],
  );
});

test('a cache holds the values returned so far, and says when it answers', async () => {
  const { sentences, table, row } = await watch(code.CACHED, 8);
  assert.equal(table.kind, 'cache');
  const returned = sentences.indexOf('winnerSquareGame(2) returned False at line 7.');
  assert.equal(row(returned - 1), 'False True _ _ _ _ _ _ _');
  assert.equal(row(returned), 'False True False _ _ _ _ _ _');
  assert.equal(table.lastWrite('2', Infinity), returned);
  assert.ok(sentences.includes('winnerSquareGame(0) gave False from the cache.'));
  assert.equal(row(), TO_8);
});

test('a cached function opens with its call, whatever the kind of cache', async () => {
  const step = 'any(not winnerSquareGame(n - k * k) for k in range(1, isqrt(n) + 1))';
  for (const decorator of ['@cache', '@lru_cache', '@lru_cache(None, typed=True)']) {
    const { sentences, row } = await watch(`${decorator}\n${inFunction(`return ${step}`)}`, 8);
    assert.deepEqual([sentences[0], row()], ['winnerSquareGame(8) was called.', TO_8], decorator);
  }
  assert.equal((await watch(code.CACHED, 8)).sentences[0], 'winnerSquareGame(8) was called.');
});

test('a small cache is seen to forget', async () => {
  const source = `@lru_cache(2)\n${inFunction('return n and not winnerSquareGame(n - 1)')}`;
  assert.equal((await watch(source, 3)).row(), '_ _ False True');
});

test('winnerSquareGame is taken in the other exercises of one pile', async () => {
  for (const name of ['take-1-to-3', 'divisors']) {
    const { sentences, report } = await watch(inFunction('return True'), 6, name);
    assert.deepEqual([sentences[0], report.verdict], ['winnerSquareGame(6) was called.', 'right']);
  }
});

test('a table on self is found by what is done to it, though another list is called dp', async () => {
  const { tables, row } = await watch(code.ON_SELF, 8);
  assert.deepEqual(
    tables.map(({ name }) => name),
    ['self.known', 'dp'],
  );
  assert.equal(row(), '0 1 0 1 1 0 1 0 1');
});

test('a table is found on the class, in a closure, in a bytearray, in rows and by pairs', async () => {
  const fill = (cell) => `for i in range(n + 1): ${cell} = i % 2`;
  const sources = {
    t: `class Solution:\n    t = {}\n    def winnerSquareGame(self, n):\n        ${fill('Solution.t[i]')}\n        return True`,
    closed: inFunction(
      'closed = {}',
      'def go():',
      `    ${fill('closed[i]')}`,
      'go()',
      'return True',
    ),
    bits: inFunction('bits = bytearray(99)', fill('bits[i]'), 'return True'),
  };
  for (const [name, source] of Object.entries(sources)) {
    const { table, row } = await watch(source, 3);
    assert.deepEqual([table.name, row(), table.cells.size], [name, '0 1 0 1', 4]);
  }
  const rows = await watch(
    inFunction('t = [[9] for _ in range(4)]', fill('t[i][0]'), 'return True'),
    3,
  );
  assert.equal(rows.row(), '[0] [1] [0] [1]');
  const pairs = await watch(inFunction('t = {}', fill('t[i, True]'), 'return True'), 3);
  assert.deepEqual(pairs.columns.others[2], { key: '(2, True)', wins: false, mark: 2 });
});

test('a whole program is given its input, and its output grows step by step', async () => {
  const { sentences, stepOf, output, row, report } = await watch(code.PROGRAM, 8);
  assert.equal(report.verdict, 'right');
  assert.equal(sentences[0], 'Line 1 set n to 8.');
  assert.equal(row(), 'True _ True _ _ True _ True _');
  assert.equal(output.slice(0, stepOf('Line 5 added 5 to losing.').printed), 'loses: 2\n');
});

test('a large table costs one step, and only the cells up to n are followed', async () => {
  const source = inFunction(
    'dp = [False for _ in range(100001)]',
    'dp[900] = dp[1]',
    'return dp[n]',
  );
  const { sentences, table } = await watch(source, 8);
  assert.equal(sentences.length, 5);
  assert.equal(sentences[2], 'Line 3 wrote dp[900], which is not drawn.');
  assert.equal(table.cells.size, 9);
});

test('a long load is cut short, and the call and the finished table are still shown', async () => {
  const { sentences, steps, row, end } = await watch(code.FILLED_AS_IT_LOADS, 40);
  assert.equal(steps[3000].kind, 'cut');
  assert.deepEqual(sentences.slice(3001, end), [
    'winnerSquareGame(40) was called.',
    'winnerSquareGame(40) returned True at line 8.',
  ]);
  assert.notEqual(row(2999), row(3000));
  assert.equal(row(3000), row(end));
  assert.ok(row().startsWith(TO_8));
});

test('a long run is cut short, but runs on to its answer whatever it catches', async () => {
  const lines = [
    'for i in range(10 ** 5):',
    '    try: i += 1',
    '    except BaseException: return 0',
  ];
  const { sentences } = await watch(inFunction(...lines, 'return 1'), 8);
  assert.deepEqual(sentences.slice(3000), [
    'The recording is cut short here. Your code ran on unrecorded.',
    'Your code answered True. The right answer is True.',
  ]);
});

test('piles arrive as a list, and stand beside their nim values', async () => {
  const { tables, row, columns, report } = await watch(code.NIM_VALUES, [4, 6, 1], 'square-piles');
  assert.equal(report.verdict, 'right');
  assert.deepEqual(
    tables.map(({ name }) => name),
    ['g'],
  );
  // OEIS A014586.
  assert.equal(row(), '0 1 0 1 2 0 1');
  assert.equal(columns.piles.map(({ mark }) => mark).join(' '), row());

  const search = await watch(code.NIM_SEARCH, [1, 2, 3], 'nim');
  assert.ok(search.columns.others.length > 10);
  for (const { key, wins } of search.columns.others)
    assert.equal(search.table.textAt(key, search.end), wins ? 'True' : 'False', key);

  const program = 'count = int(input())\nprint(input().split() == ["1", "2"] and count == 2)';
  assert.equal((await watch(program, [1, 2], 'nim')).report.got, true);
});

test('any value is shown as short text, and none is run or used up', async () => {
  const { steps, report } = await watch(code.AWKWARD, 1);
  assert.equal(report.got, true);
  const shown = Object.fromEntries(steps.at(-1).variables);
  assert.equal(shown.markup, "'<img src=x onerror=alert(1)>'");
  assert.equal(shown.huge, '<int of 16610 bits>');
  assert.equal(shown.odd, '[<Loud>, [1]]');
  assert.equal(shown.lazy, '<generator>');
  assert.match(shown.ring, /^\[+…\]+$/);
  for (const text of Object.values(shown)) assert.ok(text.length < 100, text);
});

test('an exception is told once, where it was raised, and no call that it ends returns', async () => {
  const source = `def at(t, i):\n    t[i] = 1\n${inFunction('t = [0] * n', 'return at(t, n)')}`;
  const { sentences, steps, report, opening, end } = await watch(source, 2);
  assert.deepEqual(sentences.slice(2, end), [
    'at([0, 0], 2) was called from line 5.',
    'Line 2 raised IndexError: list assignment index out of range.',
  ]);
  assert.deepEqual(
    [report.failure, opening, steps[end].line, steps[end].depth],
    ['exception', end, 2, 2],
  );
});

test('other failures are named, with what came before them', async () => {
  const failures = {
    syntax: [inFunction('return ('), 1],
    missing: ['x = 1', 2],
    value: [inFunction('return "yes"'), 3],
    stack: [inFunction('return winnerSquareGame(n + 1)'), 3002],
  };
  for (const [failure, [source, count]] of Object.entries(failures)) {
    const { report, steps } = await watch(source, 3);
    assert.deepEqual([report.failure, steps.length], [failure, count]);
  }
});

test('a dict that is made large is drawn up to n, and a table that is made again starts afresh', async () => {
  const lines = [
    'dp = dict.fromkeys(range(10 ** 5), 0)',
    'dp[2] = 1',
    'dp = {2: 0}',
    'return True',
  ];
  const { columns, steps, table, row, end } = await watch(inFunction(...lines), 3);
  assert.deepEqual([columns.others, row(2), row()], [[], '0 0 1 0', '_ _ 0 _']);
  assert.equal(steps[table.lastWrite('2', end)].line, 4);
});

test('the solutions that are checked elsewhere answer and print the same when watched', async () => {
  const sound = Object.values(SOLUTIONS).filter(([, { verdict }]) => /right|wrong/.test(verdict));
  const runs = [
    ...sound.map(([source]) => [source, 8, 'squares']),
    ...Object.entries(BY_EXERCISE).flatMap(([name, { python }]) =>
      Object.values(python).map(([source]) => [
        source,
        EXERCISES[name].shape.parameter.type === 'list' ? [5, 2] : 9,
        name,
      ]),
    ),
  ];
  for (const [source, input, name] of runs) {
    const { report, steps } = await watch(source, input, name);
    const unwatched = await watch(source, input, name, false);
    assert.deepEqual(report, unwatched.report, source);
    assert.ok(steps.length > 1 || report.failure, source);
  }
});

test('a long loop within one line is cut short too', async () => {
  const { steps, report } = await watch(
    inFunction('for i in range(10 ** 6): n += 1', 'return 1'),
    8,
  );
  const told = steps.map(({ kind, line }) => `${kind} ${line}`);
  assert.deepEqual([told, report.got], [['call 1', 'cut 2', 'end 2'], true]);
});

test('a cache that was filled as the module loaded answers at once', async () => {
  const source = `@cache\n${inFunction('return n > 1')}winnerSquareGame(3)\n`;
  const { sentences, row } = await watch(source, 3);
  assert.equal(sentences.at(-2), 'winnerSquareGame(3) gave True from the cache.');
  assert.equal(row(), '_ _ _ True');
});

test('less usual Python is followed to its answer', async () => {
  const { sentences, report, row } = await watch(code.UNUSUAL, 2);
  assert.equal(report.verdict, 'right');
  assert.equal(row(), 'Result.LOSS Result.WIN Result.LOSS');
  assert.ok(sentences.includes('flip(Result.WIN) returned Result.LOSS at line 10.'));
});
