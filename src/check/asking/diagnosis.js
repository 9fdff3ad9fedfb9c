// Tells which known mistake lies behind a wrong answer. It compares answers, and reads no source.

/** @import { Case } from '../shapes/shape.js' */
/** @import { CaseRunner } from './case-runner.js' */

/**
 * A wrong idea that learners have.
 * @template [Answer=any]
 * @typedef {object} Idea
 * @property {string} name The `diagnosis` of the JSON.
 * @property {string} [id] The name of its words, if an idea of the same name has other words.
 * @property {string} says What the learner is told, in English.
 * @property {Answer[]} answers The forms that it takes, each as the answers that it gives.
 */

/** Fewer answers could match an idea by chance. */
export const FEWEST_ANSWERS = 10;
/** After a wrong answer more are gathered, for as long as they come quickly. */
const SECONDS_TO_GATHER = 3;

/** @type {Idea} */
export const LEFTOVERS = {
  name: 'leftovers',
  says: 'Asked about {n} alone, your code is right. Look for **something left over from an earlier case** in a global or static variable. The judge keeps those between cases too.',
  answers: [],
};

/** Asks the cases that are new, and gives all the answers so far.
 * @param {CaseRunner} runner @param {Case[]} cases */
export async function gatherAnswers(runner, cases) {
  const until = runner.seconds + SECONDS_TO_GATHER;
  const unasked = cases.filter((input) => !runner.resultOf(input));
  for await (const { answer } of runner.ask(unasked, () => SECONDS_TO_GATHER)) {
    const hasEnough = runner.seconds > until && runner.results.length >= FEWEST_ANSWERS;
    if (answer === undefined || hasEnough) break;
  }
  return runner.results.flatMap(({ input, answer }) =>
    answer === undefined ? [] : { input, answer },
  );
}

/** @param {CaseRunner} runner @param {Case} input A case that the code answered wrongly. */
export async function diagnose(runner, input) {
  const idea = await runner.exercise.shape.ideaBehind(runner, input);
  if (idea || runner.mode === 'program') return idea;
  return (await runner.offTheRecord().askOne(input)).isRight ? LEFTOVERS : undefined;
}
