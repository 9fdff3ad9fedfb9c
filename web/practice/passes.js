// Which exercises the learner has passed, in any language and any tab.
import { lasting } from './storage.js';

/** @import { Task } from './course.js' */

/** Storage may refuse them. @type {Set<string>} */
const here = new Set();

/** @param {Task} task */
export const isPassed = ({ id }) => here.has(id) || Boolean(lasting.get(`passed:${id}`));

/** @param {Task} task */
export function recordPass({ id }) {
  here.add(id);
  lasting.set(`passed:${id}`, 'yes');
}
