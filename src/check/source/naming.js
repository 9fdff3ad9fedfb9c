// What a piece of code is for, going by the names in it.
import { EXERCISES } from '../exercises/index.js';
import { mentions } from './outline.js';

/** @import { Exercise } from '../exercises/exercise.js' */
/** @import { Code } from '../languages/language.js' */

const MOST_SLIPS = 2;

/** Whether `most` letters added, dropped or changed make one the other.
 * @param {string} a @param {string} b @param {number} most @returns {boolean} */
function isWithin(a, b, most) {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), most);
  const mended = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  return most > 0 && mended.some(([one, other]) => isWithin(one, other, most - 1));
}

/** @param {string} name */
const plain = (name) => name.toLowerCase().replaceAll('_', '');

/** Whether it may be a whole program. @param {Code} code */
export const readsInput = (code) => mentions(code, ...(code.language?.inputNames ?? []));

/** Those whose functions the code has. @param {Code} code */
export function exercisesIn(code) {
  const named = Object.values(EXERCISES).filter(({ functionName }) => mentions(code, functionName));
  // winningMove is also a natural name for a variable.
  const defined = named.filter(({ functionName }) =>
    code.outline?.names.some(({ text, isFunction }) => isFunction && text === functionName),
  );
  return defined.length || readsInput(code) ? defined : named;
}

/** The one whose function the code comes nearest to having, if it is only misspelt.
 * @param {Code} code */
export function exerciseMisspeltIn({ outline }) {
  const names = outline?.names.flatMap(({ text, isFunction }) => (isFunction ? plain(text) : []));
  for (let slips = 0; slips <= MOST_SLIPS; slips++)
    for (const exercise of Object.values(EXERCISES))
      if (names?.some((name) => isWithin(name, plain(exercise.functionName), slips)))
        return exercise;
}

/** The function to call. @param {Exercise} exercise @param {Code} code */
export const functionNameFor = ({ functionName, shape }, code) =>
  [functionName, ...shape.otherNames].find((name) => mentions(code, name)) ?? functionName;
