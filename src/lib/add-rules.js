import { register } from './own-rules.js';
import { FAMILIES } from './rules.js';
import { checkOptions, show, wrongType } from './validate.js';

/** One word, which can never be read as a list of numbers. */
export const RULES_NAME = /^\p{L}[\p{L}\p{N}_-]*$/u;
// The figure's menu has a choice of this name.
const BUILT_IN = [...FAMILIES, 'list'];

/**
 * Gives a function a name that works wherever a family's does. Adding a name again replaces it.
 * @param {string} name Letters, digits and hyphens, starting with a letter. Case does not count.
 * @param {import('./own-rules.js').OwnRules} rules
 */
export function addRules(name, rules) {
  if (typeof name !== 'string') throw wrongType('The name of the rules', 'a string', name);
  if (!RULES_NAME.test(name))
    throw new RangeError(
      `The name of the rules must start with a letter, and hold only letters, digits, - and _, not ${show(name)}`,
    );
  if (BUILT_IN.includes(name.toLowerCase()))
    throw new RangeError(`${show(name)} is a built-in name: choose another`);
  checkOptions(rules, ['moves', 'description']);
  const { moves, description } = rules;
  if (typeof moves !== 'function') throw wrongType('moves', 'a function of the pile', moves);
  if (description !== undefined && typeof description !== 'string')
    throw wrongType('description', 'a string', description);
  register(name.toLowerCase(), { moves, description });
}
