// The parsers that few solutions need are loaded on first use. They are plain scripts, because a page
// that was opened from a file can load no other kind.
import { unlessStopped } from '../../../hosts/page/run.js';
import { Unavailable } from '../../../hosts/page/unavailable.js';

/** @typedef {{ sucrase: import('sucrase'), deep: import('./deep/transform.js') }} Parts */

/** @param {string} name */
export const globalOf = (name) => `stoneGame_${name}`;

/** @template {keyof Parts} Name
 * @param {Name} name @param {import('../../../hosts/page/index.js').Job} job
 * @returns {Promise<Parts[Name]>} */
export async function loadPart(name, { signal }) {
  const loaded = () => Reflect.get(globalThis, globalOf(name));
  if (loaded()) return loaded();
  const script = Object.assign(document.createElement('script'), { src: `practice-${name}.js` });
  const settled = new Promise((resolve) =>
    Object.assign(script, { onload: resolve, onerror: resolve }),
  );
  document.head.append(script);
  await unlessStopped(settled, signal).finally(() => script.remove());
  if (!loaded()) throw new Unavailable('offline', script.src);
  return loaded();
}
