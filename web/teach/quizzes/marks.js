// Marks each hand-in against the quiz that she set. Of a link, only its answers are believed.
import { COMMON } from '../../../src/figure/attributes/common.js';
import { attributes as QUIZ } from '../../../src/figure/modes/quiz/attributes.js';
import { faultOf, mark } from '../../../src/figure/modes/quiz/marking.js';
import { InputError } from '../../../src/text/input-error.js';
import { message } from '../../../src/text/speaker.js';

/** @import { Kind } from '../../../src/figure/attributes/kinds.js' */
/** @import { Entry } from '../../../src/figure/modes/quiz/attributes.js' */
/** @import { Outcomes } from '../../../src/lib/outcomes.js' */
/** @import { Work } from '../../../src/lib/slices.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { QuizWork } from '../work.js' */
/** @import { HandIn } from './hand-ins.js' */

/**
 * @typedef {object} Marking
 * @property {boolean[]} [results] Whether each answer is right. Without them there is no score.
 * @property {Message[]} notes
 * @typedef {HandIn & Marking} Mark
 */

/** @param {boolean[]} results */
export const scoreOf = (results) => results.filter(Boolean).length;

/** @param {URL} link @param {QuizWork} quiz @returns {Entry[] | Message} The answers, or why they do not count. */
function entriesIn({ searchParams }, quiz) {
  /** @template Value @param {string} name @param {Kind<Value>} kind */
  function read(name, kind) {
    const text = searchParams.get(name);
    return text === null ? kind.fallback : kind.read(text, name);
  }
  try {
    if (`${read('positions', QUIZ.positions)}` !== `${quiz.positions}`)
      return message('marks.otherPiles', { piles: searchParams.get('positions') ?? '' });
    const isSameGame =
      `${read('moves', COMMON.moves)}` === `${quiz.moves}` &&
      read('misere', COMMON.misere) === quiz.misere;
    if (!isSameGame) return message('marks.otherRules');
    const entries = read('answers', QUIZ.answers) ?? [];
    if (entries.length > quiz.positions.length) return message('marks.tooMany');
    return entries.length ? entries : message('marks.noAnswers');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return message('marks.damaged', { why: error.said });
  }
}

/** A class gives few different answers, and a large pile has many moves, so each is judged once.
 * @param {Outcomes} table */
function judgeWith(table) {
  /** @type {Map<string, Message | boolean>} */
  const verdicts = new Map();
  /** @param {number} pile @param {Entry} entry @returns {Work<Message | boolean>} */
  return function* (pile, entry) {
    const key = `${pile} ${entry}`;
    if (verdicts.has(key)) return verdicts.get(key) ?? false;
    const verdict = faultOf(table, pile, entry) ?? mark(table, pile, entry).correct;
    verdicts.set(key, verdict);
    yield;
    return verdict;
  };
}

/** @param {HandIn} handIn @param {QuizWork} quiz @param {ReturnType<typeof judgeWith>} judge
 * @returns {Work<Marking>} */
function* markingOne({ link, name, text }, quiz, judge) {
  if (!link) return { notes: [message(name ? 'marks.noLink' : 'marks.noLinkIn', { text })] };
  const entries = entriesIn(link, quiz);
  if (!Array.isArray(entries)) return { notes: [entries] };
  const results = [];
  for (const [at, entry] of entries.entries()) {
    const verdict = yield* judge(quiz.positions[at], entry);
    if (typeof verdict !== 'boolean')
      return { notes: [message('marks.illegal', { number: at + 1, why: verdict })] };
    results.push(verdict);
  }
  const facts = { answered: results.length, total: quiz.positions.length };
  return {
    results,
    notes: facts.answered < facts.total ? [message('marks.unfinished', facts)] : [],
  };
}

/** Only the teacher can say which of a learner's links counts, so each of them is flagged.
 * @param {Mark[]} marks @returns {Mark[]} */
function withRepeatsFlagged(marks) {
  /** @param {Mark} each */
  const keyOf = ({ name, link }) => (link ? name.normalize('NFKC').toLowerCase() : '');
  const counts = new Map();
  for (const key of marks.map(keyOf)) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return marks.map((each) => {
    const count = counts.get(keyOf(each));
    return count > 1
      ? { ...each, notes: [message('marks.repeated', { count }), ...each.notes] }
      : each;
  });
}

/** @param {HandIn[]} handIns @param {QuizWork} quiz @param {Outcomes} table @returns {Work<Mark[]>} */
export function* marking(handIns, quiz, table) {
  const judge = judgeWith(table);
  const marks = [];
  for (const handIn of handIns) {
    marks.push({ ...handIn, ...(yield* markingOne(handIn, quiz, judge)) });
    yield marks.length / handIns.length;
  }
  return withRepeatsFlagged(marks);
}

/** The questions that someone got wrong, worst first. @param {Mark[]} marks @param {QuizWork} quiz */
export const hardestOf = (marks, { positions }) =>
  positions
    .map((pile, at) => {
      const given = marks.flatMap(({ results }) => results?.[at] ?? []);
      return { pile, answered: given.length, wrong: given.length - scoreOf(given) };
    })
    .filter(({ wrong }) => wrong)
    .sort((a, b) => b.wrong / b.answered - a.wrong / a.answered);
