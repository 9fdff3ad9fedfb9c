// The rules that callers have named. They hang on the global object, so that the library and the
// element share them in either order of loading, even from different bundles.

/**
 * @typedef {object} OwnRules
 * @property {import('./rules.js').MoveFunction} moves
 * @property {string} [description] It ends the sentence "They take turns removing …".
 */

/** Fired on the global object when rules are added. */
export const RULES_ADDED = 'stone-game-rules';
const REGISTRY = Symbol.for('stone-game-iv.rules');

/** @returns {ReadonlyMap<string, OwnRules>} */
export const ownRules = () => Reflect.get(globalThis, REGISTRY) ?? new Map();

/** @param {string} name @param {OwnRules} rules */
export function register(name, rules) {
  Reflect.set(globalThis, REGISTRY, new Map(ownRules()).set(name, rules));
  globalThis.dispatchEvent?.(new CustomEvent(RULES_ADDED, { detail: name }));
}
