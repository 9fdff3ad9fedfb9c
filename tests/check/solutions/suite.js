// Holds `stone-game check` to what is expected of each solution in a language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { report, saved } from '../command.js';

export function testEach(solutions, extension, { usualLimit = 100_000, env } = {}) {
  for (const [name, [source, expected]] of Object.entries(solutions))
    test(name, async () => {
      const { says, never, line, limit = usualLimit, flags = [], ...fields } = expected;
      const file = saved(`mine.${extension}`, source);
      const seconds = fields.verdict === 'timeout' ? '1' : '60';
      const { code, message, ...found } = await report(
        [file, `--limit=${limit}`, `--timeout=${seconds}`, ...flags],
        env,
      );
      assert.deepEqual(found, { ...found, ...fields }, message);
      assert.equal(code, fields.verdict === 'right' ? 0 : 1);
      if (says) assert.match(message, says);
      if (never) assert.doesNotMatch(message, never);
      if (line) assert.ok(message.includes(`${file}:${line}:`), message);
    });
}
