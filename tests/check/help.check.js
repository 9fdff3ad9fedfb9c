// Every worked solution that Practice shows, through the command.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { EXERCISES } from '../../src/check/exercises/index.js';
import { LANGUAGES } from '../../src/check/languages/index.js';
import { report } from './command.js';

for (const id of Object.keys(EXERCISES))
  for (const { name, extensions, runsInPage } of Object.values(LANGUAGES))
    if (runsInPage)
      test(`the worked solution of ${id} in ${name} is right`, async () => {
        const file = fromRoot(`src/check/exercises/${id}/solutions/solution${extensions[0]}`);
        const { verdict, message } = await report([file, `--exercise=${id}`, '--timeout=60']);
        assert.equal(verdict, 'right', message);
      });
