// The Practice page's address.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkRules } from '../../src/lib/rules.js';
import { input } from '../../src/text/input-words.js';
import { speakerFor } from '../../src/text/speaker.js';
import { addressOf, readAddress } from '../../web/practice/address.js';
import { COURSE, taskFor } from '../../web/practice/course.js';
import { PAGE_WORDS } from '../../web/practice/words.js';

const LANGUAGES = ['python', 'javascript', 'c', 'cpp'];
const say = speakerFor({ input, ...PAGE_WORDS });

function read(search) {
  const { task, language, problems } = readAddress(search, LANGUAGES);
  return [task.id, language, problems.map(say.text).join(' ')];
}

test('an address is read as people write it, and other sites’ parameters are ignored', () => {
  for (const [search, id, language] of [
    ['', 'squares'],
    ['?exercise=nim&code=c', 'nim', 'c'],
    ['?Exercise=Divisors&code=JavaScript', 'divisors', 'javascript'],
    ['?code=c++', 'squares', 'cpp'],
    ['?code=C%2B%2B', 'squares', 'cpp'],
    ['?moves=4,1,3', 'moves=1+3-4'],
    ['?exercise=squares&misere', 'misere=true'],
    ['?exercise=square-move&moves=1+3+4', 'exercise=square-move&moves=1+3-4'],
    ['?exercise=square-move&moves=squares', 'square-move'],
    ['?moves=squares&misere=false', 'squares'],
    ['?utm_source=x&mode=tree&from=singlemessage&code=4/0AbC-d1234567', 'squares'],
  ])
    assert.deepEqual(read(search), [id, language, ''], search);
});

test('a bad value is named, and the rest of the address holds', () => {
  for (const [search, id, language, says] of [
    ['?exercise=nimm&code=c', 'squares', 'c', /exercise.*"nimm" is not one of take-1-to-3, /],
    ['?exercise=constructor', 'squares', undefined, /"constructor" is not one of/],
    ['?exercise=nim&code=java', 'nim', undefined, /code.*"java" is not one of python, /],
    ['?code=python3', 'squares', undefined, /"python3" is not one of/],
    ['?moves=0,1&misere', 'misere=true', undefined, /moves.*0 cannot be one/],
    ['?moves=primes&misere=perhaps', 'moves=primes', undefined, /misere.*"perhaps"/],
    ['?move=1,3,4&code=c', 'squares', 'c', /^The address’s move is ignored. Did you mean moves\?$/],
    ['?moves=2&misère', 'moves=2', undefined, /misère is ignored. Did you mean misere\?$/],
    ['?Excercise=nim', 'squares', undefined, /Did you mean exercise\?$/],
    ['?exercise=nim&moves=1-3', 'nim', undefined, /rules are ignored.*nim has its own/],
  ]) {
    const [gotId, gotLanguage, said] = read(search);
    assert.deepEqual([gotId, gotLanguage], [id, language], search);
    assert.match(said, says);
  }
});

test('what is written is read back, in place of the old values and beside the others', () => {
  const cousins = [[1, 500], [1, 2, 3, 100, 101, 900], [200_000], 'half', 'squares'].flatMap(
    (moves) =>
      [true, false].flatMap((misere) =>
        [COURSE.squares, COURSE['square-move']].map((task) =>
          taskFor(checkRules({ moves, misere }), task),
        ),
      ),
  );
  const before =
    'https://site.test/practice.html?lang=es&exercise=x&moves=9&misere&move=2&code=a1b2c3d4e5';
  for (const task of [...Object.values(COURSE), ...cousins])
    for (const language of LANGUAGES) {
      const { search, searchParams } = new URL(addressOf({ task, language }, before));
      assert.deepEqual(read(search), [task.id, language, '']);
      assert.deepEqual(readAddress(search, LANGUAGES).task.exercise.rules, task.exercise.rules);
      assert.equal(searchParams.get('lang'), 'es');
    }
});
