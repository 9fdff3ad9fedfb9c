// Each exercise through the command, and a list of piles and a move through each language's harness.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { report, saved } from './command.js';
import { EXTENSIONS, SOLUTIONS } from './solutions/exercises.js';
import { PLAYERS } from './solutions/players.js';
import { testEach } from './solutions/suite.js';

function testOne(exercise, language, kind) {
  const [source, expected] = SOLUTIONS[exercise][language][kind];
  test(`${exercise} in ${language}: ${kind}`, async () => {
    const found = await report([saved(`mine.${EXTENSIONS[language]}`, source), '--timeout=60']);
    assert.deepEqual(found, { ...found, ...expected }, found.message);
  });
}

for (const exercise of Object.keys(SOLUTIONS))
  for (const kind of ['right', 'wrong']) testOne(exercise, 'javascript', kind);

for (const language of ['python', 'c', 'cpp', 'java']) testOne('nim', language, 'right');

// Its n is as large as an int can be.
for (const language of ['c', 'java']) testOne('take-1-to-3', language, 'right');

for (const [extension, players] of Object.entries(PLAYERS))
  describe(`square-move in .${extension}`, () => testEach(players, extension));
