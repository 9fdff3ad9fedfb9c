// Reads lines as editors, shells and spreadsheets save them: UTF-8 or UTF-16, with any line ending.
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

// Room for a million cases in JSON, yet input with no line breaks fails without being read whole.
export const MAX_TEXT = 1 << 26;

/** @typedef {AsyncIterable<Buffer> | Iterable<Buffer>} Chunks */

/** Two bytes tell a byte-order mark, and a judge may send no more before it wants an answer.
 * A failure reaches whoever reads the text. @param {Chunks} chunks @returns {AsyncIterable<string>} */
export const decode = (chunks) =>
  pipeline(chunks, new DecodeStream({ defaultEncoding: 'utf-8', maxBytes: 2 }), () => {});

/** Whether a text shows that its bytes were in some other encoding. @param {string} text */
export const isGarbled = (text) => text.includes('\ufffd') || text.includes('\0');

/** Yields the lines in batches, as they arrive. @param {Chunks} stream */
export async function* readLines(stream) {
  let rest = '';
  let afterReturn = false;
  for await (const text of decode(stream)) {
    if (!text) continue;
    // A CRLF may be cut in two by the end of a chunk.
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    lines[0] = rest + lines[0];
    afterReturn = text.endsWith('\r');
    rest = lines.pop() ?? '';
    yield lines;
    if (rest.length > MAX_TEXT) throw new RangeError('There is a line too long to hold cases.');
  }
  yield [rest];
}
