import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { usageByPs } from '../../src/check/hosts/command/clock.js';
import { examples } from '../support/manual.js';
import { compileNative, scratchFolder } from '../support/run.js';
import { check, folder, MAIN, report, saved } from './command.js';
import * as c from './solutions/c.js';
import { TEXTBOOK } from './solutions/javascript.js';

const shell = (script) => ['--', 'sh', '-c', script];

test('--json gives its fields and nothing else, whatever the code prints', async () => {
  const file = saved('noisy.js', 'console.log("{"); var winnerSquareGame = (n) => n % 2 > 0;');
  const { message, ...fields } = JSON.parse((await check([file, '--json'])).stdout);
  assert.deepEqual(fields, {
    verdict: 'wrong',
    n: 4,
    expected: true,
    got: false,
    diagnosis: 'parity',
    checked: 3,
    groups: ['small', 'medium', 'large'].map((name) => ({ name, passed: false })),
    score: 0,
  });
  assert.equal(`${message}\n`, (await check([file])).stdout);
});

test('any program is checked, and each way of failing is named', async () => {
  const main =
    'int main(void) { int n; return scanf("%d", &n) < 1 || printf("%d", winnerSquareGame(n)) < 1; }';
  const headers = ['math', 'stdbool', 'stdio', 'stdlib'].map((name) => `#include <${name}.h>\n`);
  const program = compileNative(
    [join(folder, saved('whole.c', headers.join('') + c.TEXTBOOK + main))],
    ['-O2'],
  );
  assert.equal((await report(['--', program])).verdict, 'right');
  for (const [script, verdict, says] of [
    ['read n < /dev/stdin; echo $((n % 2))', 'wrong', /n = 4.*odd or even/s],
    ['echo maybe', 'wrong', /Not a truth value.*maybe/],
    ['true', 'wrong', /prints nothing/],
    ['echo true; echo oh no >&2; exit 3', 'crash', /code 3.*oh no/s],
    ['yes', 'crash', /Too much output/],
  ]) {
    const found = await report(shell(script));
    assert.equal(found.verdict, verdict, script);
    assert.match(found.message, says);
  }
});

test('--count-first gives a program a count of 1, and skips that of a file', async () => {
  const judge = 'read t; read n; [ $t = 1 ] && [ $((n % 4)) != 0 ] && echo First || echo Second';
  const flags = ['--moves=1,2,3', '--limit=40', '--count-first'];
  assert.equal((await report([...flags, ...shell(judge)])).verdict, 'right');
  const counted = await report([...flags, saved('counted.txt', '2\n4 L\n5 W\n')]);
  assert.deepEqual([counted.verdict, counted.checked], ['right', 2]);
});

test('the time limit counts what a run computes or sleeps, and not what it waits for a processor', {
  skip: process.platform !== 'linux',
}, async () => {
  const busy = `var winnerSquareGame = () => {
    const used = ({ user, system } = process.cpuUsage()) => user + system;
    for (const start = used(); used() - start < 5e5; );
    return true;
  };`;
  // All on one processor, so that half a second's work takes three.
  const pinned = (...command) => spawn('taskset', ['-c', '0', ...command], { cwd: folder });
  const rivals = Array.from({ length: 5 }, () =>
    pinned('timeout', '20', 'sh', '-c', 'while :; do :; done'),
  );
  const command = pinned(
    process.execPath,
    MAIN,
    'check',
    saved('busy.js', busy),
    '--limit=1',
    '--timeout=1.5',
  );
  const [code] = await once(command, 'exit');
  for (const rival of rivals) rival.kill();
  assert.equal(code, 0);
  assert.equal((await report(['--timeout=0.5', ...shell('sleep 60')])).verdict, 'timeout');
});

test('ps, which macOS is asked, tells a group that works from one that sleeps', async () => {
  const group = (script) => spawn('sh', ['-c', script], { detached: true });
  const [working, sleeping] = [group('while :; do :; done'), group('exec sleep 60')];
  while ((await usageByPs(working.pid)).seconds < 1) await pause(100);
  const usages = [await usageByPs(working.pid), await usageByPs(sleeping.pid)];
  for (const child of [working, sleeping]) child.kill();
  assert.deepEqual([usages[0].isAsleep, usages[1]], [false, { seconds: 0, isAsleep: true }]);
});

test('the rules are those of the flags', async () => {
  const file = saved('cousin.js', 'const winnerSquareGame = (n) => n % 4 !== 1;');
  assert.equal((await report([file, '--moves', '1,2,3', '--misere'])).verdict, 'right');
  assert.equal((await report([file, '--moves', '1,2,3'])).diagnosis, 'zero-wins');
});

test('a file of cases is judged, and its smallest wrong n is named with its line', async () => {
  assert.equal((await report([saved('good.txt', 'Input: n = 1\nOutput: true')])).code, 0);
  assert.equal((await report([saved('fenced.md', '```csv\n7,false\n```')])).code, 0);
  const bad = await report([saved('bad.csv', 'n,expected\n25,false\n7,false\n8,false\n')]);
  assert.deepEqual([bad.code, bad.n, bad.expected, bad.got, bad.checked], [1, 8, true, false, 1]);
  assert.match(bad.message, /line 4.*2 of 3/);
  const huge = await check([saved('huge.txt', '999999999999999999 false'), '--moves=1', '--json']);
  assert.match(huge.stdout, /^\{"verdict":"wrong","n":999999999999999999,/);
});

test('what cannot be checked exits with 2, and says why', async () => {
  const file = saved('fine.js', TEXTBOOK);
  const nothing = { PATH: scratchFolder(), CC: '', CXX: '', PYTHON: '', JAVAC: '' };
  for (const [args, says, env] of [
    [[], /takes one file/],
    [[file, file], /takes one file/],
    [['absent.py'], /absent.py: There is no such file/],
    [['--', './absent'], /no such program/],
    [['--', `./${file}`], /not executable/],
    [[file, '--limit', '0'], /--limit/],
    [[file, '--fast'], /--fast/],
    [[file, '--timeout', 'soon'], /--timeout: "soon"/],
    [[saved('inputs.txt', '1\n2\n')], /no case with an answer/],
    [[saved('mine.rs', 'fn main() {}')], /check -- \.\/a\.out/],
    [[saved('mine.tsx', TEXTBOOK)], /\.tsx is not a language that check runs.*-- \.\/a\.out/],
    [[saved('mine', TEXTBOOK)], /has no extension/],
    [
      [saved('notes.md', `Input: n = 1\nOutput: true\n\`\`\`js\n${TEXTBOOK}\`\`\``)],
      /\.md is not a language/,
    ],
    [[saved('a.py', '')], /needs Python 3.*install/s, nothing],
    [[saved('a.c', '')], /needs a C compiler.*install/s, nothing],
    [[saved('a.cpp', '')], /needs a C\+\+ compiler.*install/s, nothing],
    [[saved('a.java', '')], /needs a Java compiler.*install/s, nothing],
  ]) {
    const { code, stdout, stderr } = await check(['--json', ...args], env);
    const { verdict, message, score } = JSON.parse(stdout);
    assert.deepEqual([code, verdict, score], [2, 'error', 0], `${args}`);
    assert.match(message, says);
    assert.ok(stderr.endsWith(`stone-game: ${message}\n`));
  }
});

test('any file name will do, and any encoding that an editor saves', async () => {
  const windows = Buffer.from(`\ufeff${c.TEXTBOOK.replaceAll('\n', '\r\n')}`, 'utf16le');
  const file = saved('1510. it\'s "mine"; $(touch made) é.C', windows);
  assert.equal((await report([file])).verdict, 'right');
  assert.ok(!existsSync(join(folder, 'made')));
});

test('what the code prints cannot steer the terminal', async () => {
  const { stdout } = await check([saved('ansi.js', 'console.log("\\x1b[2Jred\\x07"); null.x')]);
  assert.match(stdout, /\n {2}\[2Jred\n$/);
});

// One that has ended may stay listed until it is collected.
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());

for (const ending of ['SIGINT', 'SIGTERM', 'timeout'])
  test(`no process or file is left after ${ending}`, async () => {
    const TMPDIR = scratchFolder();
    const record = join(folder, `${ending}.pids`);
    const file = saved(
      'stubborn.js',
      `const child = require('child_process').spawn('sleep', ['60']);
      require('fs').writeFileSync(require('os').tmpdir() + '/litter', '');
      require('fs').writeFileSync(${JSON.stringify(record)}, process.pid + ' ' + child.pid);
      function winnerSquareGame() { for (const end = Date.now() + 60000; Date.now() < end; ); }`,
    );
    const args = [MAIN, 'check', file, '--timeout', ending === 'timeout' ? '0.2' : '60'];
    const command = spawn(process.execPath, args, { cwd: folder, env: { ...process.env, TMPDIR } });
    const ended = once(command, 'exit');
    while (!existsSync(record) || !readFileSync(record).length) await pause(20);
    if (ending !== 'timeout') command.kill(ending);
    assert.equal((await ended)[0], { SIGINT: 130, SIGTERM: 143, timeout: 1 }[ending]);
    const pids = readFileSync(record, 'utf8').split(' ');
    for (let tries = 0; tries < 100 && pids.some(isRunning); tries++) await pause(50);
    assert.deepEqual([pids.filter(isRunning), readdirSync(TMPDIR)], [[], []]);
  });

test('the manual’s example prints what it shows', () => {
  saved('greedy.py', examples('docs/checking.md', 'python')[0]);
  symlinkSync(MAIN, join(folder, 'stone-game'));
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  for (const transcript of examples('docs/checking.md', 'console')) {
    const printed = [...transcript.matchAll(/^\$ (.*)\n/gm)].map(
      ([line, command]) => line + spawnSync('sh', ['-c', command], { cwd: folder, env }).stdout,
    );
    assert.equal(printed.join(''), transcript);
  }
});

test('moves that depend on the pile are checked, a capped loop included', async () => {
  const dp = (most) => `var winnerSquareGame = (n) => {
    const wins = [false];
    for (let i = 1; i <= n; i++)
      for (let take = Math.min(i >> 1, ${most}); take > 0 && !wins[i]; take--) wins[i] = !wins[i - take];
    return Boolean(wins[n]);
  };`;
  const verdictOn = (source, moves) => report([saved('varying.js', source), '--moves', moves]);
  assert.equal((await verdictOn(dp(1000), 'half')).verdict, 'right');
  const { verdict, n } = await verdictOn(dp(400), 'half');
  assert.deepEqual([verdict, n], ['wrong', 912]);
  assert.equal(
    (await verdictOn('var winnerSquareGame = (n) => n % 2 == 0;', 'divisors')).checked,
    1000,
  );
  assert.match(
    (await verdictOn('var winnerSquareGame = (n) => true;', 'divisors')).message,
    /1 loses: Alice has no move/,
  );
});
