// What the page has of Node: a console, and stand-ins that say what is lacking once it is used.
import { EndOfScript, show } from '../harness.js';

/** Its message is the name of what is lacking. At the top level it only ends the script, since
 * tests and the reading of input usually follow the solution. */
export class NeedsNode extends EndOfScript {}

/** It can be imported and taken apart, but not called. @param {string} name @returns {any} */
export function standIn(name) {
  /** @returns {never} */
  function refuse() {
    throw new NeedsNode(name);
  }
  // Sucrase would copy the members of anything that is not a module.
  return new Proxy(refuse, { get: (_, key) => key === '__esModule' || standIn(name) });
}

/** @param {(text: string) => void} print */
export function imitateNode(print) {
  /** @param {unknown} value */
  const shown = (value) => (typeof value === 'string' ? value : show(value));
  /** @param {unknown[]} values */
  const log = (...values) => print(`${values.map(shown).join(' ')}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  function exit() {
    throw new EndOfScript();
  }
  const known = { argv: [], env: {}, stdout: { write: print }, stderr: { write: print }, exit };
  const process = new Proxy(known, {
    get: (_, key) => Reflect.get(known, key) ?? standIn(`process.${String(key)}`),
  });
  const lacking = ['Buffer', 'setImmediate', 'prompt'].map((name) => [name, standIn(name)]);
  Object.assign(self, { process, global: self }, Object.fromEntries(lacking));
}
