// Each exercise through the command, with the judge's signature in each language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { report, saved } from './command.js';
import { EXTENSIONS, SOLUTIONS } from './solutions/exercises.js';

for (const [exercise, languages] of Object.entries(SOLUTIONS))
  for (const [language, kinds] of Object.entries(languages))
    for (const [kind, [source, expected]] of Object.entries(kinds))
      test(`${exercise} in ${language}: ${kind}`, async () => {
        const found = await report([saved(`mine.${EXTENSIONS[language]}`, source), '--timeout=60']);
        assert.deepEqual(found, { ...found, ...expected }, found.message);
      });
