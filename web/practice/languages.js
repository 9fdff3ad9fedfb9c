// The languages of the editor.
import { cpp } from '@codemirror/lang-cpp';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { DEFAULT_SECONDS } from '../../src/check/judge.js';
import { compiled } from './clang/index.js';
import { startJavaScript } from './javascript.js';
import { startPython } from './python.js';

/** @import { Exercise } from '../../src/check/exercises.js' */
/** @import { Case } from '../../src/check/input.js' */
/** @import { RunMode, Run } from '../../src/check/judge.js' */
/** @import { Message } from '../../src/text/speaker.js' */

/**
 * @typedef {object} Job
 * @property {string} source
 * @property {string} functionName
 * @property {boolean} takesPiles
 * @property {Case[]} cases
 * @property {RunMode} mode
 * @property {AbortSignal} signal
 * @property {import('./watch/record.js').Watcher} [watch] Python records the run for it.
 * @property {(bytes: number, total?: number) => void} onLoading
 * @property {() => void} onCompiling
 *
 * @typedef {object} Language
 * @property {string} name
 * @property {() => import('@codemirror/language').LanguageSupport} syntax
 * @property {(exercise: Exercise, comment: string) => string} starter
 * @property {number} megabytes Of its first download.
 * @property {string} [folder] Where on the site that is.
 * @property {RunMode[]} modes
 * @property {(n: number) => number} secondsFor The time allowed for a case.
 * @property {number} [spareScale] That of its exam.
 * @property {(job: Job) => Promise<Run>} start
 * @property {(job: Omit<Job, 'cases' | 'mode'>) => Promise<Message[]>} [notes] What to add to a
 *   verdict of right.
 */

/** @param {Exercise} exercise @param {string} one The parameter for one pile. @param {string} piles */
const heading = ({ functionName, mostPiles }, one, piles) =>
  `${functionName}(${mostPiles ? piles : one})`;

/** What C and C++ have in common. */
const CLANG = {
  syntax: cpp,
  megabytes: 27,
  folder: 'clang',
  modes: /** @type {RunMode[]} */ (['function', 'program']),
  secondsFor: () => DEFAULT_SECONDS,
};

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    name: 'Python',
    syntax: python,
    megabytes: 14,
    folder: 'python',
    starter: (exercise, comment) =>
      `class Solution:\n    def ${heading(exercise, 'self, n: int', 'self, piles: List[int]')} -> bool:\n        # ${comment}\n        return False\n`,
    modes: ['function', 'program', 'plain'],
    // Python is slower as WebAssembly, and slower again on a phone. Only large cases show it.
    secondsFor: (n) => (n > 10_000 ? 4 : 1) * DEFAULT_SECONDS,
    start: startPython,
  },
  javascript: {
    name: 'JavaScript',
    syntax: javascript,
    megabytes: 0,
    starter: ({ functionName, mostPiles }, comment) =>
      `var ${functionName} = function (${mostPiles ? 'piles' : 'n'}) {\n    // ${comment}\n    return false;\n};\n`,
    modes: ['function'],
    secondsFor: () => DEFAULT_SECONDS,
    start: startJavaScript,
  },
  c: {
    name: 'C',
    starter: (exercise, comment) =>
      `bool ${heading(exercise, 'int n', 'int* piles, int pilesSize')} {\n    // ${comment}\n    return false;\n}\n`,
    ...CLANG,
    // For a verdict in two seconds. C still answers more cases than Python does.
    spareScale: 0.5,
    ...compiled('c'),
  },
  cpp: {
    name: 'C++',
    starter: (exercise, comment) =>
      `class Solution {\npublic:\n    bool ${heading(exercise, 'int n', 'vector<int>& piles')} {\n        // ${comment}\n        return false;\n    }\n};\n`,
    ...CLANG,
    ...compiled('c++'),
  },
};
