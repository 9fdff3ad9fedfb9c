// JavaScript that is adapted for deep recursion must do what Node does with it as it was written.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { TooDeep } from '../../src/check/languages/javascript/page/deep/calls.js';
import { $deep } from '../../src/check/languages/javascript/page/deep/runtime.js';
import { withoutStack } from '../../src/check/languages/javascript/page/deep/transform.js';

const run = (source, n) => Function('$deep', 'n', source)($deep, n);
const linesIn = (text) => text.split('\n').length;
/** More than Node's stack holds. */
const DEPTH = 15_000;

/** With `next` an expression that recurses once, and gives what the call gave. */
const through = (next, before = '') =>
  `${before}\nfunction f(n) { if (!n) return 0; let r; const g = () => f(n - 1); return 1 + (${next}) }\nreturn f(n)`;
const inClass = (members, start = 'new A().f(n)') => `class A { ${members} }\nreturn ${start}`;
const memoized = (call) => `
  const memoize = (fn) => { const seen = new Map(); return function (...args) {
    if (!seen.has(args[0])) seen.set(args[0], ${call});
    return seen.get(args[0]) } }
  function f(n) { return n && 1 + f(n - 1) }
  f = memoize(f)
  return f(n)`;

/** Each recurses n deep, and returns n. */
const RECURSIONS = [
  'return f(n); function f(n) { return n ? f(n - 1) + 1 : 0 }',
  'var f = function (n) { return n && f(n - 1) + 1 }; return f(n)',
  'return (function own(n) { return n && own(n - 1) + 1 })(n)',
  'const f = n => n && 1 + f(n - 1); return f(n)',
  'const f = (n, sum = 0, { step } = { step: 1 }) => n ? f(n - 1, sum + step) : sum; return f(n)',
  'const even = (n) => n && 1 + odd(n - 1); function odd(n) { return n && 1 + even(n - 1) } return even(n)',
  'const y = (g) => (n) => g(y(g))(n); return y((f) => (n) => n && 1 + f(n - 1))(n)',
  'const o = { f(n) { return n && 1 + this.g(n - 1) }, ["g"](n) { return this["f"](n) } }; return o.f(n)',
  'function A() { this.one = Number(one()) } A.prototype.f = function (n) { return n && this.one + this.f(n - 1) }; const one = () => 1; return new A().f(n)',
  'function f() { const g = () => (() => f(arguments[0] - 1))(); return arguments[0] && 1 + g() } return f(n)',
  'function f(n) { if (!n) throw 0; try { f(n - 1) } catch (depth) { if (depth.message) throw depth; if (n < top) throw depth + 1; return depth + 1 } } const top = n; return f(n)',
  'function f(n) { try { n && f(n - 1) } finally { count++ } } let count = -1; f(n); return count',
  inClass('f(n) { return n && 1 + this.f(n - 1) }'),
  inClass('static f(n) { return n && 1 + A.f(n - 1) }', '[n].map(A.f)[0]'),
  inClass('f(n) { return this.#g(n) } #g(n) { return n && 1 + this.#g(n - 1) }'),
  inClass('static #g(n) { return n && 1 + A.#g(n - 1) } static f = A.#g(n)', 'A.f'),
  inClass('f = (n) => n && 1 + this.f(n - 1)'),
  inClass('constructor() { this.f = this.g.bind(this) } g(n) { return n && 1 + this.f(n - 1) }'),
  inClass(
    'f(n) { return n && this.f(n - 1) }',
    'new (class extends A { f(n) { return 1 + super.f(n) } })().f(n) - 1',
  ),
  ...[
    'fn(...args)',
    'fn.apply(this, args)',
    'fn.apply(this, arguments)',
    'fn.call(null, args[0])',
    'Reflect.apply(fn, this, args)',
  ].map(memoized),
  ...[
    'g?.()',
    '({ g })?.g()',
    '({ a: { g } }).a?.["g"]?.().valueOf()',
    'r?.(1).x ?? r?.g() ?? g()',
    `+\`\${g()}\``,
    '[1].some(() => (r = g())), r',
    '[1].every(() => (r = g())), r',
    '[1].find(() => (r = g())), r',
    '[1].findIndex(() => (r = g())), r',
    '[1].forEach(() => (r = g())), r',
    '[1].filter(() => (r = g())), r',
    '[1].map(g)[0]',
    '[1].flatMap(() => [g()])[0]',
    '[1].reduce((sum) => sum + g(), 0)',
    'Int32Array.of(1).map(g)[0]',
    'Array.from({ length: 1 }, g)[0]',
    'new Set([1]).forEach(() => (r = g())), r',
    'new Map([[1, 2]]).forEach(() => (r = g())), r',
  ].map((next) => through(next)),
  ...[
    'once(g).next().value',
    '[...once(g)][0]',
    'Math.max(...new Set(once(g)))',
    'Array.from(once(g))[0]',
    '(() => { for (const value of once(g)) return value })()',
    '(function* () { yield* once(g) })().next().value',
  ].map((next) => through(next, 'function* once(g) { yield g() }')),
];

for (const source of RECURSIONS)
  test(`deep: ${source.replace(/\s+/g, ' ')}`, () => {
    const adapted = withoutStack(source);
    assert.equal(run(source, 5), 5);
    assert.throws(() => run(source, DEPTH), /call stack size/);
    assert.equal(run(adapted, DEPTH), DEPTH);
    assert.equal(linesIn(adapted), linesIn(source));
  });

/** In each, `log` keeps its argument and returns it. */
const CORNERS = {
  'no semicolons':
    'const f = () => {\nlog(1)\nlog(2)\n}\n[f].forEach(g => g())\nf?.()\nfunction h() { return[1].map(log) }\nh()',
  'the order of evaluation': 'const f = () => log({ m: log, k: 1 })[log("m")](log(1), log(2)); f()',
  'the object of a call':
    'const o = { k: 1, m() { return log(this.k) } }; (() => { (o.m)(); (o?.m)(); o.m?.(); (0, o.m).call({ k: 2 }) })()',
  'a chain that is cut short':
    'const o = null; (() => { log(o?.a.map(log(1)).b); log(delete o?.map(1).b); log(log.none?.(log(2))) })()',
  'strict mode':
    'function f() { "use strict"; function g() { return log(typeof this) } g(); try { leak = 1 } catch { log(0) } } f()',
  'a function declared twice':
    'function f() { return log(1) } function f() { return 2 } (() => log(f()))()',
  'length, new and properties':
    'function F(a, b = 1) { this.a = log(a) } F.k = 2; log([F.length, new F(3) instanceof F, F.k, ((a, b) => log()).length])',
  'what is left alone':
    'class B { constructor() { log(new.target.name) } get x() { return log(1) } set x(v) { log(v) } m() { return log(2) } async w() { log(3) } ["c"]() { log(4) } } class A extends B { constructor() { super(); (() => log(super.m()))() } } const a = new A(); a.x += 1; a.w(); a.c(); ({ get y() { return log(5) }, m() { return log(super.toString()) } }).m()',
  'a call in a default value':
    'function f(a = log(1), { b = log(2) } = {}) { return log(a + b) } f()',
  'eval and templates': `function f(a) { log(eval("a")); log(String.raw\`a\${log(1)}\n\`); return (log)\`b\` } f(3)`,
  'calls over several lines':
    'function f(\na, // )\nb,\n)\n{\nreturn [a]\n.map( // (\n(x\n) =>\nlog(\nx\n)\n,\n)\n?.[\n0\n]\n}\nf(1)',
  'holes, indexes and this': `(() => { for (const name of 'some every find findLast findIndex findLastIndex forEach map filter flatMap reduce reduceRight'.split(' '))
    for (const list of [[0, , 2, 0], Int8Array.of(3, 0), []]) try { log(list[name]?.(function (...args) { log([this.k, args]); return args[0] }, ...(list.length ? [{ k: 1 }] : []))) } catch (error) { log(error.name) }
    log([1, 2, 3].reduce((a, b) => log(a + b))); log(Array.from('ab', (a, i) => log(a + i))); log(Int8Array.from([300], (a) => log(a))); log(Array.prototype.map.call('ab', (a) => log(a))) })()`,
  'a generator that is sent values, thrown into and closed': `function* g() { try { log(yield log(1)); yield; yield log(2) } catch (e) { yield log(e) } finally { log('end') } }
    function* outer() { return log(yield* g()) }
    (() => { for (const make of [g, outer]) { const it = make(); log([it.next(), it.next(5), it.throw(6), it.return(7), it.next()]) }
      rows: for (const a of g()) { if (a) for (var b of outer()) continue rows; else break }
      let c; for ({ c } of [{ c: 8 }]) log(c); const [first] = g(); log({ ...{ first } }) })()`,
  'calling what is no function':
    '(() => { try { const f = 1; f() } catch (error) { log(error.name) } })()',
};

for (const [name, code] of Object.entries(CORNERS))
  test(`unchanged: ${name}`, () => {
    const source = `const all = []; const log = (value) => (all.push(value), value);\n${code}\nreturn JSON.stringify(all)`;
    const adapted = withoutStack(source);
    assert.notEqual(run(source), '[]');
    assert.equal(run(adapted), run(source));
    assert.equal(linesIn(adapted), linesIn(source));
  });

test('a large program by others, acorn itself, still works once it is adapted', () => {
  const path = createRequire(import.meta.url).resolve('acorn');
  const source = readFileSync(path, 'utf8');
  const program = `const exports = {}, module = { exports };${source};return exports.parse(n, { ecmaVersion: 'latest', allowReturnOutsideFunction: true })`;
  const sample = RECURSIONS.map((each) => `(() => {${each}});`).join('\n');
  const adapted = withoutStack(program);
  assert.equal(linesIn(adapted), linesIn(program));
  assert.equal(JSON.stringify(run(adapted, sample)), JSON.stringify(run(program, sample)));
});

test('endless recursion ends, and the next call works', () => {
  const f = run(withoutStack('const f = (n) => n && 1 + f(n - 1); return f'));
  assert.throws(() => f(-1), TooDeep);
  assert.equal(f(DEPTH), DEPTH);
});

test('code that acorn cannot read is not adapted', () => {
  assert.equal(withoutStack('@future class A {}'), undefined);
});
