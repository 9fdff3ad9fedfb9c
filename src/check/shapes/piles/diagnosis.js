// Asks a few more lists, to tell which idea lies behind a wrong answer.
import { FEWEST_ANSWERS, gatherAnswers } from '../../asking/diagnosis.js';
import { range } from '../../numbers.js';
import { distinct, Lists } from './lists.js';

/** @import { CaseRunner } from '../../asking/case-runner.js' */
/** @import { Answer, PilesIdea } from './ideas.js' */

const EVIDENCE = { rounds: 4, longest: 5, largest: 10 };

/** Small lists of which half lose, and before them one for each two ideas that differ.
 * @param {Lists} lists @param {Answer[]} forms */
function tellingLists(lists, forms) {
  const largest = Math.min(EVIDENCE.largest, lists.limit);
  /** @param {number[]} piles */
  const accepts = (piles) => Math.max(...piles) <= largest;
  const drawn = range(1, EVIDENCE.rounds).flatMap(() =>
    range(1, EVIDENCE.longest).flatMap((length) =>
      [0, 1].flatMap((target) => lists.drawn(length, target, { largest, accepts })),
    ),
  );
  const pool = [...lists.easy(), ...drawn];
  const answers = forms.map((answer) => pool.map((piles) => answer(piles, lists)));
  const parting = answers.flatMap((one) =>
    answers.map((other) => pool.findIndex((_, at) => one[at] !== other[at])),
  );
  return distinct([...parting.filter((at) => at >= 0).map((at) => pool[at]), ...drawn]);
}

/** The idea that gives all the code's answers, if there is one. @param {CaseRunner} runner */
export async function ideaBehind(runner) {
  const lists = new Lists(runner);
  /** @type {PilesIdea[]} */
  const ideas = runner.exercise.ideas;
  const forms = ideas.flatMap(({ answers }) => answers);
  const given = await gatherAnswers(runner, tellingLists(lists, forms));
  /** @param {Answer} form */
  const fits = (form) => given.every(({ input, answer }) => form([input].flat(), lists) === answer);
  if (given.length < FEWEST_ANSWERS || fits(runner.truth.isWinning)) return;
  return ideas.find(({ answers }) => answers.some(fits));
}
