import { check } from './check/index.js';
import { explain } from './commands/explain.js';
import { period } from './commands/period.js';
import { piles } from './commands/piles.js';
import { losing, table } from './commands/table.js';

const AT_HAND = { explain, losing, table, period, piles };

export const COMMAND_NAMES = [...Object.keys(AT_HAND), 'svg', 'check'];

/** `svg` takes its flags from the figure, which is loaded only if it is named.
 * @param {string[]} args @returns {Promise<Record<string, import('./arguments.js').Command>>} */
export async function commandsFor(args) {
  const drawing = args.some((arg) => /^svg$/i.test(arg)) && (await import('./commands/svg.js'));
  return { ...AT_HAND, ...drawing, check };
}
