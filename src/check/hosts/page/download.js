// A worker's downloads. A compiler reports neither their progress nor, for some files, their failure.
import { problemWith, Unavailable } from './unavailable.js';

/** Tells the page's loader why this worker cannot start. @param {unknown} error */
export function fail(error) {
  // Emscripten throws objects that are not errors, and some have no message.
  const { reason = 'refused', message, name } = Object(error);
  postMessage({ reason, detail: typeof error === 'string' ? error : message || name });
}

/** A failed import does not say why, but a download of the same script does. @param {string} address */
export const importScript = (address) =>
  import(address).catch(async (error) => {
    await fetch(address);
    throw error;
  });

/** A host may have unpacked it already. @param {Blob} file */
async function unpacked(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  return isPacked
    ? new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()
    : file;
}

/** Replaces `fetch` with one that tells the page how it goes.
 * @param {number} total In bytes.
 * @param {(address: string) => string[]} [partsOf] The files that together hold what is asked for. */
export function watchDownloads(total, partsOf = (address) => [address]) {
  const { fetch } = self;
  let loaded = 0;
  /** @param {string} address */
  async function download(address) {
    const response = await fetch(address).catch(() => {
      throw new Unavailable('offline', address);
    });
    const problem = problemWith(response);
    if (problem) throw problem;
    const counter = new TransformStream({
      transform(chunk, output) {
        loaded += chunk.length;
        postMessage({ loaded: Math.min(loaded, total), total });
        output.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return unpacked(new Blob([bytes]));
  }
  self.fetch = async (address) => {
    try {
      const parts = await Promise.all(partsOf(`${address}`).map(download));
      // Not every host knows this type, and it does no harm to the other files.
      const headers = { 'content-type': 'application/wasm' };
      return new Response(new Blob(parts), { headers });
    } catch (error) {
      fail(error instanceof Unavailable ? error : new Unavailable('cutOff', `${address}`));
      throw error;
    }
  };
}
