// Makes a project from a recipe in docs/hosts.md, as its reader would.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from '../../src/build/paths.js';
import { tool } from '../../src/build/tools.js';
import { scratchFolder } from '../support/run.js';
import { serve } from '../support/server.js';
import { browse } from './reader.js';

const PACKAGES = fromRoot('tests/hosts/node_modules');

/** No telemetry, no look for updates, and neither colour codes nor npm's notices in the output. */
const QUIET = {
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  ASTRO_TELEMETRY_DISABLED: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  NO_UPDATE_NOTIFIER: '1',
  npm_config_loglevel: 'error',
  npm_config_update_notifier: 'false',
};

// A block that follows "`name`:" is that file. An `sh` block holds commands.
const BLOCK = /(?:`(?<file>[^`\n]+)`:\n\n)?^```(?<language>\w+)\n(?<text>.*?)^```$/gms;

/** The fenced blocks under a heading. */
export function recipe(heading) {
  const sections = readFileSync(fromRoot('docs/hosts.md'), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `docs/hosts.md has no recipe for ${heading}`);
  return [...section.matchAll(BLOCK)].map(({ groups }) => groups);
}

/** A folder with the packed tarball installed, and the named npm packages and programs at hand. */
export class Project {
  /** Packing and installing take seconds, so the projects of one process copy one install. */
  static #installed;
  // Outside the work tree, where an import could reach our sources or our node_modules.
  folder = realpathSync(scratchFolder());

  constructor({ packages = [], programs = [] } = {}) {
    // Astro needs a later Node than the project does.
    const folders = ['current-node', ...programs].map((name) => dirname(tool(name)));
    this.env = { ...process.env, ...QUIET, PATH: [...folders, process.env.PATH].join(delimiter) };
    Project.#installed ??= this.#install();
    this.run(`cp -a "${Project.#installed}/." .`);
    if (packages === 'all') this.#copyPackages();
    else
      for (const name of ['.bin', ...packages])
        symlinkSync(join(PACKAGES, name), this.#place(`node_modules/${name}`));
  }

  #install() {
    const folder = scratchFolder();
    this.run(`cd "${folder}"
      echo '{}' > package.json
      npm pack --ignore-scripts "${fromRoot('')}"
      npm install --ignore-scripts --no-audit --no-bin-links --prefer-offline ./*.tgz`);
    return folder;
  }

  /** For a host that follows no link out of its project. Hard links are quick, where they work. */
  #copyPackages() {
    this.run(`cp -alf "${PACKAGES}/." node_modules || cp -af "${PACKAGES}/." node_modules`);
  }

  #place(file) {
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    return path;
  }

  read(file) {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(file, text) {
    writeFileSync(this.#place(file), text);
  }

  /** Returns all that the commands print, or throws it if one fails. */
  run(commands) {
    const options = { cwd: this.folder, env: this.env, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync('sh', ['-ec', commands], options);
    assert.equal(status, 0, `${commands}\n${stdout}${stderr}`);
    return stdout + stderr;
  }

  /** Writes the files of the recipe under a heading, runs its commands and returns their output. */
  follow(heading) {
    let output = '';
    for (const { file, language, text } of recipe(heading)) {
      if (language === 'sh') output += this.run(text);
      else if (file) this.write(file, text);
    }
    return output;
  }

  /** Serves a folder of the project, and browses a page of it. */
  async visit(folder, path, use) {
    const server = await serve(join(this.folder, folder));
    await browse(server.url + path, use).finally(server.close);
  }
}
