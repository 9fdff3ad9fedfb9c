import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { casesIn } from '../../src/cli/cases.js';

/** Each case as "7" or "7:false", then the refusal if there is one, then any notes. */
async function read(text, limit = 1e9, countFirst = false) {
  const cases = [];
  const notes = [];
  const reading = { countFirst, onNote: (note) => notes.push(`(${note})`) };
  let refusal = [];
  try {
    for await (const batch of casesIn([Buffer.from(text)], limit, reading)) cases.push(...batch);
  } catch (error) {
    assert.ok(error instanceof RangeError, `${JSON.stringify(text)}: ${error.stack}`);
    refusal = [error.message];
  }
  return [
    ...cases.map(({ n, expected }) => (expected === null ? n : `${n}:${expected}`)),
    ...refusal,
    ...notes,
  ].join(' ');
}

async function allRead(texts, expected) {
  for (const text of texts) assert.equal(await read(text), expected, text);
}

test('numbers, on a line each or several to a line', async () => {
  await allRead(
    [
      '1 2 4',
      '1,2,4,',
      '1\t2\n4',
      '"1";"2";"4"',
      'n = 1, n = 2\nn=4',
      '1-2, 4',
      'n\n1\n2\n4',
      'My tests\n\n"N",,\n1,,\n,,\n2\n4\n\x1a',
      '# small ones\n1 # a square\n2\n// and another\n4',
      'Input:\n1\n2\n4',
      '[1, 2, 4]',
      '[\n  1,\n  "2",\n  4\n]',
      '[1, 2, 4,]',
      '{1, 2}\n[4]',
      '{"moves": [1, 3], "cases": [{"n": 1}, {"n": 2}, {"n": 4}]}',
    ],
    '1 2 4',
  );
  await allRead(['100\u00a0000', '"100,000"', '100,000', '100000,,', 'Input: n = 10^5'], '100000');
  await allRead(['[11,356]', '11, 356'], '11 356');
  await allRead(['', '\n \n"","",', 'n,expected', '[]'], '');
});

test('cases with their answers', async () => {
  await allRead(
    [
      '1 true\n2 false',
      '1,TRUE\n"2","False"',
      '1 -> Alice\n2: Bob',
      '1\ntrue\n2\nfalse',
      'sep=;\n1;true\n2;false',
      'n,expected\n1,1\n2,0',
      'n expected\n1   yes\n2   no',
      '# n, expected\n1, 1\n2, 0',
      'sep=;\nStone game tests;;\nid;Expected Output;Input;note\n7;true;1;"a; b"\n8;false;2;',
      'n\toutput\texpected\n1\tfalse\ttrue\n\n2\ttrue\tfalse',
      '| n | answer |\n|---|---|\n| 1 | true |\n| 2 | false |',
      'position,winning,nimValue,remoteness,bestMove\n1,true,1,1,1\n2,false,0,2,1',
      'Input: n = 1\nOutput: true\nInput: n = 2\nOutput: false',
      'Input: n = 1, Output: true\nInput: 2 Expected output: false',
      'input:\n1\noutput:\ntrue\n\ninput:\n2\noutput:\n0',
      'input:\n1\n2\noutput:\n1\n0',
      'Input: [1, 2]\nOutput:\n[true, false]',
      'Sample Input 1\n1\nSample Output 1\ntrue\nSample Input 2\n2\nSample Output 2\nfalse',
      'Input\nn =\n1\nOutput\nfalse\nExpected\ntrue\nInput\nn =\n2\nOutput\ntrue\nExpected\nfalse',
      '## Example 1\n```\n**Input:** n = 1\n**Output:** true\n```\n> **Input**: `n = 2`\n> **Output**: `false`',
      '示例 1：\n输入：n = 1\n输出：true\n解释：只有一堆。\n示例 2：\n输入：n = 2\n输出：false',
      `1510. Stone Game IV
Example 1:

Input: n = 1
Output: true
Explanation: One stone, which Alice takes,
so that Bob is left with 0.

Example 2:

Input: n = 2
Output: false
Explanation: The only line of play is
2 -> 1 -> 0

Constraints:
1 <= n <= 10^5`,
      '[[1, true], [2, false]]',
      '[{"n": 1, "expected": true,}, {"n": 2, "expected": false},]',
      '#,n,dp\n1,1,true\n2,2,false',
      '# n expected\n1 1\n2 0',
      'n expected\n1 1 # "so\n2 0',
      '# Input: 5\n### Input\n1\n### Output\n1\n### Input\n2\n### Output\n0',
      '{"n": 1, "expected": true}\n{"expected": "false", "n": 2, "note": "[ # 5"}',
      JSON.stringify(
        [
          { input: { n: 1 }, output: true },
          { input: 'n = 2', output: 0 },
        ],
        null,
        2,
      ),
      '{"inputs": [1, 2], "outputs": [true, false]}',
    ],
    '1:true 2:false',
  );
  await allRead(
    ['11,356,false', 'n,expected\n"11,356",false', 'n;expected\n11,356;false'],
    '11356:false',
  );
});

test('the words of judges and of spreadsheets', async () => {
  const pairs = [
    'First Second',
    'W L',
    'VERDADERO FALSO',
    'WAHR FALSCH',
    'DOĞRU YANLIŞ',
    'ИСТИНА ЛОЖЬ',
  ];
  for (const [yes, no] of pairs.map((pair) => pair.split(' ')))
    await allRead(
      [
        `1 ${yes}\n2;${no}`,
        `n;expected\n1;${yes}\n2;"${no}"`,
        `Input: 1\nOutput: ${yes}\nInput: 2\nOutput: ${no}`,
        JSON.stringify([[1, yes], { n: 2, answer: no }]),
      ],
      '1:true 2:false',
    );
  await allRead(['n;gana\n1;VERDADERO\n2;FALSO'], '1:true 2:false');
});

test('what a cell of notes holds is only text', async () => {
  await allRead(
    [
      'n,note,expected\n1,try #3,true\n2,see // here,false',
      'note,n,expected\n#1,1,true\n#2,2,false',
      'note,n,expected\nInput: 5,1,true\n[9],2,false',
      'n,note,expected\r\n1,"one\r\n\r\n# 5,x,false\r\n""so""",true\r\n2,,false',
      'n,"a; b","expected\nanswer"\n1,,true\n2,,false',
      '"My\ntests",,\nn,note,expected\n1,5" tall,true\n2,"big" one,false',
      'n, note, expected\n"1" , "a, b", true # so, "yes"\n# 9, "x\n2, c, false // no',
    ],
    '1:true 2:false',
  );
  assert.match(
    await read('id,n,expected\n# 5,1,true\n6,2,false'),
    /^2:false \(line 2: This was passed over as a comment/,
  );
});

test('what may have been meant otherwise is read with a note', async () => {
  const notes = [
    ['id,n\n1,5\n2,8\nTotal,13', /^5 8 13 \(line 4: .*looks like a total/],
    ['number,n,expected\n1,5,false', /^5:false \(line 1: .*Only column 2 was read/],
    ['5,0\n8,1', /^5 0 8 1 \(The 1 or 0 .*name the columns/],
    ['Input:\n2\n5\n8\nOutput:\nL\nW', /\(line 2: .*looks like a count/],
  ];
  for (const [text, note] of notes) assert.match(await read(text), note, text);
});

test('a count before the cases', async () => {
  const counted = (text) => read(text, 1e9, true);
  for (const text of ['2\n5\n8', '2 5 8', '2,,\nn,note\n5,a\n8,b', '2e0\n5, 8'])
    assert.equal(await counted(text), '5 8', text);
  assert.equal(
    await counted('Input:\n2\n5\n8\nOutput:\nL\nW\nInput:\n1\n4\nOutput:\nW'),
    '5:false 8:true 4:true',
  );
  assert.equal(await counted('2\nInput: 5\nOutput: L\nInput: 8\nOutput: W'), '5:false 8:true');
  assert.match(await counted('3\n5\n8'), /^5 8 The count on line 1 is 3, but .* number 2/);
  assert.match(await counted('1\n5\n8'), /^5 line 3: There are more cases than the count of 1/);
  assert.match(await counted('1 true\n5 false'), /^line 1: --count-first needs a count/);
  assert.match(await read('2\n5\n8'), /^2 5 8 \(line 1: 2 was read as a case.*--count-first/);
  assert.equal(await read('3\n5\n8'), '3 5 8');
});

test('another encoding is named as the cause, and harms no file that is legible without it', async () => {
  const bytes = (text) => Buffer.from(text, 'latin1');
  const gbk = bytes('\xca\xe4\xc8\xeb: n = 1\n\xca\xe4\xb3\xf6: true');
  for (const file of [gbk, bytes('100\xa0000'), Buffer.from('7\n8', 'utf16le')])
    assert.match(await read(file), /^line 1: .*Save the file as UTF-8/);
  assert.equal(await read(bytes('n;nota;expected\n1;peque\xf1o;VERDADERO')), '1:true');
});

test('a huge n keeps its digits, in JSON too', async () => {
  assert.equal(
    await read('[999999999999999999]\n10^18-2 true', 10n ** 18n),
    '999999999999999999 999999999999999998:true',
  );
});

test('the deepest JSON that is allowed is read', async () => {
  assert.equal(await read(`${'{"n":'.repeat(1000)}7${'}'.repeat(1000)}`), '7');
});

test('a line that cannot be read is refused by its number, and never passed over', async () => {
  const causes = [
    ['abc', /^line 1: "abc" is not a number/],
    ['abc\n7', /^line 1: "abc" is not a number/],
    ['7\nabc\n8', /^7 line 2: "abc" is not a number/],
    ['n\n7\n8 stones', /^7 line 3: "stones" is not a number/],
    ['10 100', /^line 1: "10 100" is ambiguous/],
    ['100 000 true', /^line 1: "100 000" is ambiguous/],
    ['7,00', /^line 1: .*ambiguous/],
    ['Input: n = seven\nOutput: true', /^line 1: "seven" is not a number/],
    ['Input: 1\nOutput: maybe', /^1 line 2: "maybe" is not an answer/],
    [
      'Input: 1\nOutput: true\nInptu: 2\nOutput: false',
      /^1:true line 4: The answer false has no n/,
    ],
    ['Input: 1\nOutput: true\n2e9', /^1:true line 3: "2e9" is past the limit/],
    ['Input: 1\nOutput: true\nInput:\nOutput: false', /^1:true line 4: The answer false has no n/],
    ['1\n2\ntrue\nfalse', /line 4: The answer false has no n/],
    ['Input: 1\nOutput: true\n2e9 true', /^1:true line 3: "2e9" is past the limit/],
    ['3,1,true', /^line 1: There are 2 numbers and one answer/],
    ['n,expected\n1,maybe', /^line 2: "maybe" is not an answer/],
    ['n,expected\n100,000,true', /^line 2: There are more cells/],
    ['id,n\n5', /^line 2: This row has no n/],
    ['7\n[1,\n2', /^7 line 2: A bracket is never closed/],
    ['[\n1,\n7.5\n]', /^line 1: "7.5" is not a whole number/],
    ['{"size of it": 7}', /^line 1: An object needs an "n"/],
    ['{"n": [1, 2], "expected": true}', /^line 1: The inputs number 2, and the answers 1/],
    ['[{"n": NaN}]', /^line 1: This is not valid JSON: .*N/],
    ['n,expected\n#DIV/0!,true', /^line 2: "#DIV\/0!" is not a number/],
    ['7\n#¡VALOR!', /^7 line 2: "#¡VALOR!" is not a number/],
    ['n,note\n1,"open\n2,b', /^line 2: A quote is never closed/],
    ['n,note\n1,"open\n2,"b"\n3,c', /^line 2: A quote is never closed/],
    ['n,note,expected\n1,"a\nb",true\n2,,perhaps', /^1:true line 4: "perhaps" is not an answer/],
    [`${'['.repeat(3000)}7${']'.repeat(3000)}`, /^line 1: The brackets are nested too deep/],
    ['7\n#N/A', /^7 line 2: "#N\/A" is not a number/],
  ];
  for (const [text, cause] of causes) assert.match(await read(text), cause, text);
});

const check = (numRuns, ...property) =>
  fc.assert(fc.asyncProperty(...property), { numRuns, seed: 1510 });

test('any cases come back from any layout', async () => {
  const layouts = [
    (cases) => JSON.stringify(cases),
    (cases) => cases.map((pair) => pair.join(' ')).join('\n'),
    (cases) =>
      `n,expected\r\n${cases.map(([n, wins]) => `"${n.toLocaleString('en')}",${+wins}`).join('\r\n')}`,
    (cases) =>
      cases
        .map(([n, wins]) => `Input: n = ${n}\nOutput: ${wins}\nExplanation: take ${n}.`)
        .join('\n\n'),
    (cases) => cases.map(([n, wins]) => `input:\n${n}\noutput:\n${+wins}`).join('\n'),
  ];
  const anyCases = fc.array(fc.tuple(fc.oneof(fc.nat(2), fc.nat(1e9)), fc.boolean()));
  await check(500, anyCases, fc.constantFrom(...layouts), async (cases, write) =>
    assert.equal(await read(write(cases)), cases.map((pair) => pair.join(':')).join(' ')),
  );
});

test('no note, quoted as a spreadsheet would, changes the cases', async () => {
  const pieces = [...',;\t|"#[{ \n7', '//', 'true', 'Input: ', 'n'];
  const note = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 8 });
  const rows = fc.array(fc.tuple(fc.nat(1e9), note, fc.boolean(), note));
  await check(1000, rows, fc.constantFrom(...',;\t'), async (cases, mark) => {
    const cell = (text) =>
      new RegExp(`["\n${mark}]`).test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    const table = [['n', 'note', 'expected', 'more'], ...cases];
    assert.equal(
      await read(table.map((row) => row.map(cell).join(mark)).join('\r\n')),
      cases.map(([n, , wins]) => `${n}:${wins}`).join(' '),
    );
  });
});

test('no text crashes the reader', async () => {
  const pieces = [
    'Input:',
    'Output',
    'expected',
    'n',
    'true',
    'null',
    ...'017,,;  \n\n\n"[]{}:=-.#|e',
  ];
  await check(
    3000,
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 20, size: 'max' }),
    async (text) => assert.equal(typeof (await read(text)), 'string'),
  );
});
