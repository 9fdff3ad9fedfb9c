// The variables, the calls and the output at each step.
import { element } from '../dom.js';
import { steady } from './steady.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Part } from './steady.js' */
/** @import { Recording } from './steps.js' */

/** @param {string} name @param {string[][]} items Those of each step.
 * @param {(at: number, index: number) => boolean} [isWritten] */
function listOf(name, items, isWritten) {
  const lengths = items.map((texts) => texts.join('   ').length);
  if (!lengths.some(Boolean)) return undefined;
  return steady(element('div', { 'data-fact': name }), lengths, (at) =>
    items[at].map((text, index) =>
      element('span', isWritten?.(at, index) ? { class: 'written' } : {}, text),
    ),
  );
}

/** Those that the run has any of.
 * @param {Speaker} say @param {Recording} recording
 * @param {string} [drawn] The variable that is drawn as the table. @returns {(Part & { name: string })[]} */
export function factsOf(say, { steps, output }, drawn) {
  const variables = steps.map((step) => step.variables.filter(([name]) => name !== drawn));
  const printed = steps.map((step) => step.printed);
  /** @type {Record<string, Part | undefined>} */
  const facts = {
    variables: listOf(
      'variables',
      variables.map((all) => all.map(([name, text]) => `${name} = ${text}`)),
      (at, index) => steps[at].changed.includes(variables[at][index][0]),
    ),
    calls: listOf(
      'calls',
      steps.map(({ calls, depth }) =>
        depth > calls.length
          ? [say('watch.moreCalls', { count: depth - calls.length }), ...calls]
          : calls,
      ),
    ),
    output: output
      ? steady(element('div', { 'data-fact': 'output' }), printed, (at) => [
          output.slice(0, printed[at]),
        ])
      : undefined,
  };
  return Object.entries(facts).flatMap(([name, part]) => {
    if (!part) return [];
    const title = element('dt', {}, say(`watch.${name}`));
    return {
      ...part,
      name,
      node: element('div', { class: name }, title, element('dd', {}, part.node)),
    };
  });
}
