// A shape is what an exercise's function takes and gives. Only a shape knows about piles.

/** @import { Fact, Facts, Message, Words } from '../../text/speaker.js' */
/** @import { AskedCase, CaseRunner } from '../asking/case-runner.js' */
/** @import { Idea } from '../asking/diagnosis.js' */
/** @import { Reply } from '../asking/inbox.js' */
/** @import { Plan } from '../exercises/exercise.js' */
/** @import { Mode, Parameter, Returns } from '../languages/language.js' */

/** @typedef {number | number[]} Case */
/** @typedef {boolean | number} Answer Whether Alice wins, or how many stones to take. */

/**
 * @typedef {object} Answers The part of a shape that knows what an answer is.
 * @property {Returns} returns
 * @property {(reply: Reply) => { reply: Reply, answer?: Answer }} read The answer in a reply, and
 *   the reply as it is to be reported.
 * @property {(truth: any, input: any) => Answer} expectedAt One right answer.
 * @property {(game: { exercise: any, truth: any }, input: any, answer: any) => boolean} isRight
 */

/**
 * @template [Input=any] @template [Truth=any]
 * @typedef {Answers & Questions<Input, Truth>} Shape
 */

/**
 * @template [Input=any] @template [Truth=any]
 * @typedef {object} Questions The rest of a shape: its cases, and what is said of them.
 * @property {string} id Also the name of its section of words.
 * @property {Words[string]} words With its `question`, and advice for `missing`, `uncallable`,
 *   `silent` and `bounds`.
 * @property {Parameter} parameter
 * @property {string[]} otherNames Names that the function may have in place of the exercise's.
 *
 * @property {(exercise: any, text: string) => Input} parse Reads a case as people type it.
 * @property {(input: Input) => Fact} show
 * @property {(input: Input) => string} programInput What a whole program reads.
 * @property {(input: Input) => number} sizeOf The n, or the largest pile.
 * @property {(size: number) => Input} caseOfSize
 *
 * @property {(exercise: any) => number} countCases How many different cases there are.
 * @property {(exercise: any, truth: Truth, mode: Mode) => [Input[], Input[]]} opening The small
 *   group, which brute force passes and a constant fails, and the medium group.
 * @property {(input: Input, hasSlowed: boolean) => boolean} canBeSlow Whether brute force could
 *   explain a timeout here. `hasSlowed` says that the cases before it took longer and longer.
 * @property {(runner: CaseRunner, failure: AskedCase, plan?: Plan) => Promise<AskedCase>} simplify
 *   Looks for a failing case that is easier to work out by hand.
 * @property {(runner: CaseRunner, input: Input) => boolean | undefined} [isSmallest]
 * @property {(runner: CaseRunner, input: Input) => Promise<Idea | undefined>} ideaBehind
 *
 * @property {(exercise: any) => { rules: Message, goal: Message }} statementOf
 * @property {(truth: Truth, input: Input) => Message} remarkOn What is said of an example.
 * @property {(truth: Truth, input: Input, answer?: Answer) => Message} reasonFor Why the right
 *   answer is right, or what comes of the code's own.
 * @property {(truth: Truth, input: Input) => Facts} factsOf What an idea's words may name.
 * @property {(input: Input) => Record<string, string>} figureOf The attributes of the figure that
 *   explains a case.
 * @property {(input: Input | undefined, asked: Input[]) => Input[]} [gridAround] The cases whose
 *   answers Practice draws beside a failure, or with no input the smallest ones.
 * @property {(truth: Truth, size: number) => { wins: boolean, mark: number }} truthOfPile What Watch
 *   draws beneath the cell that a learner's table has for a pile.
 * @property {boolean} marksNimValues Whether that mark is a nim value, and not the size itself.
 * @property {(input: Input, sizes: number[], length: number) => Input | undefined} caseInKey The case
 *   that a key of that table stands for, if that is plain. The key has `length` parts, with `sizes`
 *   among them.
 */

export {};
