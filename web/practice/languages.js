// The languages of the editor.
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { DEFAULT_SECONDS } from '../../src/check/judge.js';
import { startJavaScript } from './javascript.js';
import { startPython } from './python.js';

/** @import { RunMode, Run } from '../../src/check/judge.js' */

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {string} functionName
 * @property {number[]} cases
 * @property {RunMode} mode
 * @property {AbortSignal} signal
 * @property {import('./watch/record.js').Watcher} [watch] Python records the run for it.
 * @property {(bytes: number, total?: number) => void} onLoading
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {() => import('@codemirror/language').LanguageSupport} syntax
 * @property {(functionName: string, comment: string) => string} starter
 * @property {RunMode[]} modes
 * @property {(n: number) => number} secondsFor The time allowed for a case.
 * @property {(job: Job) => Promise<Run>} start
 */

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    name: 'Python',
    syntax: python,
    starter: (functionName, comment) =>
      `class Solution:\n    def ${functionName}(self, n: int) -> bool:\n        # ${comment}\n        return False\n`,
    modes: ['function', 'program', 'plain'],
    // Python is slower as WebAssembly, and slower again on a phone. Only large cases show it.
    secondsFor: (n) => (n > 10_000 ? 4 : 1) * DEFAULT_SECONDS,
    start: startPython,
  },
  javascript: {
    name: 'JavaScript',
    syntax: javascript,
    starter: (functionName, comment) =>
      `var ${functionName} = function (n) {\n    // ${comment}\n    return false;\n};\n`,
    modes: ['function'],
    secondsFor: () => DEFAULT_SECONDS,
    start: startJavaScript,
  },
};
