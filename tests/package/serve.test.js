import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';

function refusalWith(PORT) {
  const { status, stderr } = spawnSync(process.execPath, [fromRoot('src/build/serve.js')], {
    env: { ...process.env, PORT },
    encoding: 'utf8',
    timeout: 60_000,
  });
  assert.equal(status, 1);
  return stderr;
}

test('make run does not move away from its own port, where the drafts are', async (t) => {
  const holder = createServer().listen(8000, '127.0.0.1');
  t.after(() => holder.close());
  try {
    await once(holder, 'listening');
  } catch {
    return t.skip('Another program has port 8000.');
  }
  assert.match(refusalWith(''), /Port 8000 is in use.*PORT=8001 make run.*drafts/s);
});

test('make run refuses a PORT that is busy, or that is no port', async (t) => {
  const holder = createServer().listen(0, '127.0.0.1');
  t.after(() => holder.close());
  await once(holder, 'listening');
  const { port } = holder.address();
  assert.match(refusalWith(`${port}`), new RegExp(`Port ${port} is in use`));
  assert.match(refusalWith('eighty'), /PORT must be a whole number.*"eighty"/);
});
