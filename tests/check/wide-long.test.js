import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withWideLong } from '../../web/practice/clang/wide-long.js';

test('a long, and what goes with it, becomes a long long', () => {
  for (const [source, widened] of [
    ['long a = (long)i * i;', 'long long a = (long long)i * i;'],
    ['vector<unsigned long int> v;', 'vector<unsigned long long int> v;'],
    ['#define int long\nlong a;', '#define int long long\nlong long a;'],
    ['1L << 40 | 0xfUL | 2lu', '1LL << 40 | 0xfULL | 2llu'],
    ['LONG_MAX + ULONG_MAX', 'LLONG_MAX + ULLONG_MAX'],
    ['labs(atol(s)) + __builtin_clzl(a)', 'llabs(atoll(s)) + __builtin_clzll(a)'],
    ['printf("%ld %-5lu %%ld %lf", a %ld)', 'printf("%lld %-5llu %%ld %lf", a %ld)'],
  ])
    assert.equal(withWideLong(source), widened);
});

test('all else stays as it is', () => {
  for (const source of [
    'long long a = 1LL, b = 2ull, longest = LLONG_MAX, x1l;',
    'long unsigned long a; long double b = 1.5L; double long c;',
    'puts("a long wait"); // too long\nscanf("%lld", &a);',
    '#define long long long\nlong a;',
  ])
    assert.equal(withWideLong(source), source);
});
