// How a function of several piles is examined.
import { message } from '../../text/speaker.js';
import { hasLeftovers } from '../diagnosis.js';
import { showPiles, writeCase } from '../input.js';
import { ranOut } from '../inquiry.js';
import { keyOfIdea } from '../report.js';
import { openingLists, planLists } from './cases.js';
import { ideaBehind } from './diagnosis.js';
import { Lists } from './lists.js';
import { simplestFailure } from './simplest.js';

/** @import { SeveralPiles } from '../exercises.js' */
/** @import { Inquiry } from '../inquiry.js' */
/** @import { Examiner } from '../judge.js' */

/** For all the heavy lists together. A right search may need far more for one. */
const SECONDS_FOR_HEAVY = 1.5;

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

  return {
    async examine() {
      const opening = openingLists(exercise, lists, asking);
      const early = await inquiry.firstFailure(opening);
      if (early) return simplestFailure(inquiry, lists, early, []);
      const { required, spare, heavy, mistakes } = planLists(exercise, lists, opening);
      const unasked = spare.filter((piles) => !passed.has(writeCase(piles)));
      const late =
        (await inquiry.firstFailure(required, unasked)) ?? (await heavyFailure(inquiry, heavy));
      return late && simplestFailure(inquiry, lists, late, mistakes);
    },
    scope() {
      const { mostPiles, limit } = exercise;
      const losing = [...passed].filter((key) => !answers.get(key)).length;
      return message('list.asked', { mostPiles, limit, losing });
    },
    scopeBelow: () => (passed.size ? message('list.simplest', { count: passed.size }) : undefined),
    async diagnose(piles) {
      const diagnosis =
        (await ideaBehind(inquiry, lists, exercise.ideas(lists))) ??
        ((await hasLeftovers(inquiry, piles)) ? 'leftovers' : undefined);
      if (!diagnosis) return {};
      return {
        diagnosis,
        advice: message(keyOfIdea(diagnosis, 'pilesIdea'), { n: showPiles(piles) }),
      };
    },
  };
}
