// Prints how long some commands take, each against a plainer one with the same work.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { plainOutcomes, range } from '../support/plain.js';
import { scratchFolder } from '../support/run.js';

const ROUNDS = 3;
const HEAP_MB = 512;
const FOLDER = scratchFolder();
const REPORT_USAGE = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function measure(words) {
  const flags = [
    `--max-old-space-size=${HEAP_MB}`,
    `--import=data:text/javascript,${REPORT_USAGE}`,
  ];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, fromRoot('src/cli/main.js'), ...words.split(' ')],
    { cwd: FOLDER, encoding: 'utf8', maxBuffer: 1 << 28 },
  );
  assert.equal(status, 0, stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  const lines = stdout.trimEnd().split('\n');
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, lines };
}

const WINS = plainOutcomes(1e5);
const CASES = range(0, 1e6 - 1).map((at) => ({
  n: (at % 1e5) + 1,
  expected: !!WINS[(at % 1e5) + 1],
}));
const examples = (more) =>
  CASES.slice(0, 1e5)
    .map(({ n, expected }) => `Input: n = ${n}\nOutput: ${expected}\n${more}`)
    .join('');
const FILES = {
  'examples.txt': examples(''),
  'explained.txt': examples('Explanation: Alice takes 1 stone, and Bob is left with the rest.\n'),
  'cases.json': JSON.stringify(CASES),
  'cases.csv': `n,expected\n${CASES.map(({ n, expected }) => `${n},${expected}\n`).join('')}`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(FOLDER, name), text);

const answers = (count) => (lines, plainLines) => {
  const right = CASES.slice(0, count).map(({ expected }) => expected);
  assert.ok(`${lines}` === `${right}` && `${plainLines}` === `${right}`);
};

function repliesReachLosses(lines, losing) {
  const losses = new Set(losing.map(Number));
  assert.equal(lines.length, 2 + 78_498);
  for (const line of lines.slice(2)) {
    const [, left, reply = 0] = line.replaceAll(',', '').match(/\d+/g).map(Number);
    assert.ok(line.includes('cannot move') || losses.has(left - reply), line);
  }
}

const ROWS = [
  [
    '`explain 1e6 --moves primes`',
    '`losing`',
    'explain 1e6 --moves primes',
    'losing 1e6 --moves primes',
    repliesReachLosses,
  ],
  [
    '`table 1e6 --analyze`',
    'plain `table`',
    'table 1e6 --analyze',
    'table 1e6',
    (lines, plain) => assert.ok(plain.every((line, at) => lines[at].startsWith(`${line},`))),
  ],
  [
    '10^5 examples with `Explanation:` lines',
    'those without',
    'explained.txt',
    'examples.txt',
    answers(1e5),
  ],
  ['10^6 cases in JSON', 'the same in CSV', 'cases.json', 'cases.csv', answers(1e6)],
];

console.log(
  '\n| Command | Seconds | Peak MB | Against | Seconds | Ratio |\n|---|---|---|---|---|---|',
);
for (const [what, against, words, plainWords, verify] of ROWS) {
  let [best, plainBest, megabytes] = [Infinity, Infinity, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const [run, plain] = [words, plainWords].map(measure);
    verify(run.lines, plain.lines);
    best = Math.min(best, run.seconds);
    plainBest = Math.min(plainBest, plain.seconds);
    megabytes = Math.max(megabytes, run.megabytes);
  }
  const cells = [what, best.toFixed(2), Math.round(megabytes), against, plainBest.toFixed(2)];
  console.log(`| ${cells.join(' | ')} | ${(best / plainBest).toFixed(1)}× |`);
}
