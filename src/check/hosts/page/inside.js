// The worker's side of a sandbox (sandbox.js).
import { serve } from './serve.js';
import { refusalOf } from './unavailable.js';

/** @import { Loader } from './serve.js' */

/** With these, code could take every core, or bury the frame in messages. */
const WITHHELD = ['Worker', 'importScripts', 'postMessage'];

function withhold() {
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner))
    for (const name of WITHHELD) Reflect.deleteProperty(owner, name);
  // Code that replaced one of their members would be handed the port to the page.
  for (const { prototype } of [MessagePort, MessageEvent]) Object.freeze(prototype);
}

/** @param {(supplies: any) => Promise<{ loader?: Loader, made?: unknown }>} start Gives what serves
 *   the runs, or something that it has made for the page. */
export function serveInSandbox(start) {
  self.onmessage = ({ ports: [page] }) => {
    self.onmessage = null;
    withhold();
    page.onmessage = async ({ data }) => {
      try {
        const { loader, made } = await start(data);
        page.onmessage = ({ ports }) => loader && serve(ports[0], loader);
        page.postMessage({ made });
      } catch (error) {
        page.postMessage(refusalOf(error));
      }
    };
  };
}
