// A fresh clone with an empty project beside it, on a machine with one npm and no Emscripten.
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { projectFiles, run, scratchFolder } from '../support/run.js';

const installed = (path) => fromRoot(`tests/install/node_modules/${path}`);

/** pnpm and Bun each come as a package for this platform, which their install scripts would link. */
const native = (scope, file) => installed(`${scope}/${readdirSync(installed(scope))[0]}/${file}`);

/** Commits the work tree's files, so that changes not yet committed are tested too. */
function cloneTo(cwd) {
  for (const file of projectFiles()) cpSync(fromRoot(file), join(cwd, file));
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Snapshot']])
    run('git', [...options, ...args], { cwd });
}

/** `npm` is `npm-10` or `npm-12`. */
export function workspace(npm) {
  const root = scratchFolder();
  const [bin, clone, cwd] = ['bin', 'stone-game-iv', 'project'].map((name) => join(root, name));
  cloneTo(clone);
  mkdirSync(bin);
  for (const [name, path] of Object.entries({
    npm: installed(`${npm}/bin/npm-cli.js`),
    pnpm: native('@pnpm', 'pnpm'),
    bun: native('@oven', 'bin/bun'),
    emcc: '/usr/bin/false',
  }))
    symlinkSync(path, join(bin, name));
  const env = {
    ...process.env,
    // npm 12 needs a later Node than the project does.
    PATH: [bin, dirname(tool('current-node')), process.env.PATH].join(delimiter),
    URL: `git+file://${clone}`,
    DO_NOT_TRACK: '1',
    EMCC: '/usr/bin/false',
    NO_COLOR: '1',
    npm_config_audit: 'false',
    npm_config_prefer_offline: 'true',
    npm_config_update_notifier: 'false',
    pnpm_config_update_notifier: 'false',
  };
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  return { clone, cwd, paste: (commands) => run('sh', ['-ec', commands], { cwd, env }) };
}
