// What the site remembers. A browser may refuse storage, or have no room left.

/** @typedef {ReturnType<typeof storeIn>} Store */

const PREFIX = 'stone-game-practice-';

/** @param {() => Storage} storage Even asking for it may throw. */
export const storeIn = (storage) => ({
  names() {
    try {
      const keys = Object.keys(storage());
      return keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    } catch {
      return [];
    }
  },
  /** @param {string} name */
  get(name) {
    try {
      return storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string | null} value Null removes it.
   * @returns {'full' | 'refused' | undefined} Why it was not saved. */
  set(name, value) {
    try {
      if (value === null) storage().removeItem(PREFIX + name);
      else storage().setItem(PREFIX + name, value);
    } catch (error) {
      return /** @type {Error} */ (error).name === 'QuotaExceededError' ? 'full' : 'refused';
    }
  },
});

export const lasting = storeIn(() => localStorage);
export const thisTab = storeIn(() => sessionStorage);
