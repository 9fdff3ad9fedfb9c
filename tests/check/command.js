// Runs stone-game check as a user would.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { scratchFolder } from '../support/run.js';

export const MAIN = fromRoot('src/cli/main.js');
export const folder = scratchFolder();

export function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

/** Returns the path of a shell script. */
export function script(name, body) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(folder, name);
}

export const check = (args, env = {}) =>
  new Promise((resolve) =>
    execFile(
      process.execPath,
      [MAIN, 'check', ...args],
      { cwd: folder, env: { ...process.env, ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );

export async function report(args, env) {
  const { code, stdout, stderr } = await check(['--json', ...args], env);
  if (stderr) throw new Error(stderr);
  return { code, ...JSON.parse(stdout) };
}
