// The page's address holds the exercise and the programming language, and never any code.
import { oneOf, onOrOff } from '../../src/figure/attributes/kinds.js';
import { isOriginalGame } from '../../src/game/rules.js';
import { InputError } from '../../src/text/input-error.js';
import { parseMoves } from '../../src/text/moves.js';
import { nameMeant } from '../../src/text/near-miss.js';
import { message } from '../../src/text/speaker.js';
import { COURSE, DEFAULT_TASK, taskFor } from './course.js';

/** @import { Message } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */

/** @typedef {{ task: Task, language: string }} Place */

const OURS = ['exercise', 'code', 'moves', 'misere'];
/** A sign-in adds a `code` of its own. */
const TOKEN = /^(?=.*\d)[\w./~-]{10,}$/;

/** Only the names that choose the game count: `code` is one letter from other people's `mode`.
 * @param {string} written */
const meantBy = (written) => nameMeant(written, ['exercise', 'moves', 'misere']);

/** Whether it was meant for this page, rightly written or not. @param {string} name @param {string} text */
const isOurs = (name, text) =>
  OURS.includes(name.toLowerCase()) ? !(name === 'code' && TOKEN.test(text)) : meantBy(name);

/**
 * What is bad is named among the problems, and is otherwise as if it were absent.
 * @param {string} search @param {string[]} languages
 */
export function readAddress(search, languages) {
  const given = new Map(
    [...new URLSearchParams(search)]
      .filter(([name, text]) => isOurs(name, text))
      .map(([name, text]) => [name.toLowerCase(), text]),
  );
  /** @type {Message[]} */
  const problems = [...given.keys()].flatMap((written) => {
    const name = meantBy(written);
    return name ? message('practice.misspelt', { written, name }) : [];
  });
  /** @template Value @param {string} name @param {(text: string, name: string) => Value} parse */
  function read(name, parse) {
    const text = given.get(name);
    try {
      return text === undefined ? undefined : parse(text, name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(message('practice.badAddress', { name, problem: error.said }));
    }
  }
  const named = COURSE[read('exercise', oneOf(Object.keys(COURSE))) ?? DEFAULT_TASK.id];
  const rules = {
    moves: read('moves', parseMoves) ?? DEFAULT_TASK.exercise.rules.moves,
    misere: read('misere', onOrOff.read) ?? false,
  };
  const { takesRules } = named.exercise;
  if (!takesRules && !isOriginalGame(rules))
    problems.push(message('practice.twoGames', { name: named.id }));
  // An address turns the pluses of C++ into spaces.
  const language = read('code', (text) => oneOf(languages)(text.replace(/(?<=^.)[+ ]{2}$/, 'pp')));
  return { task: takesRules ? taskFor(rules, named) : named, language, problems };
}

/** Other parameters stay as they are. @param {Place} place @param {string} href */
export function addressOf({ task, language }, href) {
  const url = new URL(href);
  const others = [...url.searchParams].filter(([name, text]) => !isOurs(name, text));
  // Last, so that a sign-in's `code` does not hide it.
  const ours = Object.entries({ ...task.address, code: language });
  url.search = `${new URLSearchParams([...others, ...ours])}`;
  return url.href;
}
