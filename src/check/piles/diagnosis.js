// Asks a few more lists, to tell which idea lies behind a wrong answer.
import { range } from '../cases.js';
import { gatherEvidence } from '../diagnosis.js';
import { FEWEST_ANSWERS } from '../ideas.js';
import { writeCase } from '../input.js';
import { distinct } from './lists.js';

/** @import { Inquiry } from '../inquiry.js' */
/** @import { PilesIdea } from './ideas.js' */
/** @import { Lists } from './lists.js' */

const EVIDENCE = { rounds: 4, longest: 5, largest: 10 };

/** Small lists of which half lose, and before them one for each two ideas that differ.
 * @param {Lists} lists @param {PilesIdea[]} ideas */
function tellingLists(lists, ideas) {
  const largest = Math.min(EVIDENCE.largest, lists.limit);
  /** @param {number[]} piles */
  const accepts = (piles) => Math.max(...piles) <= largest;
  const drawn = range(1, EVIDENCE.rounds).flatMap(() =>
    range(1, EVIDENCE.longest).flatMap((length) =>
      [0, 1].flatMap((target) => lists.drawn(length, target, { largest, accepts })),
    ),
  );
  const pool = [...lists.easy(), ...drawn];
  const answers = ideas.map(([, idea]) => pool.map(idea));
  const parting = answers.flatMap((one) =>
    answers.map((other) => pool.findIndex((_, at) => one[at] !== other[at])),
  );
  return distinct([...parting.filter((at) => at >= 0).map((at) => pool[at]), ...drawn]);
}

/** The name of the idea that gives all the code's answers, if there is one.
 * @param {Inquiry} inquiry @param {Lists} lists @param {PilesIdea[]} ideas */
export async function ideaBehind(inquiry, lists, ideas) {
  const { answers, truth } = inquiry;
  const more = tellingLists(lists, ideas).filter((piles) => !answers.has(writeCase(piles)));
  await gatherEvidence(inquiry, more);
  const given = [...answers].map(([key, answer]) => ({
    piles: key.split(' ').map(Number),
    answer,
  }));
  /** @param {PilesIdea[1]} idea */
  const fits = (idea) => given.every(({ piles, answer }) => idea(piles) === answer);
  if (given.length < FEWEST_ANSWERS || fits(truth.isWinning)) return;
  return ideas.find(([, idea]) => fits(idea))?.[0];
}
