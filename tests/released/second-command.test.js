// What the second release promised of the command line: flags, exit codes and JSON, not sentences.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { renderSvg } from 'stone-game-iv/svg';
import { fromRoot } from '../../src/build/paths.js';
import { scratchFolder } from '../support/run.js';

const { bin, version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const folder = scratchFolder();

function run(line, { input = '', env } = {}) {
  const args = [fromRoot(bin['stone-game']), ...(Array.isArray(line) ? line : line.split(' '))];
  const options = { cwd: folder, env: { ...process.env, ...env } };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, args, options, (error, out, err) =>
      resolve({ code: error ? error.code : 0, out: out.trim(), err }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

/** Later releases may add fields. */
function assertHas(actual, expected) {
  if (typeof expected !== 'object' || !expected) return assert.equal(actual, expected);
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length);
  for (const [key, value] of Object.entries(expected)) assertHas(actual[key], value);
}

const OUTPUTS = {
  '2^63-1 9223372036854775804 10^17+1 --moves 1..3': 'true\nfalse\ntrue',
  '1e12 2^63-3 --moves 1,...,3 --misere': 'true\nfalse',
  'explain 2^63-1 --moves 1-3 --json': /"n": ?9223372036854775807,.*"winningMove": ?3/s,
  'explain 2 --json': {
    ...{ n: 2, winning: false, winningMove: null },
    moves: [{ take: 1, leaves: 1, wins: false, reply: 1 }],
  },
  'losing 10': '0\n2\n5\n7\n10',
  'losing 1e5 --count': '2781',
  'table 1 --format csv --analyze':
    'position,winning,nimValue,remoteness,bestMove\n0,false,0,0,\n1,true,1,1,1',
  'table 0 --format json --misere': [{ position: 0, winning: true }],
  'period --moves 2,4,7 --json': { start: 4, length: 3, losing: [0, 1, 6] },
  'period --moves 1-3 --nim-values --json': { start: 0, length: 4, nimValues: [0, 1, 2, 3] },
  'piles 4 7 29 --json': { winning: true, nimSum: 7, winningMoves: [{ pile: 2, take: 25 }] },
  'piles 2^63-1 3 --moves 1-3 --json': { winning: false, nimSum: 0, winningMoves: [] },
  '--version': version,
  '-v': version,
  '-h': /stone-game check/,
};

const PICTURES = [
  { limit: 400, columns: 20, from: 20, zoom: 2, color: 'remoteness', theme: 'dark', lang: 'ko' },
  { mode: 'steps', algorithm: 'recursion', step: 2, code: 'java', costs: true, hide: 'legend' },
  { mode: 'play', piles: '4 7', played: 'B1', side: 'both', hints: true, players: 'Ana, Ben' },
  { mode: 'quiz', positions: '0 2', answers: 'W 1', misere: true },
];

describe('commands', { concurrency: 2 }, () => {
  for (const [line, expected] of Object.entries(OUTPUTS))
    test(line, async () => {
      const { code, out } = await run(line);
      assert.equal(code, 0);
      if (expected instanceof RegExp) assert.match(out, expected);
      else assertHas(typeof expected === 'string' ? out : JSON.parse(out), expected);
    });

  for (const options of PICTURES)
    test(`svg ${Object.keys(options)}`, async () => {
      const flags = Object.entries(options).flatMap(([name, value]) =>
        value === true ? `--${name}` : [`--${name}`, `${value}`],
      );
      const { out } = await run(['svg', '12', ...flags]);
      assert.equal(out, renderSvg({ n: 12, ...options }).trim());
    });

  for (const input of [
    '# two cases\n5 no\n6,yes\n',
    '\ufeffid,n,expected\r\n1,"5",0\r\n2,6,1\r\n',
    'Input: n = 5\nOutput: false\nExplanation: None works.\nInput: n = 6\nOutput: true\n',
    'input:\n5\noutput:\nBob\ninput:\n6\noutput:\nAlice\n',
    '[[5, false], {"n": 6, "expected": true}]',
  ])
    test(`the cases ${JSON.stringify(input)}`, async () => {
      assertHas(await run([], { input }), { code: 0, out: 'false\ntrue' });
    });

  for (const line of ['7.5', 'check absent.js', 'check --timeout never -- true'])
    test(`${line} is bad input`, async () => {
      const { code, out, err } = await run(line);
      assert.deepEqual([code, out, err.length > 0], [2, '', true]);
    });
});

const solution = (body) => `function winnerSquareGame(n) { ${body} }\n`;
const dp = ({ zero = false, moves = 'moves', need = 'some', answer = 'wins[n]' } = {}) =>
  solution(`const wins = [${zero}];
    for (let i = 1; i <= n; i++) {
      const moves = [];
      for (let k = 1; k * k <= i; k++) moves.push(k * k);
      wins[i] = ${moves}.${need}((move) => !wins[i - move]);
    }
    return ${answer};`);

const DIAGNOSES = {
  greedy: [dp({ moves: 'moves.slice(-1)' })],
  'mod-5': [solution('return n % 5 !== 0 && n % 5 !== 2;')],
  'only-squares': [solution('return Number.isInteger(Math.sqrt(n));')],
  parity: [solution('return n % 2 === 1;')],
  'zero-wins': [dp({ zero: true })],
  'strict-bound': [dp({ moves: 'moves.filter((move) => move < i)' })],
  'short-loop': [dp({ moves: 'moves.slice(0, -1)' })],
  'every-move': [dp({ need: 'every' })],
  inverted: [dp({ answer: '!wins[n]' })],
  'normal-play': [dp(), '--misere'],
  'original-game': [dp(), '--moves', '1,3,4'],
  leftovers: [`let calls = 0;\n${dp({ answer: '++calls > 20 || wins[n]' })}`],
};

const PASSED = { verdict: 'right', n: null, expected: null, got: null, diagnosis: null };
const REPORTS = [
  ['right.js', dp(), PASSED],
  ['method.cjs', `class Solution { ${dp().replace('function ', '')} }`, PASSED],
  ['module.mjs', `export ${dp({ answer: '+wins[n]' })}`, PASSED],
  ['late.js', dp({ answer: 'n === 34 || wins[n]' }), { n: 34, expected: false, got: true }],
  ['text.js', solution('return "perhaps";'), { verdict: 'wrong', n: 1, expected: true }],
  ['throws.js', solution('throw new Error("no");'), { verdict: 'crash', n: 1, got: null }],
  ['endless.js', solution('for (;;);'), { verdict: 'timeout', n: 1 }, '--timeout', '0.3'],
  ['broken.js', solution('return 1 +* 2;'), { verdict: 'invalid', n: null, checked: 0 }],
  ['nameless.js', 'const other = 1;', { verdict: 'invalid' }],
  ['right.csv', 'n,expected\n5,false\n6,true\n', { ...PASSED, checked: 2 }],
  ['wrong.txt', '5 false\n9 false\n', { verdict: 'wrong', n: 9, expected: true, got: false }],
];

async function assertReport(args, expected) {
  const { code, out } = await run(['check', '--json', '--limit', '60', ...args]);
  const report = JSON.parse(out);
  assertHas(report, expected);
  assert.equal(code, expected.verdict === 'right' ? 0 : 1);
  for (const field of Object.keys(PASSED)) assert.ok(field in report, field);
  assert.ok(Number.isInteger(report.checked));
  assert.match(report.message, /\w/);
}

describe('check', { concurrency: 2 }, () => {
  for (const [name, text, expected, ...flags] of REPORTS)
    test(name, () => assertReport([file(name, text), ...flags], expected));

  for (const [diagnosis, [text, ...flags]] of Object.entries(DIAGNOSES))
    test(diagnosis, () =>
      assertReport([file(`${diagnosis}.js`, text), ...flags], { verdict: 'wrong', diagnosis }),
    );

  test('any program', () =>
    assertReport(['--moves', '1,2', '--', 'sh', '-c', 'read n; echo $((n % 3 > 0))'], PASSED));

  for (const [variable, extensions] of Object.entries({
    PYTHON: ['py'],
    CC: ['c'],
    CXX: ['cpp', 'cc', 'cxx'],
    JAVAC: ['java'],
  }))
    for (const extension of extensions)
      test(`${variable} chooses the tool for .${extension}`, async () => {
        const source = file(`Solution.${extension}`, 'class Solution {}\n');
        const env = { [variable]: join(folder, 'absent-tool') };
        const { code, err } = await run(['check', source], { env });
        assert.equal(code, 2);
        assert.match(err, /absent-tool/);
      });
});
