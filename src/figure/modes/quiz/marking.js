// Marks a quiz's answers, and says why.
import { explain, replyTo } from '../../../game/explain.js';
import { message } from '../../../text/speaker.js';
import { badEntry } from '../../attributes/problems.js';
import { whyIllegal } from '../line.js';

/** @import { Outcomes } from '../../../lib/outcomes.js' */
/** @import { Problem } from '../../attributes/problems.js' */
/** @import { Answer } from '../../events.js' */
/** @import { Entry, Settings } from './attributes.js' */

/** The position of a question, if there is one. @param {Settings} settings @param {number} index */
export const askedAt = ({ positions, n }, index) => (positions ? positions.at(index) : n + index);

/** Why an entry is no answer at all, right or wrong.
 * @param {Outcomes} table @param {number | undefined} position @param {Entry} entry */
export function faultOf(table, position, entry) {
  if (position === undefined) return message('quiz.tooManyAnswers');
  if (entry === 'L') return;
  const moves = table.legalMoves(position);
  if (entry === 'W') return moves.length ? message('quiz.needsMove') : undefined;
  return moves.includes(entry) ? undefined : whyIllegal(position, entry);
}

/** @param {Outcomes} table @param {number} position @param {Entry} entry @returns {Answer} */
export function mark(table, position, entry) {
  const [winning, move] = [entry !== 'L', typeof entry === 'number' ? entry : null];
  const correct = move ? !table.isWinning(position - move) : table.isWinning(position) === winning;
  return { position, winning, move, correct };
}

/** Stops at the first entry that is no answer.
 * @param {Outcomes} table @param {Settings} settings @param {number} size The table's. */
export function markAll(table, settings, size) {
  const entries = settings.answers ?? [];
  /** @type {Answer[]} */
  const answers = [];
  /** @type {Problem[]} */
  const problems = [];
  for (const [at, entry] of entries.entries()) {
    const position = askedAt(settings, at) ?? Number.POSITIVE_INFINITY;
    const fault = faultOf(table, position <= size ? position : undefined, entry);
    if (fault) {
      problems.push(badEntry('answers', entries, at, fault));
      break;
    }
    answers.push(mark(table, position, entry));
  }
  return { answers, problems, entries: entries.slice(0, answers.length) };
}

/** The words that a reason shows in their piles' colours. */
export const OUTCOMES = { wins: message('legend.wins'), loses: message('legend.loses') };

/** @param {Outcomes} table @param {Answer} answer */
export function feedbackOn(table, { position: n, move, correct }) {
  const explanation = explain(table, n);
  const { players, kind } = explanation;
  const take = (correct && move) || explanation.move;
  const said = [message(correct ? 'quiz.right' : 'quiz.wrong', { n })];
  if (move && !correct) {
    const reply = replyTo(explanation.outcomeOf(move), players);
    said.push(message('quiz.refuted', { take: move, left: n - move, reply }));
  }
  const facts = { ...OUTCOMES, n, take: take ?? 0, left: n - (take ?? 0) };
  return { said, truth: message(`quiz.${kind}`, facts) };
}

const MOVES_NAMED = 4;

/** @param {boolean} winning @param {number[]} moves */
const inShort = (winning, moves) =>
  message(moves.length ? 'quiz.saysTake' : winning ? 'quiz.saysWins' : 'quiz.saysLoses', { moves });

/** What the reader said, with no word of whether it is right. @param {Answer} answer */
export const givenIn = ({ winning, move }) => inShort(winning, move ? [move] : []);

/** @param {Outcomes} table @param {Answer} answer */
export function besideTheRight(table, answer) {
  const { position: n, move, correct } = answer;
  const wins = table.legalMoves(n).filter((take) => !table.isWinning(n - take));
  const named = wins.filter((take, at) => take === move || at >= wins.length - MOVES_NAMED);
  return {
    n,
    mark: correct ? '✓' : '✗',
    given: givenIn(answer),
    right: inShort(table.isWinning(n), named),
  };
}
