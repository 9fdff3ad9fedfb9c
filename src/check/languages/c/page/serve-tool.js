// The worker's side of a tool (tool.js): it loads the tool's files, and then answers calls.
import { download, responseOf } from '../../../hosts/page/download.js';
import { refusalOf } from '../../../hosts/page/unavailable.js';

/** @param {unknown} error */
const fail = (error) => postMessage(refusalOf(error));

/** Replaces `fetch` with one that joins a file's parts, and tells the page how it goes. A tool
 * reports neither its progress nor, for some files, its failure. */
function watchDownloads() {
  const { bytes: total, parts } = TOOL_FILES;
  let loaded = 0;
  /** @param {number} bytes */
  function onChunk(bytes) {
    loaded += bytes;
    postMessage({ loaded: Math.min(loaded, total), total });
  }
  self.fetch = async (address) => {
    try {
      const names = parts[`${address}`.replace(/.*\//, '')];
      return responseOf(new Blob(await Promise.all(names.map((name) => download(name, onChunk)))));
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/** @param {() => Promise<Record<string, Function>>} load Gives the tool's methods. */
export async function serveTool(load) {
  watchDownloads();
  try {
    const tool = await load();
    self.onmessage = async ({ data: { method, args }, ports: [port] }) => {
      try {
        port.postMessage({ result: await tool[method](...args) });
      } catch (error) {
        port.postMessage({ error: `${error}` });
      }
    };
    postMessage({ ready: true });
  } catch (error) {
    fail(error);
  }
}
