import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { copyFolder } from '../../src/build/copy.js';
import { fromRoot } from '../../src/build/paths.js';
import { readLines } from '../../src/cli/cases/lines.js';
import { commandsFor } from '../../src/cli/commands.js';
import { pilesInWords } from '../../src/cli/positions.js';
import { renderSvg } from '../../src/figure/render-svg.js';
import { NAMES } from '../../src/figure/settings/names.js';
import { solve } from '../../src/lib/index.js';
import { plainAnalysis, plainOutcomes, range } from '../support/plain.js';
import { scratchFolder } from '../support/run.js';

const MAIN = fromRoot('src/cli/main.js');
const COMMANDS = await commandsFor(['svg']);
const FOLDER = scratchFolder();
// No proof fits in the table's limit when a move is larger than that.
const NO_PERIOD = '--moves 1,20000000';
const cli = (words, input = '', flags = []) =>
  spawnSync(process.execPath, [...flags, MAIN, ...words.split(' ').filter(Boolean)], {
    input: Buffer.from(input),
    encoding: 'utf8',
    cwd: FOLDER,
    maxBuffer: 1 << 28,
  });

function output(words, input) {
  const { status, stdout, stderr } = cli(words, input);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout;
}

test('a number, as an argument or on standard input', () => {
  assert.deepEqual(
    [output('7'), output('', '7\n'), output('', '7'), output('', '')],
    ['false\n', 'false\n', 'false\n', ''],
  );
  assert.deepEqual(
    [output('1e5'), output('7 --misere'), output('--moves 2,3', '4\n5\n')],
    ['true\n', 'true\n', 'true\nfalse\n'],
  );
});

test('files as people save them', () => {
  const text = '\ufeff7\r\n\r\n  "11,356",\r\nn = 1E+05 \r10⁵';
  const utf16 = Buffer.from(text, 'utf16le');
  for (const file of [text, utf16, Buffer.from(utf16).swap16()])
    assert.equal(output('', file), 'false\nfalse\ntrue\ntrue\n');
});

test('lines and characters survive being cut between chunks', async () => {
  const lines = [];
  const bytes = [...Buffer.from('\ufeff7\r\n\r\n１\r8', 'utf16le')].map((byte) => Buffer.of(byte));
  for await (const batch of readLines(bytes)) lines.push(...batch);
  assert.deepEqual(lines, ['7', '', '１', '8']);
});

test('a million rising lines', () => {
  const [sizes, table] = [range(1, 1e6).map((n) => 7 * n), solve(7e6)];
  assert.ok(
    output('', sizes.join('\n')) === `${sizes.map((n) => table.isWinning(n)).join('\n')}\n`,
  );
});

test('a line is answered before the next one arrives', async () => {
  const child = spawn(process.execPath, [MAIN]);
  child.stdin.write('7\n');
  assert.equal(String(await once(child.stdout, 'data')), 'false\n');
  child.stdin.write('Input: n = 8\n');
  assert.equal(String(await once(child.stdout, 'data')), 'true\n');
  child.stdin.end();
});

test('explain, losing, table and svg', () => {
  assert.match(
    output('explain 7'),
    /^7 stones: Alice loses[\s\S]*takes 4 and leaves 3: Bob wins by taking 1\.\n$/,
  );
  assert.deepEqual(JSON.parse(output('EXPLAIN 3 --json')), {
    n: 3,
    winning: true,
    winningMove: 1,
    moves: [{ take: 1, leaves: 2, wins: true, reply: null }],
  });
  assert.deepEqual([output('losing 7'), output('losing 1e6 --count')], ['0\n2\n5\n7\n', '13952\n']);
  assert.equal(output('table 1'), 'position,winning\n0,false\n1,true\n');
  assert.equal(
    output('table 1 --analyze --misere'),
    'position,winning,nimValue,remoteness,bestMove\n0,true,,0,\n1,false,,1,1\n',
  );
  assert.deepEqual(JSON.parse(output('table 29 --format JSON --analyze')).at(-1), {
    position: 29,
    winning: true,
    nimValue: 5,
    remoteness: 7,
    bestMove: 9,
  });
  assert.equal(
    output('svg 9 --mode steps --step 4 --moves 1,2 --misere'),
    renderSvg({ n: 9, mode: 'steps', step: 4, moves: [1, 2], misere: true }),
  );
});

test('several numbers, as arguments or as a list', () => {
  const lines = (sizes) => `${sizes.map((n) => plainOutcomes(300)[n]).join('\n')}\n`;
  assert.deepEqual(
    ['1 2 4', '10 100 300', '7, 8, 7', '0 to 20', '-- 2 1-3'].map((words) => output(words)),
    [[1, 2, 4], [10, 100, 300], [7, 8, 7], range(0, 20), [2, 1, 2, 3]].map(lines),
  );
  assert.deepEqual([output('--moves 2 3'), output('3 4 --moves 2')], ['true\n', 'true\nfalse\n']);
  assert.equal(output('11,356 100,000 11356 11355'), 'false\ntrue\nfalse\ntrue\n');
});

test('with a list of moves, N is read to its last digit', () => {
  // LeetCode 292 loses just at multiples of 4; Baekjoon 9660, at 0 and 2 mod 7.
  assert.equal(output('2^31-1 1e18 10^18-1 7 --moves 1-3'), 'true\nfalse\ntrue\ntrue\n');
  assert.equal(output('10^18+1 1000000000000000004 --moves 1-3'), 'true\nfalse\n');
  assert.equal(output('1e12 --moves 1,3,4'), 'true\n');
  const sizes = range(0, 14).map((less) => 10n ** 18n - BigInt(less));
  assert.equal(
    output('--moves 1,3,4', `2\n${sizes.join('\n')}`),
    `false\n${sizes.map((n) => ![0n, 2n].includes(n % 7n)).join('\n')}\n`,
  );
  assert.match(
    output('explain 10^18-1 --moves 1-3'),
    /^999,999,999,999,999,999 stones: Alice wins by taking 3\.\n.*faces 999,999,999,999,999,996,/,
  );
  assert.match(
    output('explain 10^18-1 --moves 1-3 --json'),
    /^{"n":999999999999999999,"winning":true,"winningMove":3,"moves":\[{"take":1,"leaves":999999999999999998,"wins":false,"reply":2}/,
  );
});

test('a list with no period in reach is still answered within the table', () => {
  assert.equal(output(`1e7 9999999 ${NO_PERIOD}`), 'false\ntrue\n');
  assert.match(output(`piles 3 5 ${NO_PERIOD}`), /^Alice loses/);
  const { status, stdout, stderr } = cli(NO_PERIOD, '3\n1e12\n4\n');
  assert.deepEqual([status, stdout], [2, 'true\n']);
  assert.match(stderr, /line 2: No period/);
});

test('period', () => {
  const { winning, nim } = plainAnalysis(10, { moves: [2, 4, 7] });
  assert.deepEqual(JSON.parse(output('period --moves 2,4,7 --json')), {
    start: 4,
    length: 3,
    losing: range(0, 6).filter((n) => !winning[n]),
  });
  assert.deepEqual(JSON.parse(output('period --moves 2,4,7 --json --nim-values')), {
    start: 8,
    length: 3,
    nimValues: nim,
  });
  assert.match(
    output('period --moves 1,3,4'),
    /every 7 positions, from 0 on.*n mod 7 is one of 0, 2\.\n$/s,
  );
  assert.match(output('period --moves 2,4,7 --misere'), /every 3 positions, from 6 on/);
  assert.match(
    output('period --moves 1,8,31,38,39 --nim-values'),
    /every 11,757 positions, from 57 on.*11,717 more/s,
  );
});

test('piles', () => {
  const { nim } = plainAnalysis(29);
  const sizes = [4, 7, 29];
  const nimSum = nim[4] ^ nim[7] ^ nim[29];
  const winningMoves = sizes.flatMap((size, pile) =>
    [1, 4, 9, 16, 25]
      .filter((take) => nim[size - take] === (nim[size] ^ nimSum))
      .map((take) => ({ pile, take })),
  );
  assert.deepEqual(JSON.parse(output('piles 4 7 29 --json')), {
    winning: true,
    nimSum,
    winningMoves,
  });
  assert.equal(
    output('piles 1e18 10^18-1 --moves 1-3'),
    `Alice wins. The nim values are 0, 3, and their XOR is 3.
  Take 1 from pile 1, which goes from 1,000,000,000,000,000,000 to 999,999,999,999,999,999.
  Take 3 from pile 2, which goes from 999,999,999,999,999,999 to 999,999,999,999,999,996.\n`,
  );
});

test('explain words every kind of position', () => {
  assert.deepEqual(
    ['explain 0', 'explain 1', 'explain 1 --misere', 'explain 1 --misere --moves 2'].map((words) =>
      output(words),
    ),
    [
      '0 stones: Alice loses: she has no move.\nWith 0 stones there is nothing to take, and whoever cannot move loses.\n',
      '1 stone: Alice wins by taking 1.\nOne good move is enough: Alice takes 1 and Bob faces 0, where he has no move.\n  Alice takes 1 and leaves 0: Bob loses.\n',
      '1 stone: Alice loses whatever she takes.\nEvery move leaves Bob a winning pile, so Alice has no way out.\n  Alice takes 1 and leaves 0: Bob cannot move, and wins.\n',
      '1 stone: Alice wins: she has no move.\nWith 1 stone there is nothing to take, and whoever cannot move wins.\n',
    ],
  );
});

test('explain gives the largest winning reply to every move', () => {
  const games = [
    [5001, { moves: 'primes' }],
    [5000, { moves: 'primes', misere: true }],
    [9000, { moves: 'squares' }],
    [10_000_003, { moves: [2, 4, 7], misere: true }],
    [10_000_019, { moves: [1, 8, 31, 38, 39] }],
  ];
  for (const [n, rules] of games) {
    const wins = plainOutcomes(n, rules);
    const words = `explain ${n} --json --moves ${rules.moves} ${rules.misere ? '--misere' : ''}`;
    const { moves } = JSON.parse(output(words));
    assert.ok(moves.length > 2);
    for (const { take, ...outcome } of moves) {
      const leaves = n - take;
      const reply = moves.findLast((move) => move.take <= leaves && !wins[leaves - move.take]);
      assert.deepEqual(outcome, { leaves, wins: !wins[leaves], reply: reply?.take ?? null });
    }
  }
});

test('a count before the cases is noted, and read with --count-first', () => {
  const { status, stdout, stderr } = cli('', '2\n5\n8\n');
  assert.deepEqual([status, stdout], [0, 'false\nfalse\ntrue\n']);
  assert.match(stderr, /note: line 1: .*--count-first/);
  assert.equal(output('--count-first', '2\n5\n8\n'), 'false\ntrue\n');
});

test('a clone with nothing installed answers, and says what reading a file needs', () => {
  const clone = join(scratchFolder(), 'José');
  copyFolder(fromRoot('src'), join(clone, 'src'));
  writeFileSync(join(clone, 'package.json'), readFileSync(fromRoot('package.json')));
  const inClone = (...words) =>
    spawnSync(process.execPath, [join(clone, 'src/cli/main.js'), ...words], {
      input: '7\n',
      encoding: 'utf8',
    });
  assert.equal(inClone('7').stdout, 'false\n');
  assert.match(inClone('svg', '7').stdout, /^<svg/);
  const { status, stderr } = inClone();
  assert.equal(status, 1);
  assert.match(stderr, /Run "npm ci" in .*José/);
});

test('a file is read as standard input is, whatever its name', () => {
  for (const name of ['cases.txt', 'cases', '1.in', '7'])
    writeFileSync(join(FOLDER, name), 'Input: n = 1\nOutput: true\n');
  assert.deepEqual(
    [output('cases.txt'), output('cases 1.in'), output('./7 -', '2'), output('7')],
    ['true\n', 'true\ntrue\n', 'true\nfalse\n', 'false\n'],
  );
  writeFileSync(join(FOLDER, 'bad.txt'), '1\n7.5\n');
  assert.match(cli('bad.txt').stderr, /bad.txt: line 2: "7.5" is not a whole number/);
});

test('--help and --version', () => {
  const help = output('--help');
  for (const name of NAMES.filter((name) => !['n', 'controls'].includes(name)))
    assert.match(help, new RegExp(`--${name}\\b`));
  for (const [name, { options }] of Object.entries(COMMANDS)) {
    assert.match(help, new RegExp(`stone-game ${name} `));
    const [section] = new RegExp(`^  ${name} .*(\n   .*)*`, 'm').exec(help);
    for (const flag of Object.keys(options)) assert.match(section, new RegExp(`--${flag}\\b`));
  }
  assert.equal(
    output('--version').trim(),
    JSON.parse(readFileSync(fromRoot('package.json'))).version,
  );
});

test('bad input exits with 2 and its cause', () => {
  const cases = {
    7.5: /not a whole number/,
    '-7': /negative/,
    '2e9': /limit of 1,073,741,824/,
    '100 000': /"000" is ambiguous/,
    'explain 7 8': /one number, but got 2/,
    'explian 7': /not a number, a file or a command.*explain, losing, table, period, piles, svg/,
    '7 abc': /"abc" is not a number/,
    '5-1': /runs backwards/,
    '1-1e9': /limit is 1,000,000/,
    'missing.txt': /missing.txt: There is no such file/,
    '.': /a folder/,
    '2^63 --moves 1-3': /limit of 9,223,372,036,854,775,807/,
    'losing 1e12 --moves 1-3': /limit of 10,000,000/,
    [`1e12 ${NO_PERIOD}`]: /No period can be proved.*limit for these moves is 10,000,000/,
    '7 --moves 1 3 4': /ambiguous where --moves ends/,
    'piles 7 --moves 1, 3': /ambiguous where --moves ends/,
    '7 --moves abc': /--moves: "abc" is neither numbers/,
    '7 --moves 1,abc': /--moves: "abc" is not a number/,
    period: /takes a list of moves/,
    'period 7 --moves 1,2': /no N/,
    'period --moves cubes': /infinitely many/,
    'period --moves 1,2 --nim-values --misere': /--nim-values needs normal play/,
    piles: /needs their sizes/,
    'piles 4 7 --misere': /needs normal play/,
    'piles 4 1e8': /limit of 16,777,216/,
    'svg 7 --controls none': /Unknown option/,
    losing: /needs a number/,
    '7 --fast': /Unknown option '--fast'.*--moves/,
    '7 --count': /--count does not go/,
    '7 --moves': /--moves/,
    '7 --moves -1': /negative/,
    '7 --moves 0,1': /at least 1/,
    '7 --moves 11,356': /ambiguous/,
    '2e6 --moves primes': /limit of 1,000,000/,
    'table 7 --format xml': /csv, json/,
    'svg 1e6': /too many to draw/,
    'svg 20000': /too many to draw.*--from 10000\./,
    '3 1 2 7 --count-first': /goes with a file/,
    'piles 6 7 --moves 1-4 --moves 1-5': /--moves is given twice, as "1-4" and as "1-5"/,
    'svg 7 --theme=dark --theme light --theme dark': /--theme is given twice/,
    'check a.py --limit 5 --limit 6': /--limit is given twice/,
    '7 --moves 1 --misere --moves 1 3 4': /ambiguous where --moves ends/,
    'piles 100,200 --moves any': /ambiguous: write 100200 for one number, or 100, 200/,
    'piles 100,200 3,4': /"100,200" is ambiguous/,
  };
  for (const [words, cause] of Object.entries(cases)) {
    const { status, stdout, stderr } = cli(words);
    assert.deepEqual([status, stdout], [2, ''], words);
    assert.match(stderr, cause);
  }
});

test('a flag may be repeated with the same value', () => {
  assert.equal(output('4 --moves 1-3 --misere --moves=1-3 --misere'), 'true\n');
});

test('a grouped number is one pile wherever it cannot be several', () => {
  const read = (...words) => pilesInWords(words, 1e15);
  assert.deepEqual(
    [read('100,000'), read('1,050'), read('11,356', '7'), read('3,4,5'), read('100,', '200')],
    [[100_000], [1050], [11_356, 7], [3, 4, 5], [100, 200]],
  );
  for (const word of ['1,200,300', '100 200', '１００，２００'])
    assert.throws(() => read(word), /ambiguous/, word);
});

test('svg names each flag that has no effect, and draws the picture all the same', () => {
  const { status, stdout, stderr } = cli('svg 5 --piles 1,2');
  assert.deepEqual([status, stdout], [0, renderSvg({ n: 5 })]);
  assert.match(stderr, /^stone-game: note: --piles has no effect with --mode explore\.\n$/);

  const notes = {
    '29 --mode explore --columns 10 --theme auto --moves squares': [],
    '1e5 --from 99900 --color nim-value --theme dark --lang ko': [],
    '9 --mode steps --algorithm memo --step 3 --code c': ['--code'],
    '5 --mode play --piles 1,2 --algorithm bottom-up': ['--algorithm', 'The number 5'],
    '5 --mode tree --columns 7 --played 1': ['--columns'],
    '5 --limit 60 --extent 70 --lang fr': ['--limit', '--lang'],
  };
  for (const [words, named] of Object.entries(notes)) {
    const { status, stderr } = cli(`svg ${words}`);
    assert.deepEqual([status, stderr.match(/(?<=note: ).*(?= has no)/g) ?? []], [0, named], words);
  }
});

test('a bad line is named, after the answers before it', () => {
  const { status, stdout, stderr } = cli('', '7\n\n100 000\n8\n');
  assert.deepEqual([status, stdout], [2, 'false\n']);
  assert.match(stderr, /line 3: "100 000" is ambiguous/);
  assert.match(cli('', '1'.repeat(3e5)).stderr, /line 1: .* too long/);
});

test('long output streams, and a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, ['--max-old-space-size=32', MAIN, 'table', '1e8']);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual([(await once(child, 'close'))[0], stderr], [0, '']);
});

test('long work shows a progress bar on a terminal, and clears it', () => {
  // A terminal, and a clock that makes any work long.
  const pretend = 'process.stderr.isTTY = true; let now = 0; performance.now = () => (now += 4);';
  const { stdout, stderr } = cli('losing 1e8 --count', '', [
    '--import',
    `data:text/javascript,${pretend}`,
  ]);
  assert.equal(stdout, '346814\n');
  assert.match(stderr, /\rSolving \[#+-+\] \d+%.*\r +\r$/s);
});

test('every command works where the moves depend on the pile', () => {
  assert.equal(output('1000 999 --moves divisors'), 'true\nfalse\n');
  assert.equal(output('losing 40 --moves half'), '0\n1\n3\n7\n15\n31\n');
  for (const moves of ['any', 'half', 'divisors'])
    for (const misere of [false, true]) {
      const { legal, winning, best } = plainAnalysis(36, { moves, misere });
      const flags = `--moves ${moves} ${misere ? '--misere' : ''}`;
      assert.deepEqual(
        JSON.parse(output(`explain 36 --json ${flags}`)).moves,
        legal[36].map((take) => ({
          take,
          leaves: 36 - take,
          wins: !winning[36 - take],
          reply: legal[36 - take].findLast((reply) => !winning[36 - take - reply]) ?? null,
        })),
      );
      const rows = JSON.parse(output(`table 36 --analyze --format json ${flags}`));
      assert.deepEqual(
        rows.map(({ bestMove }) => bestMove),
        best,
      );
    }
  assert.match(output('piles 3 6 9 --moves any'), /Take 4 from pile 3, which goes from 9 to 5/);
  assert.match(
    output('piles 1e9 3 --moves any --misere'),
    /^Alice wins.*Take 999,999,997 from pile 1/s,
  );
  assert.match(output('piles 1 1 1 --moves any --misere'), /^Alice loses/);
  assert.match(output('piles 1e15 1e15 --moves any'), /^Alice loses/);
  assert.match(cli('10001 --moves any').stderr, /limit of 10,000/);
  assert.match(cli('period --moves half').stderr, /depend on the pile/);
  assert.match(cli('piles 1 1 --moves half --misere').stderr, /needs normal play/);
});
