import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ENGLISH, figureSpeaker } from '../../src/figure/speaker.js';
import { BUILT_IN } from '../../src/lang/all.js';
import { message } from '../../src/text/speaker.js';

const players = ['You', 'Computer'];
const say = figureSpeaker({ players });
const [you, computer] = [{ player: 0 }, { player: 1 }];
const facts = { mover: you, other: computer, n: 7, take: 4, left: 3 };

test('a player named You is spoken to', () => {
  const verdict = message('verdict.loses', facts);
  assert.deepEqual(
    [
      say.text(verdict),
      say('verdict.caption', { n: 7, verdict }),
      say('verdict.stuckWins', facts),
      say('why.wins', facts),
      say('why.replyStuck', { other: you }),
      say('tree.wins', facts),
      say('quiz.question', facts),
      say('tree.idea', { winner: you, loser: computer }).split('. ')[0],
      say('verdict.loses', { mover: computer }),
      say('play.wins', { subject: you }),
    ],
    [
      'You lose whatever you take.',
      '7 stones: you lose whatever you take.',
      'You win: you have no move.',
      'One good move is enough: you take 4 and Computer faces 3, where every move loses.',
      'You cannot move, and win',
      '7: you are to move, and win.',
      '7 stones, you to move. Do you win?',
      'Computer may try every move, but you have one good reply to each',
      'Computer loses whatever Computer takes.',
      'win',
    ],
  );
});

test('no sentence of the figure speaks of You as a third person', () => {
  const roles = /\{(mover|other|player|first|second|winner|loser)\b/g;
  const said = Object.entries(ENGLISH).flatMap(([section, entries]) =>
    Object.entries(entries).flatMap(([name, entry]) =>
      [...JSON.stringify(entry).matchAll(roles)].map(([, role]) =>
        say(`${section}.${name}`, { [role]: you, count: 2 }),
      ),
    ),
  );
  assert.ok(said.length > 40);
  for (const text of said) {
    assert.doesNotMatch(text, /(?<!by )\byou [a-z]+s\b|does you|you’s|you \(you/i);
    assert.doesNotMatch(text, /[a-z,:] You/);
  }
});

test('in another language, You is a name like any other', () => {
  const spanish = figureSpeaker({ players, lang: 'es', builtIn: BUILT_IN });
  assert.equal(spanish('tree.band', facts), 'Juega You');
});
