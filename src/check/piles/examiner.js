// How a function of several piles is examined.
import { message } from '../../text/speaker.js';
import { range } from '../cases.js';
import { gatherEvidence, hasLeftovers } from '../diagnosis.js';
import { FEWEST_ANSWERS } from '../ideas.js';
import { showPiles, writeCase } from '../input.js';
import { isAnswer, ranOut } from '../inquiry.js';
import { keyOfIdea } from '../report.js';
import { openingLists, planLists } from './cases.js';
import { distinct, Lists } from './lists.js';
import { simplestFailure } from './simplest.js';

/** @import { SeveralPiles } from '../exercises.js' */
/** @import { Inquiry } from '../inquiry.js' */
/** @import { Examiner } from '../judge.js' */

const EVIDENCE = { rounds: 5, longest: 4, largest: 12 };
/** For all the heavy lists together. A right search may need far more for one. */
const SECONDS_FOR_HEAVY = 1.5;

/** @param {number | string} key */
const pilesOfKey = (key) => `${key}`.split(' ').map(Number);

/** Small lists of which half lose, to tell one idea from another. @param {Lists} lists */
function tellingLists(lists) {
  const largest = Math.min(EVIDENCE.largest, lists.limit);
  /** @param {number[]} piles */
  const accepts = (piles) => Math.max(...piles) <= largest;
  const easy = lists.easy().filter(accepts);
  const kinds = [true, false].flatMap((wins) =>
    range(1, 3).map((length) =>
      easy.filter((piles) => piles.length === length && lists.truth.isWinning(piles) === wins),
    ),
  );
  return range(0, EVIDENCE.rounds - 1).flatMap((round) => [
    ...kinds.flatMap((kind) => {
      const at = Math.floor((kind.length * round) / EVIDENCE.rounds);
      return kind.slice(at, at + 1);
    }),
    ...[0, 1].flatMap((target) => lists.drawn(EVIDENCE.longest, target, { largest, accepts })),
  ]);
}

/** Only a wrong answer or a crash counts here. @param {Inquiry} inquiry @param {number[][]} heavy */
async function heavyFailure(inquiry, heavy) {
  let left = SECONDS_FOR_HEAVY;
  for await (const asked of inquiry.ask(heavy, () => SECONDS_FOR_HEAVY)) {
    if (!asked.isRight) return ranOut(asked.reply) ? undefined : asked;
    left -= asked.reply.seconds;
    if (left < 0) return;
  }
}

/** @param {Inquiry} inquiry @param {SeveralPiles} exercise @returns {Examiner<number[]>} */
export function pilesExaminer(inquiry, exercise) {
  const { truth, asking, passed, answers } = inquiry;
  const lists = new Lists(exercise, truth);

  async function ideaBehind() {
    const more = distinct(tellingLists(lists)).filter((piles) => !answers.has(writeCase(piles)));
    await gatherEvidence(inquiry, more);
    const given = [...answers].map(([key, answer]) => ({ piles: pilesOfKey(key), answer }));
    if (given.length < FEWEST_ANSWERS) return;
    if (given.every(({ piles, answer }) => truth.isWinning(piles) === answer)) return;
    const ideas = exercise.ideas(lists);
    return ideas.find(([, idea]) =>
      given.every(({ piles, answer }) => idea(piles) === answer),
    )?.[0];
  }

  return {
    async examine() {
      const opening = openingLists(exercise, lists, asking);
      const early = await inquiry.firstFailure(opening);
      if (early) return early;
      const { required, spare, heavy, mistakes } = planLists(exercise, lists, opening);
      const unasked = spare.filter((piles) => !passed.has(writeCase(piles)));
      const late =
        (await inquiry.firstFailure(required, unasked)) ?? (await heavyFailure(inquiry, heavy));
      if (!late?.n || ranOut(late.reply)) return late;
      const piles = /** @type {number[]} */ (late.n);
      const fitting = mistakes.filter(
        ({ answer }) => !isAnswer(late.reply) || answer(piles) !== truth.isWinning(piles),
      );
      const suspects = fitting.flatMap(({ firstWrong }) => firstWrong ?? []);
      return simplestFailure(inquiry, lists, late, suspects);
    },
    scope() {
      const { mostPiles, limit } = exercise;
      const losing = [...passed].filter((key) => !answers.get(key)).length;
      return message('piles.asked', { mostPiles, limit, losing });
    },
    scopeBelow: () => (passed.size ? message('piles.simplest', { count: passed.size }) : undefined),
    async diagnose(piles) {
      const diagnosis =
        (await ideaBehind()) ?? ((await hasLeftovers(inquiry, piles)) ? 'leftovers' : undefined);
      if (!diagnosis) return {};
      return {
        diagnosis,
        advice: message(keyOfIdea(diagnosis, 'pilesIdea'), { n: showPiles(piles) }),
      };
    },
  };
}
