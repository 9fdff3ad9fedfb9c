// Downloads a language's files, and says how far it has got, or why it failed.
import { problemWith, Unavailable } from './unavailable.js';

/** A tool's worker replaces the global one. */
const { fetch } = globalThis;

/** A host may have unpacked it already. @param {Blob} file */
async function unpacked(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  return isPacked
    ? new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer()
    : file;
}

/** @param {string} address @param {(bytes: number) => void} onChunk @param {AbortSignal} [signal] */
export async function download(address, onChunk, signal) {
  const response = await fetch(address, { signal }).catch(() => {
    throw new Unavailable('offline', address);
  });
  const problem = problemWith(response);
  if (problem) throw problem;
  const counter = new TransformStream({
    transform(chunk, output) {
      onChunk(chunk.length);
      output.enqueue(chunk);
    },
  });
  try {
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    return new Blob([await unpacked(new Blob([bytes]))]);
  } catch {
    throw new Unavailable('cutOff', address);
  }
}

/** What a compiler's `fetch` is to give. Its WebAssembly needs this type, which does the other files
 * no harm. @param {Blob} file */
export const responseOf = (file) =>
  new Response(file, { headers: { 'content-type': 'application/wasm' } });
