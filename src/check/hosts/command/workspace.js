// A temporary folder and the processes started for a check, none of which outlives the command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** @import { ChildProcess, ChildProcessByStdio } from 'node:child_process' */
/** @import { Readable } from 'node:stream' */

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']);
const MOST_SAID = 2 ** 20;
const HAS_GROUPS = process.platform !== 'win32';

export class Workspace {
  /** @type {Set<ChildProcess>} */
  #running = new Set();

  constructor() {
    for (const signal of SIGNALS)
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    this.folder = mkdtempSync(join(tmpdir(), 'stone-game-check-'));
    process.on('exit', () => {
      for (const child of this.#running) this.kill(child);
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** Returns the file's path. @param {string} name @param {string | Uint8Array} content */
  save(name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  /** Starts a program in a process group of its own, with no shell.
   * @param {string[]} command @param {string} [input] @param {NodeJS.ProcessEnv} [variables] */
  spawn([program, ...args], input = '', variables = {}) {
    // A file, because /dev/stdin cannot be opened on the sockets that Node uses for pipes.
    const stdin = openSync(this.save('standard-input', input), 'r');
    const { folder } = this;
    const child = spawn(program, args, {
      stdio: [stdin, 'pipe', 'pipe'],
      detached: HAS_GROUPS,
      windowsHide: true,
      env: { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder, ...variables },
    });
    closeSync(stdin);
    this.#running.add(child);
    child.on('exit', () => this.kill(child));
    child.stdout?.setEncoding('utf8');
    child.stderr?.setEncoding('utf8');
    return /** @type {ChildProcessByStdio<null, Readable, Readable>} */ (child);
  }

  /** Runs a tool to its end.
   * @param {string[]} command @param {number} seconds
   * @returns {Promise<{ succeeded: boolean, said: string }>} */
  async run(command, seconds) {
    const child = this.spawn(command, '', { LC_MESSAGES: 'C', LANGUAGE: 'C' });
    let said = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => {
        if (said.length < MOST_SAID) said += text;
      });
    const timer = setTimeout(() => this.kill(child), seconds * 1000);
    const [code] = await once(child, 'close').catch((error) => {
      said = error.message;
      return [];
    });
    clearTimeout(timer);
    return { succeeded: code === 0, said };
  }

  /** Ends a process, and whatever it started. @param {ChildProcess} child */
  kill(child) {
    if (!this.#running.delete(child) || !child.pid) return;
    try {
      process.kill(HAS_GROUPS ? -child.pid : child.pid, 'SIGKILL');
    } catch {
      // They have all ended by themselves.
    }
  }
}
