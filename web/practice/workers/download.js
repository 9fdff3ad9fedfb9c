// A compiler's own downloads, which report neither their progress nor, for some files, their failure.

/** Tells the page's loader. @param {'absent' | 'offline' | 'refused'} cause @param {unknown} error */
export const fail = (cause, error) => postMessage({ cause, error: `${error}` });

/** A host may have unpacked it already. @param {Blob} file */
async function unpacked(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  return isPacked
    ? new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()
    : file;
}

/** Replaces `fetch`. @param {number} total In bytes. @param {string} [ending] Of each file's name. */
export function watchDownloads(total, ending = '') {
  const { fetch } = self;
  let loaded = 0;
  self.fetch = async (address) => {
    try {
      const response = await fetch(`${address}${ending}`);
      // Some hosts answer every unknown address with their front page.
      if (!response.ok || response.headers.get('content-type')?.includes('html'))
        fail('absent', `${response.status} ${response.url}`);
      const counter = new TransformStream({
        transform(chunk, output) {
          loaded += chunk.length;
          postMessage({ loaded: Math.min(loaded, total), total });
          output.enqueue(chunk);
        },
      });
      const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
      // Not every host knows this type, and it does no harm to the other files.
      const headers = { 'content-type': 'application/wasm' };
      return new Response(await unpacked(new Blob([bytes])), { headers });
    } catch (error) {
      fail('offline', error);
      throw error;
    }
  };
}
