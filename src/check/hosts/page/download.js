// A worker's downloads. A compiler reports neither their progress nor, for some files, their failure.
import { problemWith, Unavailable } from './unavailable.js';

/** Tells the page's loader why this worker cannot start. @param {unknown} error */
export function fail(error) {
  const { reason = 'refused', message = `${error}` } = Object(error);
  postMessage({ reason, detail: message });
}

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
    return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  }
  self.fetch = async (address) => {
    try {
      const parts = await Promise.all(partsOf(`${address}`).map(download));
      // Not every host knows this type, and it does no harm to the other files.
      const headers = { 'content-type': 'application/wasm' };
      return new Response(await unpacked(new Blob(parts)), { headers });
    } catch (error) {
      fail(error instanceof Unavailable ? error : new Unavailable('cutOff', `${address}`));
      throw error;
    }
  };
}
