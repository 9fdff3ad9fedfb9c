// Which exercise a piece of code is written for, going by the names in it.
import { withoutProse } from './causes.js';
import { EXERCISES, SQUARES } from './exercises.js';

/** @import { Code } from './causes.js' */
/** @import { Exercise } from './exercises.js' */

const MOST_SLIPS = 2;

/** @param {Code} code */
const functionsIn = (code) => new Set(withoutProse(code).match(/\b\w+(?=\s*(\(|[=:](?![=:])))/g));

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

/** Those whose functions the code has. @param {Code} code */
export function exercisesIn(code) {
  const names = functionsIn(code);
  return Object.values(EXERCISES).filter(({ functionName }) => names.has(functionName));
}

/** The one whose function the code comes nearest to having, if it is only misspelt.
 * @param {Code} code */
export function exerciseMisspeltIn(code) {
  const names = [...functionsIn(code)].map(plain);
  for (let slips = 0; slips <= MOST_SLIPS; slips++)
    for (const exercise of Object.values(EXERCISES))
      if (names.some((name) => isWithin(name, plain(exercise.functionName), slips)))
        return exercise;
}

/** The function to call. Step through names its listings alike under any rules, so an exercise of
 * one pile takes that name too. @param {Exercise} exercise @param {Code} code */
export function functionNameFor({ functionName, mostPiles }, code) {
  const names = functionsIn(code);
  const isListing = !mostPiles && !names.has(functionName) && names.has(SQUARES.functionName);
  return isListing ? SQUARES.functionName : functionName;
}
