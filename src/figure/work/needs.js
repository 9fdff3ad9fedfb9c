// What must be computed before a mode can draw, and roughly how long it will take.

import { hasSquareMoves, rulesOf } from '../../game/rules.js';
import { findingOutcomes, needsPeriod } from '../../lib/outcomes.js';
import { findingPeriod } from '../../lib/period.js';
import { countUpTo } from '../../lib/search.js';

/** @import { Depth } from '../../lib/outcomes.js' */
/** @import { Rules } from '../../lib/rules.js' */
/** @import { Work } from '../../lib/slices.js' */

/**
 * @typedef {object} Need Two with the same task, rules and size have the same result.
 * @property {string} task
 * @property {Rules} rules
 * @property {number} size
 * @property {(earlier: any) => Work<unknown>} run It is given the plan's results so far.
 * @property {number} seconds Roughly; 0 if the work is bounded.
 * @property {boolean} [servesSmaller] Whether its result will do for a smaller size too.
 *
 * @typedef {Record<string, Need | false | undefined>} Plan Its names are those of the results.
 * @typedef {Record<string, { need: Need, value: unknown }>} Store The latest result of each name.
 * @typedef {{ data: Record<string, unknown>, missing: [name: string, need: Need][] }} Lookup
 */

/** For a mode's own work, which must be bounded.
 * @param {string} task @param {Rules} rules @param {number} size @param {Need['run']} run
 * @returns {Need} */
export const need = (task, rules, size, run) => ({
  task,
  rules: rulesOf(rules),
  size,
  run,
  seconds: 0,
});

/** Other families are sparser. @type {Record<string, (n: number) => number>} */
const ROUGH_COUNTS = {
  primes: (n) => n / Math.log(n + 3),
  squares: Math.sqrt,
  triangular: Math.sqrt,
};

/** @param {Rules} rules @param {number} n */
function roughMoveCount({ moves }, n) {
  if (typeof moves !== 'string') return countUpTo(moves, n);
  return ROUGH_COUNTS[moves]?.(n) ?? Math.cbrt(n);
}

/** Fitted to the benchmark, with a margin for slower machines.
 * @param {Depth} depth @param {Rules} rules @param {number} size */
function roughSeconds(depth, rules, size) {
  const probes = size * roughMoveCount(rules, size);
  if (depth === 'analyze')
    return probes / (rules.misere && hasSquareMoves(rules) ? 2e10 : 2.5e9) + size / 2e7;
  return hasSquareMoves(rules) ? (size / 2e8) ** 1.2 : probes / 2e11 + size / 1e8;
}

/** The size must be within the tables' limit.
 * @param {Depth} depth @param {Rules} rules @param {number} size @returns {Need} */
export const tableUpTo = (depth, rules, size) => ({
  ...need(depth, rules, size, () => findingOutcomes(depth, rulesOf(rules), size)),
  seconds: roughSeconds(depth, rules, size),
  servesSmaller: true,
});

/** @param {Rules} rules */
export const periodOf = (rules) =>
  need('period', rules, 0, () => findingPeriod(rulesOf(rules), false));

/** Who wins, up to any size. @param {Rules} rules @param {number} size */
export const outcomesUpTo = (rules, size) =>
  needsPeriod('solve', rules, size) ? periodOf(rules) : tableUpTo('solve', rules, size);

/** What failed at one size may work at a smaller. @param {Store[string]} result @param {Need} wanted */
const covers = ({ need: held, value }, wanted) =>
  held.task === wanted.task &&
  (held.size === wanted.size ||
    (held.servesSmaller && held.size > wanted.size && !(value instanceof Error))) &&
  JSON.stringify(held.rules) === JSON.stringify(wanted.rules);

/** Parts a plan into the results at hand and the needs that remain.
 * @param {Plan} plan @param {Store} store */
export function lookUp(plan, store) {
  /** @type {Lookup} */
  const { data, missing } = { data: {}, missing: [] };
  for (const [name, wanted] of Object.entries(plan)) {
    if (!wanted) continue;
    if (store[name] && covers(store[name], wanted)) data[name] = store[name].value;
    else missing.push([name, wanted]);
  }
  return { data, missing };
}

/** Without what was computed under rules of this name. @param {Store} store @param {string} name */
export const forgetting = (store, name) =>
  Object.fromEntries(Object.entries(store).filter(([, { need }]) => need.rules.moves !== name));
