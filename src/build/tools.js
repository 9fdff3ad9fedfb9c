// Finds the programs that tests and linters need, and installs a missing one with whichever package
// manager the machine has. As a command, it prints the path of each tool that it is given.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { aptCommands, CACHE, thisSystem, waysToInstall } from './installers.js';

/**
 * @typedef {object} Program
 * @property {string[]} names The program's name first, then others it goes by.
 * @property {string} [variable] An environment variable that may hold its path.
 * @property {boolean} [pinned] The version matters, so a copy on the PATH will not do.
 */

/** @typedef {Program & import('./installers.js').Packages} Tool */

/** @type {Tool['conda']} */
const EMSCRIPTEN = ['emscripten', 'emscripten=3.1.58', 'clang=19.1.7'];

/** With libc++, as on macOS. @type {Tool['conda']} */
const CLANG = ['clang', 'clangxx=21', 'compiler-rt=21', 'libcxx-devel=21', 'llvm-tools=21'];

/** Only `make test-hosts` needs these. @type {Record<string, Tool>} */
const SITE_GENERATORS = {
  mkdocs: { names: ['mkdocs'], pinned: true, conda: ['mkdocs', 'mkdocs-material=9'] },
  mdbook: { names: ['mdbook'], pinned: true, conda: ['mdbook', 'mdbook=0.5'] },
  'sphinx-build': { names: ['sphinx-build'], pinned: true, conda: ['sphinx', 'sphinx=9'] },
  hugo: { names: ['hugo'], pinned: true, conda: ['hugo', 'hugo>=0.146'] },
  'jupyter-lab': { names: ['jupyter-lab'], pinned: true, conda: ['jupyter', 'jupyterlab=4'] },
};

/** @type {Record<string, Tool>} */
const TOOLS = {
  emcc: {
    names: ['emcc'],
    variable: 'EMCC',
    conda: EMSCRIPTEN,
    apt: 'emscripten',
    brew: 'emscripten',
  },
  'pinned-emcc': { names: ['emcc'], pinned: true, conda: EMSCRIPTEN },
  'least-node': { names: ['node'], pinned: true, conda: ['least-node', 'nodejs=20.6.0'] },
  'current-node': { names: ['node'], pinned: true, conda: ['node', 'nodejs>=24'] },
  cc: { names: ['cc', 'gcc', 'clang'], variable: 'CC', apt: 'build-essential' },
  'c++': { names: ['c++', 'g++', 'clang++'], variable: 'CXX', apt: 'build-essential' },
  chromium: {
    names: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    variable: 'CHROMIUM',
    apt: 'chromium',
    snap: true,
    cask: 'google-chrome',
  },
  firefox: {
    names: ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    variable: 'FIREFOX',
    apt: 'firefox-esr',
    snap: true,
    cask: 'firefox',
  },
  'webkit-driver': { names: ['WebKitWebDriver'], apt: 'webkit2gtk-driver' },
  xvfb: { names: ['Xvfb'], apt: 'xvfb' },
  'clang-format': { names: ['clang-format'], apt: 'clang-format', brew: 'clang-format' },
  'clang-tidy': {
    names: ['clang-tidy'],
    apt: 'clang-tidy',
    brew: 'llvm',
  },
  'cjk-fonts': {
    names: [
      '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc',
      '/System/Library/Fonts/Hiragino Sans GB.ttc',
    ],
    apt: 'fonts-noto-cjk',
  },
  'pkg-config': { names: ['pkg-config'], apt: 'pkgconf', brew: 'pkgconf' },
  'rsvg-convert': { names: ['rsvg-convert'], apt: 'librsvg2-bin', brew: 'librsvg' },
  python: { names: ['python3'], apt: 'python3', brew: 'python' },
  'python-3.12': { names: ['python3'], pinned: true, conda: ['python', 'python=3.12'] },
  javac: { names: ['javac'], apt: 'default-jdk-headless', cask: 'temurin' },
  'newest-javac': { names: ['javac'], pinned: true, conda: ['java', 'openjdk=25'] },
  clang: { names: ['clang'], pinned: true, conda: CLANG },
  ...SITE_GENERATORS,
};

/** The command takes these names too. Conda and the system's own manager can work side by side.
 * @type {Record<string, string[]>} */
const GROUPS = {
  'from-conda': Object.keys(TOOLS).filter((name) => TOOLS[name].conda && !SITE_GENERATORS[name]),
  'from-system': Object.keys(TOOLS).filter((name) => !TOOLS[name].conda),
  'site-generators': Object.keys(SITE_GENERATORS),
};

const PATH = (process.env.PATH ?? '').split(delimiter);

/** A snap has a /tmp of its own, so it cannot see the profiles and files that the tests give it.
 * Ubuntu's browser packages hold only a short script that starts one. @param {string} path */
const isSnap = (path) =>
  basename(realpathSync(path)) === 'snap' ||
  (statSync(path).size < 10_000 && readFileSync(path, 'utf8').includes('/snap/bin/'));

/** @param {string[]} names @param {string[]} folders */
const programIn = (names, folders) =>
  names
    .flatMap((name) => (name.startsWith('/') ? name : folders.map((folder) => join(folder, name))))
    .find((path) => existsSync(path) && !isSnap(path));

/** Homebrew keeps some formulas off the PATH, and its prefix differs from machine to machine.
 * @param {Tool} tool */
function inHomebrew({ names, brew }) {
  const prefix = brew && spawnSync('brew', ['--prefix'], { encoding: 'utf8' }).stdout?.trim();
  return prefix && programIn(names, [join(prefix, 'opt', brew, 'bin')]);
}

/** @param {Tool} tool */
function find(tool) {
  const { names, variable, pinned, conda } = tool;
  const cache = conda ? [join(CACHE, conda[0], 'bin')] : [];
  const chosen = variable && process.env[variable];
  return chosen || programIn(names, pinned ? cache : [...PATH, ...cache]) || inHomebrew(tool);
}

/** So that several tools share one `apt-get update`. @type {Set<string>} */
const done = new Set();

/** Whether the command has succeeded. @param {string[]} command @param {string} name */
function runOnce([program, ...args], name) {
  const line = `${program} ${args.join(' ')}`;
  if (done.has(line)) return true;
  console.error(`Installing ${name}: ${line}`);
  if (spawnSync(program, args, { stdio: ['inherit', 2, 2] }).status === 0) done.add(line);
  return done.has(line);
}

/** The path of a tool, installed first if need be. @param {string} name */
export function tool(name, system = thisSystem()) {
  const wanted = TOOLS[name];
  const ways = waysToInstall(wanted, system);
  const usable = ways.filter(({ manager }) => programIn([manager], PATH));
  for (const { commands } of usable) {
    if (find(wanted)) break;
    commands.every((command) => runOnce(command, name));
  }
  const path = find(wanted);
  if (path) return path;
  const command = (usable[0] ?? ways[0])?.commands.at(-1)?.join(' ');
  const advice = [
    `${name} is missing, and could not be installed.`,
    wanted.snap && system === 'ubuntu' && "The tests cannot use Ubuntu's snap of it.",
    wanted.variable && `If you have it, set ${wanted.variable} to its path.`,
    command ? `To install it, run:\n  ${command}` : 'Install it, then try again.',
  ];
  throw new Error(advice.filter(Boolean).join(' '));
}

/** Each call of apt takes seconds, so one call installs all that only apt can. If it fails, `tool`
 * still tries each by itself. @param {string[]} names */
export function installTogether(names, system = thisSystem()) {
  const missing = names.filter(
    (name) => waysToInstall(TOOLS[name], system)[0]?.manager === 'apt-get' && !find(TOOLS[name]),
  );
  if (missing.length < 2 || !programIn(['apt-get'], PATH)) return;
  const commands = aptCommands(missing.flatMap((name) => TOOLS[name].apt ?? []));
  commands.every((command) => runOnce(command, missing.join(', ')));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const names = process.argv.slice(2).flatMap((name) => GROUPS[name] ?? name);
    installTogether(names);
    for (const name of names) console.log(tool(name));
  } catch (error) {
    console.error(/** @type {Error} */ (error).message);
    process.exitCode = 1;
  }
}
