// The worker's side of a tool (tool.js): it loads the tool's files, and then answers calls.
import { fail, watchDownloads } from '../../../hosts/page/download.js';

/** @param {() => Promise<Record<string, Function>>} load Gives the tool's methods. */
export async function serveTool(load) {
  watchDownloads(TOOL_FILES.bytes, (address) => TOOL_FILES.parts[address.replace(/.*\//, '')]);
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
