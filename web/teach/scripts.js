// The parts of Teach that load on first use. They are classic scripts, which work from file:// too.

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/** Resolves to the global that the script defines. A load that failed is tried again next time.
 * @param {string} src @param {string} globalName */
export function loadScript(src, globalName) {
  const load =
    loads.get(src) ??
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src });
      script.onload = () => resolve(Reflect.get(globalThis, globalName));
      script.onerror = () => {
        loads.delete(src);
        reject(new Error(`${src} could not be loaded.`));
      };
      document.head.append(script);
    });
  loads.set(src, load);
  return load;
}
