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

/** @template Result @param {import('../lib/slices.js').Work<Result>} work */
export async function withProgress(work) {
  const showFrom = performance.now() + BAR_DELAY_MS;
  let shown = '';
  /** @param {number} fraction */
  function onProgress(fraction) {
    if (!process.stderr.isTTY || performance.now() < showFrom) return;
    const filled = '#'.repeat(fraction * BAR_WIDTH).padEnd(BAR_WIDTH, '-');
    const bar = `\rSolving [${filled}] ${Math.floor(100 * fraction)}%`;
    if (bar !== shown) process.stderr.write(bar);
    shown = bar;
  }
  try {
    return await runInSlices(work, { onProgress });
  } finally {
    if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
  }
}
