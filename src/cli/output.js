// Standard output at the pace of its reader, and notes and a progress bar on standard error.
import { once } from 'node:events';
import { runInSlices } from '../lib/slices.js';

const CHUNK = 1 << 16;
const BAR_DELAY_MS = 300;
const BAR_WIDTH = 30;

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString('en');

/** Tells the user something that is neither an answer nor an error. @param {string} text */
export const note = (text) => console.error(`stone-game: note: ${text}`);

/** @param {string} text */
export async function write(text) {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** @param {Iterable<string | number | boolean>} lines */
export async function writeLines(lines) {
  let chunk = '';
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK) continue;
    await write(chunk);
    chunk = '';
  }
  if (chunk) await write(chunk);
}

/** A bar for a person at a terminal, once the work has taken a moment. @param {string} label */
export function progressLine(label) {
  const showFrom = performance.now() + BAR_DELAY_MS;
  let shown = '';
  return {
    /** @param {number} fraction */
    show(fraction, detail = '') {
      if (!process.stderr.isTTY || performance.now() < showFrom) return;
      const filled = '#'.repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
      const text = `${label} [${filled}] ${Math.floor(100 * fraction)}% ${detail}`.trimEnd();
      // A line that wrapped could not be written over.
      const bar = text.slice(0, (process.stderr.columns || 80) - 1).padEnd(shown.length);
      if (bar !== shown) process.stderr.write(`\r${bar}`);
      shown = bar;
    },
    clear() {
      if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
    },
  };
}

/** @template Result @param {import('../lib/slices.js').Work<Result>} work */
export function withProgress(work) {
  const { show, clear } = progressLine('Solving');
  return runInSlices(work, { onProgress: show }).finally(clear);
}
