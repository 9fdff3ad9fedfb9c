// Runs a learner's script inside a function, as Node does. The command line and the page both use it.

/** @import { HarnessMessage } from '../../asking/inbox.js' */
/** @import { Parameter } from '../language.js' */

export const FILE_NAME = 'solution.js';
const SOURCE_URL = `\n//# sourceURL=${FILE_NAME}`;

/** Thrown where code turns out to be a program, or ends as one. Its function can still be called. */
export class EndOfScript extends Error {}

/**
 * @typedef {object} Host
 * @property {(code: string) => Function} evaluate
 * @property {(error: unknown) => number | undefined} lineOfSyntaxError
 * @property {(name: string) => unknown} require
 * @property {string} url The script's `import.meta.url`.
 * @property {(error: unknown) => HarnessMessage} failure
 */

/** `typeof` throws for a constant that the script did not reach. @param {string} name */
const finderOf = (name) =>
  `() => { try {
    if (typeof Solution === 'function' && '${name}' in new Solution())
      return (n) => new Solution().${name}(n);
    if (typeof ${name} === 'function') return ${name};
  } catch {} }`.replaceAll('\n', '');

/** @param {Error} error */
export const lineOf = (error) => Number(error.stack?.match(/solution\.js:(\d+)/)?.[1]);

/** @param {unknown} error @returns {HarnessMessage} */
export function failure(error) {
  // Firefox throws this one as a bare string.
  if (error === 'out of memory') return { kind: 'memory' };
  if (!(error instanceof Error)) return { kind: 'exception', text: show(error) };
  const line = lineOf(error);
  if (error instanceof EndOfScript) return { kind: 'exit', line };
  if (/call stack size|too much recursion/i.test(error.message)) return { kind: 'stack', line };
  if (
    /out of memory|allocation (failed|size)|maximum size|Invalid string length/i.test(error.message)
  )
    return { kind: 'memory', line };
  return { kind: 'exception', text: `${error}`, line };
}

/** A value as a console would show it, roughly. @param {unknown} value */
export function show(value) {
  if (typeof value !== 'string' && typeof value !== 'object') return String(value);
  if (value instanceof Promise) return 'a Promise';
  try {
    const isList = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
    return JSON.stringify(isList ? [.../** @type {Iterable<unknown>} */ (value)] : value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** A bracket that is missing, or one too many, shows only in the wrapper, so the code is read
 * again without it. @param {string} script @param {Host} host @param {unknown} wrapped
 * @returns {HarnessMessage} */
function syntaxFailure(script, { evaluate, lineOfSyntaxError }, wrapped) {
  let error = wrapped;
  try {
    evaluate(`throw 0;${script}${SOURCE_URL}`);
  } catch (alone) {
    // Only the wrapper allows these two.
    if (alone && !/await|return/.test(`${alone}`)) error = alone;
  }
  return { kind: 'syntax', text: `${error}`, line: lineOfSyntaxError(error) };
}

/** Whether it opens with "use strict", under which `with` is an error.
 * @param {string} script @param {Host} host */
function isStrict(script, { evaluate }) {
  try {
    evaluate(`(async () => {${script}\n;with (0);})`);
    return false;
  } catch {
    return true;
  }
}

/**
 * Runs the top level of the code.
 * @param {{ source: string, functionName: string }} code @param {Host} host @param {boolean} isMain
 * @returns {Promise<{ told: HarnessMessage, found?: Function, end?: EndOfScript }>}
 */
export async function load({ source, functionName }, host, isMain) {
  const { evaluate, require, url } = host;
  const body = source.startsWith('#!') ? `//${source}` : source;
  const prologue = `${isStrict(body, host) ? '"use strict";' : ''}$expose(${finderOf(functionName)});`;
  let script;
  try {
    // Alone first, so that an error in sloppy code is not hidden by one that only strict code has.
    evaluate(`(async () => {${body}\n})${SOURCE_URL}`);
    script = evaluate(
      `(function ($expose, require, module, exports) { return (async () => {${prologue}${body}\n})() })${SOURCE_URL}`,
    );
  } catch (error) {
    return { told: syntaxFailure(body, host, error) };
  }
  /** @type {{ exports: any, meta: object }} */
  const module = { exports: {}, meta: { url, main: isMain } };
  let end;
  let find = () => undefined;
  try {
    /** @param {typeof find} finder */
    const expose = (finder) => {
      find = finder;
    };
    const requireAs = Object.assign(require.bind(null), { main: isMain ? module : undefined });
    await script(expose, requireAs, module, module.exports);
  } catch (error) {
    // The learner's own tests come after the function, which can still be judged.
    const isTest = error instanceof Error && error.name === 'AssertionError' && !isMain;
    if (error instanceof EndOfScript) end = error;
    else if (!isTest) return { told: host.failure(error) };
  }
  const { exports } = module;
  const only = exports?.default ?? exports;
  const isUnnamed = ['', 'default'].includes(only?.name);
  const found = find() ?? only?.[functionName] ?? exports?.[functionName] ?? (isUnnamed && only);
  return typeof found === 'function'
    ? { told: { kind: 'ready' }, found, end }
    : { told: { kind: 'missing' }, end };
}

/** @param {Function} found @param {Parameter['type']} type @param {string} input
 * @param {Host['failure']} explain @returns {HarnessMessage} */
export function ask(found, type, input, explain = failure) {
  try {
    const given = type === 'list' ? input.split(' ').map(Number) : Number(input);
    const start = performance.now();
    const answer = found(given);
    const seconds = (performance.now() - start) / 1000;
    const isWhole = Number.isInteger(answer) || typeof answer === 'bigint';
    const kind =
      typeof answer === 'boolean'
        ? /** @type {const} */ (`${answer}`)
        : isWhole
          ? 'number'
          : 'value';
    return { kind, text: show(answer).slice(0, 80), seconds };
  } catch (error) {
    return explain(error);
  }
}
