// How each package manager installs a tool, and which of them suit a machine.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/**
 * A tool's packages. Homebrew's casks are for macOS alone.
 * @typedef {object} Packages
 * @property {[folder: string, ...packages: string[]]} [conda]
 * @property {string} [apt]
 * @property {boolean} [snap] Ubuntu has it only as a snap.
 * @property {string} [brew]
 * @property {string} [cask]
 */

/** @typedef {'macos' | 'ubuntu' | 'debian' | 'other'} System */

/** The folder that holds the conda environments. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'stone-game-iv');

/** @returns {System} */
export function thisSystem() {
  if (process.platform === 'darwin') return 'macos';
  try {
    const family =
      readFileSync('/etc/os-release', 'utf8')
        .match(/^ID(_LIKE)?=.*/gm)
        ?.join() ?? '';
    if (family.includes('ubuntu')) return 'ubuntu';
    return family.includes('debian') ? 'debian' : 'other';
  } catch {
    return 'other';
  }
}

/** @param {string[]} packages */
export function aptCommands(packages) {
  const aptGet = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', 'apt-get'];
  return [
    [...aptGet, 'update', '-qq'],
    // What a browser recommends includes printing services, video codecs and their daemons.
    [...aptGet, 'install', '-qq', '-y', '--no-install-recommends', ...packages],
  ];
}

/**
 * The ways to install a tool, best first.
 * @param {Packages} packages @param {System} system
 * @returns {{ manager: string, commands: string[][] }[]}
 */
export function waysToInstall({ conda, apt, snap, brew, cask }, system) {
  const ways = [];
  if (conda) {
    const [folder, ...names] = conda;
    const create = ['create', '-q', '-y', '-p', join(CACHE, folder)];
    const channel = ['--override-channels', '-c', 'conda-forge'];
    for (const manager of ['micromamba', 'mamba', 'conda'])
      ways.push({ manager, commands: [[manager, ...create, ...channel, ...names]] });
  }
  if (apt && (system === 'debian' || (system === 'ubuntu' && !snap)))
    ways.push({ manager: 'apt-get', commands: aptCommands([apt]) });
  if (brew) ways.push({ manager: 'brew', commands: [['brew', 'install', brew]] });
  if (cask && system === 'macos')
    ways.push({ manager: 'brew', commands: [['brew', 'install', '--cask', cask]] });
  return ways;
}
