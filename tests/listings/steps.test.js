import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CODES, codeAt, sourceOf } from '../../src/figure/modes/steps/listings/index.js';
import { trace } from '../../src/lib/index.js';
import { ALGORITHMS, suits } from '../../src/lib/trace.js';
import { range } from '../support/plain.js';
import { OWN, withMoves } from './own-rules.js';

const SQUARES = { moves: 'squares', misere: false };
const RULES = [
  'squares',
  'primes',
  'fibonacci',
  'any',
  'half',
  'divisors',
  OWN,
  [1, 3, 4],
  [3, 5],
].flatMap((moves) => [false, true].map((misere) => ({ moves, misere })));
const rulesFor = (algorithm) => RULES.filter((rules) => suits(algorithm, rules));
const textOf = ({ tokens }) => tokens.map(({ text }) => text).join('');

function moments(code, algorithm, rules, n) {
  const steps = trace(n, { algorithm, ...rules });
  return steps.map((step, index) => ({
    step,
    ...codeAt({ code, algorithm, rules, n, steps, index }),
  }));
}

const shown = ({ lines, variables }) => [
  lines.filter(({ lit }) => lit).map((line) => textOf(line).trim()),
  variables.map(({ name, value }) => `${name} = ${value}`),
];

/** Runs a JavaScript listing, and notes every variable before and after each line. */
function watch(source, n, preamble) {
  const events = [];
  const see = (line, after, read) => {
    const scope = {};
    for (const name of ['n', 'i', 'k', 'move', 'found', 'wins', 'cache', 'value', 'seen'])
      try {
        scope[name] = structuredClone(read(name));
      } catch {} // Not declared here, or a function.
    events.push({ line, after, scope });
  };
  const opened = [];
  const watched = source
    .trimEnd()
    .split('\n')
    .map((text, at) => {
      if (text.endsWith('{')) opened.push(at);
      const line = text.endsWith('}') ? opened.pop() : at;
      const hook = (after) => `see(${line}, ${after}, (name) => eval(name));`;
      return `${line === at ? hook(false) : ''}${text}${hook(true)}`;
    });
  new Function('see', `${preamble}${watched.join('\n')}\nwinnerSquareGame(${n})`)(see);
  return events;
}

/** A set is written in order, with a long run as its two ends. */
const written = (held) =>
  held instanceof Set ? `{${[...held].sort((a, b) => a - b).join(', ')}}` : String(held);
const spelledOut = (text) =>
  text.replace(/(\d+), …, (\d+)/g, (_, first, last) => range(+first, +last).join(', '));

function holds(variables, scope) {
  const read = (name) =>
    new Function(...Object.keys(scope), `return ${name}`)(...Object.values(scope));
  try {
    return variables.every(({ name, value }) => written(read(name)) === spelledOut(value));
  } catch {
    return false;
  }
}

test('a listing, when run, passes through the lit lines with the values shown', () => {
  for (const algorithm of ALGORITHMS)
    for (const rules of rulesFor(algorithm)) {
      const name = `${algorithm} ${JSON.stringify(rules)}`;
      const source = sourceOf({ code: 'javascript', algorithm, rules });
      const events = watch(source, 8, rules.moves === OWN ? withMoves.javascript('') : '');
      const all = moments('javascript', algorithm, rules, 8);
      let next = 0;
      for (const [index, { lines, variables }] of all.entries()) {
        const waiting = new Set(lines.flatMap(({ lit }, line) => (lit ? line : [])));
        assert.ok(waiting.size, `${name}: step ${index} lights nothing`);
        for (let arrived = false; !arrived; next++) {
          assert.ok(events[next], `${name}: step ${index} never happens`);
          const { line, scope } = events[next];
          waiting.delete(line);
          arrived = !waiting.size && lines[line].lit && holds(variables, scope);
        }
      }
      // Nor does it do more than the trace: each of these lines is lit as often as it runs.
      for (const [line, text] of source.split('\n').entries())
        if (/!wins|wins\[i \+|found = true|seen\.add/.test(text))
          assert.equal(
            all.filter(({ lines }) => lines[line].lit).length,
            events.filter((event) => event.line === line && !event.after).length,
            `${name}: ${text}`,
          );
    }
});

test('every language shows its own source, and lights as many lines', () => {
  for (const algorithm of ALGORITHMS)
    for (const rules of rulesFor(algorithm)) {
      const counts = (all) => all.map((moment) => shown(moment)[0].length);
      const expected = counts(moments('javascript', algorithm, rules, 5));
      for (const code of Object.keys(CODES)) {
        const all = moments(code, algorithm, rules, 5);
        assert.equal(
          `${all[0].lines.map(textOf).join('\n')}\n`,
          sourceOf({ code, algorithm, rules }),
        );
        assert.deepEqual(counts(all), expected);
      }
    }
});

test('brute force lights the line that sets found, and shows it', () => {
  assert.deepEqual(moments('python', 'brute-force', SQUARES, 7).slice(15, 18).map(shown), [
    [['return found'], ['n = 0', 'found = False']],
    [
      ['found = True', 'return found'],
      ['n = 1', 'found = True'],
    ],
    [['return found'], ['n = 2', 'found = False']],
  ]);
});

test('recursion is memo with only the lines of the cache gone', () => {
  for (const code of Object.keys(CODES))
    for (const rules of RULES) {
      const lines = (algorithm) =>
        sourceOf({ code, algorithm, rules })
          .split('\n')
          .filter((line) => line && !line.startsWith('#'));
      assert.deepEqual(
        lines('recursion'),
        lines('memo').filter((line) => !line.includes('cache')),
      );
    }
});

test('the listings for squares are narrow enough for a phone', () => {
  for (const code of Object.keys(CODES))
    for (const algorithm of ALGORITHMS)
      assert.doesNotMatch(sourceOf({ code, algorithm, rules: SQUARES }), /.{47}/);
});

test('a long list is whole in the source, and cut short beside the picture', () => {
  const rules = { moves: range(1, 10_000), misere: false };
  assert.equal(
    textOf(moments('python', 'sieve', rules, 1)[0].lines[2]).trim(),
    `moves = [${range(1, 10).join(', ')}, …]`,
  );
  assert.match(sourceOf({ code: 'python', algorithm: 'sieve', rules }), /9999, 10000]/);
});

test('keywords, calls and values are told apart', () => {
  const { lines } = moments('python', 'memo', SQUARES, 1)[0];
  const ofKind = (kind) =>
    [
      ...new Set(
        lines
          .flatMap(({ tokens }) => tokens)
          .flatMap((token) => (token.kind === kind ? token.text : [])),
      ),
    ].join(' ');
  assert.deepEqual(['keyword', 'call', 'number'].map(ofKind), [
    'from import class def if in return for not',
    'winnerSquareGame wins range isqrt',
    '0 1 True False',
  ]);
});
