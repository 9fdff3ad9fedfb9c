// What a language's folder holds:
//   index.js        its Language, which is true wherever it runs
//   command.js      its CommandAdapter (hosts/command/index.js), for the command line
//   page/index.js   its PageAdapter (hosts/page/index.js), if it runs in a browser
//   page/build.js   what it adds to the site, if anything (src/build/practice.js)

/** @import { Message, Words } from '../../text/speaker.js' */
/** @import { Reply } from '../asking/inbox.js' */
/** @import { Exercise } from '../exercises/exercise.js' */
/** @import { Cause } from '../report/report.js' */
/** @import { Outline } from '../source/outline.js' */

/**
 * @typedef {object} Language
 * @property {string} id The name of its folder, of its section of words, and in links and drafts.
 * @property {string} name
 * @property {string[]} extensions The usual one first.
 * @property {boolean} runsInPage
 * @property {string[]} inputNames Code that has one of these names may be a whole program.
 * @property {boolean} [takesAnyClass] Whether the function may be in a class other than Solution.
 * @property {Record<string, RegExp>} [unsupplied] The libraries that the judge has and the checker
 *   lacks, each with the errors that its absence gives.
 * @property {(code: Submission, reply: Reply, size: number) => Cause | undefined} [causeOf] Explains a
 *   failure at an n, or a largest pile, of that size.
 * @property {(size: number) => number} [slowdownAt] How many times the default time a case is allowed.
 * @property {Words[string]} [words]
 *
 * @typedef {{ name: string, type: 'number' | 'list' }} Parameter A list is of whole numbers.
 * @typedef {'boolean' | 'number'} Returns A number is whole.
 *
 * @typedef {object} Code A program after `--` has an empty source, and neither of the others.
 * @property {string} source Its lines end in \n.
 * @property {Language} [language]
 * @property {Outline} [outline]
 *
 * @typedef {Required<Code> & { functionName: string, parameter: Parameter }} Submission
 * @typedef {Code & { functionName: string, executable: Executable }} Solution
 *
 * @typedef {'function' | 'program'} Mode One process serves many calls of a function, and a whole
 *   program starts afresh for each case.
 *
 * @typedef {object} Run It replies once as it loads, and then once for each case.
 * @property {(seconds: number) => Promise<Reply>} next
 * @property {() => void} stop
 *
 * @typedef {object} Executable A solution that is ready to be started, as often as need be.
 * @property {Mode[]} modes
 * @property {(cases: string[], mode: Mode) => Promise<Run>} start A function's case is its numbers
 *   with spaces between. A program's is all of its input.
 * @property {(failure: Reply, mode: Mode) => Promise<Executable | undefined>} [adapt] Another way to
 *   run the code, if this way may have caused the failure. The check then starts again, and reports
 *   only what still fails.
 * @property {(exercise: Exercise, mode: Mode) => Promise<Message[]>} [notes] What applies to this
 *   code though it is right.
 */

/** A run that failed before it began.
 * @param {import('../asking/inbox.js').HarnessMessage} told @returns {Run} */
export const failedRun = (told) => ({
  next: async () => ({ ...told, output: '', seconds: 0 }),
  stop() {},
});
