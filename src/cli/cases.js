// Test files as people save them, from a path or from standard input.
import { createReadStream, fstatSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { refusedAt } from './arguments.js';
import { note } from './output.js';

/** @import { Case, Reading } from './cases/reader.js' */
/** @import { Position } from './positions.js' */

export const STANDARD_INPUT = '-';

/** @type {Record<string, string | undefined>} */
const UNREADABLE = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file of numbers.',
  EACCES: 'You have no permission to read this file.',
};

/** @param {string} path @param {unknown} error */
function refusalOf(path, error) {
  const cause = UNREADABLE[/** @type {NodeJS.ErrnoException} */ (error).code ?? ''];
  return refusedAt(path, cause ? new RangeError(cause) : error);
}

/** What reads text needs packages, so it is loaded late: the other commands run in a bare clone.
 * @template Module @param {Promise<Module>} loading */
export const installed = (loading) =>
  loading.catch((error) => {
    if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
    const folder = fileURLToPath(new URL('../..', import.meta.url));
    throw new Error(
      `Reading a file or standard input needs packages that are not installed. Run "npm ci" in ${folder}`,
      { cause: error },
    );
  });

/** Yields the cases in batches as they arrive, those before a bad line included.
 * @param {AsyncIterable<Buffer>} stream @param {Position} limit @param {Reading} [reading] */
export async function* casesIn(stream, limit, reading) {
  const { readLines } = await installed(import('./cases/lines.js'));
  const { CaseReader } = await installed(import('./cases/reader.js'));
  const reader = new CaseReader(limit, reading);
  for await (const lines of readLines(stream))
    try {
      for (const line of lines) reader.read(line);
    } finally {
      yield reader.take();
    }
  reader.end();
}

/** Opens the file only once there is a reader to hear of a failure. @param {string} path */
async function* chunksOf(path) {
  yield* createReadStream(path);
}

/** @param {string} path @param {Position} limit @param {{ countFirst?: boolean }} [options] */
export async function* readCases(path, limit, { countFirst } = {}) {
  const place = path === STANDARD_INPUT ? '' : `${path}: `;
  /** @type {Reading} */
  const reading = {
    countFirst,
    onNote: (text) => note(`${place}${text}`),
  };
  if (path === STANDARD_INPUT) {
    if (fstatSync(0).isDirectory())
      throw new RangeError('Standard input is a folder, not a file of numbers.');
    return yield* casesIn(process.stdin, limit, reading);
  }
  try {
    yield* casesIn(chunksOf(path), limit, reading);
  } catch (error) {
    throw refusalOf(path, error);
  }
}

/** A file as it is. @param {string} path */
export const readBytes = (path) =>
  readFile(path).catch((error) => {
    throw refusalOf(path, error);
  });

/** The whole of a file: UTF-8, unless a byte-order mark says otherwise. @param {string} path */
export async function readText(path) {
  const bytes = await readBytes(path);
  // Every mark starts with a higher byte than this, and the decoder is slow to load.
  if (bytes[0] < 0xef) return bytes.toString();
  const { decode } = await installed(import('./cases/lines.js'));
  let text = '';
  for await (const part of decode([bytes])) text += part;
  return text;
}

/** All the cases of a file, with their answers.
 * @param {string} path @param {Position} limit @param {{ countFirst?: boolean }} [options] */
export async function loadCases(path, limit, options = {}) {
  /** @type {Case[][]} */
  const batches = [];
  for await (const batch of readCases(path, limit, options)) batches.push(batch);
  return batches.flat();
}
