// What people call the parts of a case, in a header, a label or a key, and how they write an answer.
import { show } from '../../lib/validate.js';
import { answerOf } from '../../text/answers.js';

/** @typedef {'input' | 'output' | 'expected'} Role */

/** @type {Record<Role, RegExp>} */
const NAMES = {
  input:
    /^(n|(sample|test)?inputs?|stones|position|piles?|size|numbers?|输入|entradas?|(예제)?입력)$/,
  output:
    /^((sample)?outputs?|answers?|results?|winning|winner|(alice)?wins|输出|salidas?|respuestas?|resultados?|(예제)?출력)$/,
  expected: /^(expected(output|answer|result)?|预期结果|(resultado)?esperado)$/,
};

/** @param {string} name */
export function roleOf(name) {
  const letters = name.toLowerCase().replace(/[\s_*#"-]/g, '');
  return /** @type {Role[]} */ (Object.keys(NAMES)).find((role) => NAMES[role].test(letters));
}

/** Where n and the right answer stand among some names, or -1. Beside "expected", an "output" is
 * what somebody's code gave. @param {string[]} names */
export function placesIn(names) {
  const roles = names.map(roleOf);
  // Beside "n", a "number" is that of the case.
  const named = names.findIndex((name) => /^n$/i.test(name));
  return {
    input: named < 0 ? roles.indexOf('input') : named,
    answer: roles.indexOf(roles.includes('expected') ? 'expected' : 'output'),
  };
}

/** @param {string} text */
export function parseAnswer(text) {
  const answer = answerOf(text);
  if (answer === undefined) throw new RangeError(`${show(text)} is not an answer: true or false.`);
  return answer;
}
