// What an exercise's folder exports. Its shape asks for a few more fields: see the shape's index.js.

/** @import { Rules } from '../../lib/rules.js' */
/** @import { Message, Words } from '../../text/speaker.js' */
/** @import { CaseResult, CaseRunner } from '../asking/case-runner.js' */
/** @import { Idea } from '../asking/diagnosis.js' */
/** @import { Mode } from '../languages/language.js' */
/** @import { Cause, Failed } from '../report/report.js' */
/** @import { Case, Shape } from '../shapes/shape.js' */

/**
 * @typedef {object} Exercise
 * @property {string} id Its name in links, flags and drafts, and that of its section of words.
 * @property {Words[string]} words With its `title`.
 * @property {number} [leetCode] The number of the problem there.
 * @property {string} functionName
 * @property {Shape} shape
 * @property {Rules} rules
 * @property {boolean} [takesRules] Whether a teacher may set it with other rules: see cousins.js.
 * @property {number} limit The largest n, or the largest pile.
 * @property {Case[]} examples
 * @property {() => any} truth Works out the right answers, as its shape reads them.
 * @property {(exercise: any, truth: any, mode: Mode) => Plan} plan Chooses the large cases.
 * @property {Idea[]} ideas What a wrong answer is compared with, likeliest first.
 * @property {Idea[]} [ideasOfOtherMoves] Those for a teacher's moves, if `ideas` speak of squares.
 *
 * @property {(input: any) => boolean} [mayBeSlowAt] Where a right solution may run out of time.
 * @property {(runner: CaseRunner, size: number) => Promise<CaseResult | undefined>} [approach]
 *   Works up to a size at which unsuitable code could harm the machine, and gives any failure.
 * @property {(failed: Failed) => Cause | undefined} [causeOf] Explains a failure in its own terms.
 * @property {(input: any) => Message | undefined} [adviceAt] For a wrong answer that no idea explains.
 * @property {string} [whenSlow] The key of the advice for code that has a cache and is still slow.
 * @property {string[]} [patternAdvice] The keys of the advice that says to look at the small cases.
 */

/**
 * @template [Input=any] @template [Mistake=any]
 * @typedef {object} Plan
 * @property {Input[]} large The last group, with one of the costliest cases at its end.
 * @property {(isThorough: boolean) => Input[]} extra For quick code, and for a thorough check.
 * @property {Mistake[]} mistakes The wrong solutions that the large cases expose.
 */

export {};
