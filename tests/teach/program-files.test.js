// What Teach makes of the files, folders and archives that a class hands in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { readHandIns } from '../../web/teach/programs/hand-ins.js';
import { fileCountsOf, studentsOf } from '../../web/teach/programs/students.js';
import { zipOf } from './program-samples.js';

const CODE = 'def winnerSquareGame(n):\n    return True\n';

const read = (files) =>
  readHandIns(
    Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) })),
    (file) => file.text(),
  );
/** Each file's language, or why it has none. */
const outcomes = async (files) =>
  (await read(files)).handIns.map(
    ({ problem, language }) => problem?.key.split('.')[1] ?? language,
  );
const students = (...paths) => studentsOf(paths.map((path) => path.split('/')));
const names = (...paths) => students(...paths).map(({ name }) => name);

/** Changes the first entry of an archive's directory. */
function withEntry(zip, change) {
  const copy = Buffer.from(zip);
  change(copy.subarray(copy.indexOf('PK\x01\x02')));
  return copy;
}

test('Moodle names the student, with folders or without', () => {
  for (const path of [
    'c.zip/Ann O’Lee_123_assignsubmission_file_/x.py',
    'c.zip/Ann O’Lee_123_assignsubmission_file/src/x.py',
    'c.zip/Ann O’Lee_123_assignsubmission_file_hw_1_2_x.py',
    'c.zip/Ann O’Lee_123_assignsubmission_file_mine.zip/stones/x.py',
    'unpacked/Ann O’Lee_123_assignsubmission_onlinetext/onlinetext.html',
  ])
    assert.deepEqual(students(path), [{ name: 'Ann O’Lee', id: '123', isLate: false }], path);
  assert.deepEqual(names('Default group_assignsubmission_file/x.py'), ['Default group']);
});

test('Canvas names the student, and says who was late', () => {
  assert.deepEqual(
    students(
      'hw.zip/leeann_12_345_solution-1.py',
      'hw.zip/王明_LATE_13_346_my_1_2_try.zip/a/b.py',
      'hw.zip/de_la_cruz_14_text.html',
      'hw.zip/LATE_anon_a1B2c_347_x.py',
    ),
    [
      { name: 'leeann', id: '12', isLate: false },
      { name: '王明', id: '13', isLate: true },
      { name: 'de_la_cruz', id: '14', isLate: false },
      { name: 'anon_a1B2c', id: undefined, isLate: true },
    ],
  );
  assert.deepEqual(names('Week 3.zip/leeann_12_345_x.zip/stones/x.py'), ['leeann']);
  assert.deepEqual(names('leeann_12_345_x.zip/stones/x.py'), ['leeann']);
});

test('otherwise the student is the folder or the file, as a person would guess', () => {
  for (const [paths, expected] of [
    ['ann.PY bob.py.txt cy.lee.txt ann(1).py', 'ann bob cy.lee ann'],
    ['7b/ann.py 7b/bob.pdf', 'ann bob'],
    ['7b.zip/7b/Ann/v1.py 7b.zip/7b/Ann/x.py 7b.zip/7b/Bob.zip/a/b.c', 'Ann Ann Bob'],
    ['cs_101_2024_fall.zip/ann.py cs_101_2024_fall.zip/bob.py', 'ann bob'],
    ['Ann/solution.py Ann/stones.py Ann/report.pdf', 'Ann Ann Ann'],
    ['Ann/a.py Ann/b.py Bob.zip/stones/main.c', 'Ann Ann Bob'],
    ['class/Ann/src/winnerSquareGame.py', 'Ann'],
    ['submissions/ann.py', 'ann'],
    ['class/1001/main.py class/1002/main.py late.py', '1001 1002 late'],
  ])
    assert.equal(names(...paths.split(' ')).join(' '), expected, paths);
});

test('files of one student are counted together, but namesakes on a platform are not', () => {
  const counts = (...given) => fileCountsOf(given);
  assert.deepEqual(
    counts({ name: 'Ann Lee', id: '1' }, { name: 'ann_lee' }, { name: 'Bo' }),
    [2, 2, 1],
  );
  assert.deepEqual(counts({ name: 'Li', id: '1' }, { name: 'Li', id: '2' }), [1, 1]);
});

test('every file becomes a hand-in, or is counted as litter', async () => {
  const files = {
    'a.PY': CODE,
    'b.py.txt': CODE,
    'c.java': 'class Solution {}',
    'd.pdf': '%PDF',
    'e.ipynb': '{}',
    'f.rar': 'Rar!',
    'g.py': '',
    'h.c': '\0\x01',
    'i.js': ' '.repeat(200_001),
    'j.zip': zipOf({ 'k.cpp': 'int x;', '__MACOSX/._k.cpp': '' }),
    'l.zip': zipOf({}),
    '.DS_Store': '',
  };
  const expected =
    'python python language notCode notebook notZip python notText tooLong cpp emptyArchive';
  for (const given of [files, { 'all.zip': zipOf(files) }]) {
    assert.deepEqual(await outcomes(given), expected.split(' '));
    assert.equal((await read(given)).litter, 2);
  }
});

test('Windows line ends and paths, and a Mac’s names, read as the usual ones', async () => {
  const zip = zipOf({ ['José\\x.py'.normalize('NFD')]: CODE.replaceAll('\n', '\r\n') });
  // A Mac does not say that its names are UTF-8.
  const unflagged = withEntry(zip, (entry) => entry.writeUInt16LE(0, 8));
  const [{ path, source }] = (await read({ 'c.zip': unflagged })).handIns;
  assert.deepEqual([path, source], ['c.zip/José/x.py', CODE]);
});

test('two files of one name in an archive are both kept', async () => {
  const zip = Buffer.from(zipOf({ 'one.py': '1', 'two.py': '2' })).toString('latin1');
  const { handIns } = await read({ 'c.zip': Buffer.from(zip.replaceAll('two', 'one'), 'latin1') });
  assert.deepEqual(
    handIns.map(({ source }) => source),
    ['1', '2'],
  );
});

test('a damaged or encrypted archive says so, and costs no one else a mark', async () => {
  const zip = zipOf({ 'a.py': CODE });
  const stored = Buffer.from(zipSync({ 'a.py': strToU8(CODE) }, { level: 0 }));
  stored[stored.indexOf('True')] ^= 1;
  const outer = zipSync({ 'a.py': strToU8(CODE), 'b.zip': zip }, { level: 0 });
  const inner = {
    'cut.zip': zip.subarray(0, -10),
    'cut-after-another.zip': outer.subarray(0, -10),
    'text.zip': 'no archive',
    'changed.zip': stored,
    'locked.zip': withEntry(zip, (entry) => entry.writeUInt16LE(1, 8)),
    'lzma.zip': withEntry(zip, (entry) => entry.writeUInt16LE(14, 10)),
    'good.zip': zip,
  };
  assert.deepEqual(await outcomes({ 'class.zip': zipOf(inner) }), [
    ...Array(4).fill('damaged'),
    'encrypted',
    'oddlyPacked',
    'python',
  ]);
});

test('an archive past a limit is refused whole, whatever its headers claim', async () => {
  const claiming = (size, text = CODE) =>
    withEntry(zipOf({ 'a.py': text, 'b.py': CODE }), (entry) => entry.writeUInt32LE(size, 24));
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.py`, '']));
  const refusal = async (files) => (await read(files)).handIns.map(({ problem }) => problem);
  assert.deepEqual(await refusal({ 'c.zip': claiming(200_000_001) }), [
    { key: 'unmarked.unpacksTooLarge', facts: { most: 200 } },
  ]);
  assert.deepEqual(await outcomes({ 'c.zip': claiming(10, '#'.repeat(5_000_000)) }), [
    'damaged',
    'python',
  ]);
  assert.deepEqual(await outcomes({ 'c.zip': new Uint8Array(100_000_001) }), ['tooLarge']);
  assert.deepEqual(await outcomes({ 'c.zip': zipOf(many(5001)) }), ['tooMany']);
  assert.deepEqual(await outcomes(many(5001)), ['tooManyLoose']);
  // The archives inside one share its limits.
  const shared = zipOf({ 'a.zip': zipOf(many(4999)), 'b.py': CODE });
  assert.deepEqual(await outcomes({ 'c.zip': shared }), ['tooMany', 'python']);
  const nested = (depth) => (depth ? { 'a.zip': zipOf(nested(depth - 1)) } : { 'a.py': CODE });
  assert.deepEqual(await outcomes(nested(3)), ['python']);
  assert.deepEqual(await outcomes(nested(4)), ['tooDeep']);
});
