// The work that is set: the form as she typed it, and what that means.
import { COMMON } from '../../src/figure/attributes/common.js';
import { oneOf, onOrOff } from '../../src/figure/attributes/kinds.js';
import { tooLarge } from '../../src/figure/attributes/problems.js';
import { attributes as QUIZ } from '../../src/figure/modes/quiz/attributes.js';
import { FAMILIES } from '../../src/lib/rules.js';
import { InputError } from '../../src/text/input-error.js';
import { parseMoves } from '../../src/text/moves.js';
import { COURSE, DEFAULT_TASK, taskFor } from '../practice/course.js';

/** @import { Rules } from '../../src/lib/rules.js' */
/** @import { Message } from '../../src/text/speaker.js' */

/**
 * @typedef {typeof FIRST_FORM} Form
 * @typedef {Partial<Record<keyof Form, Message>>} Faults
 * @typedef {Rules & { kind: 'quiz', positions: number[], players: string[] | null,
 *   hidesAnswers: boolean }} QuizWork
 * @typedef {Rules & { kind: 'program', exercise: string }} ProgramWork An exercise that takes no
 *   rules has the default ones here, and is judged by its own.
 * @typedef {QuizWork | ProgramWork} Work
 */

export const KINDS = ['quiz', 'program'];
export const MOVES = [...FAMILIES, 'list'];

/** Every field is text, so that what is half-typed or refused is kept like the rest. */
export const FIRST_FORM = {
  kind: 'quiz',
  piles: '7, 8, 12, 17, 25',
  exercise: DEFAULT_TASK.id,
  moves: 'squares',
  list: '1, 3, 4',
  misere: 'false',
  players: '',
  hide: 'true',
};

/** The address always has the kind and the piles, so that a bookmark stands by itself.
 * @param {Form} form */
export const queryOf = (form) =>
  `${new URLSearchParams(
    Object.entries(form).filter(
      ([name, text]) => ['kind', 'piles'].includes(name) || text !== Reflect.get(FIRST_FORM, name),
    ),
  )}`;

/** @param {string} query @returns {Form | undefined} None if the query has no field of the form. */
export function formIn(query) {
  const given = [...new URLSearchParams(query)].filter(([name]) => Object.hasOwn(FIRST_FORM, name));
  return given.length ? { ...FIRST_FORM, ...Object.fromEntries(given) } : undefined;
}

/** Whether the form has fields for the rules. @param {Form} form */
export const hasRules = ({ kind, exercise }) =>
  kind !== 'program' || Boolean(COURSE[exercise]?.exercise?.takesRules);

/** There is no work while any field that is shown has a fault.
 * @param {Form} form @returns {{ work?: Work, faults: Faults }} */
export function readForm(form) {
  /** @type {Faults} */
  const faults = {};
  /** @template Value @param {keyof Form} name @param {(text: string, name: string) => Value} parse */
  function read(name, parse) {
    try {
      return parse(form[name], name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults[name] = error.said;
    }
  }
  const isSound = () => !Object.keys(faults).length;

  const kind = read('kind', oneOf(KINDS));
  const family = hasRules(form) ? read('moves', oneOf(MOVES)) : FIRST_FORM.moves;
  const rules = /** @type {Rules} */ ({
    moves: family === 'list' ? read('list', parseMoves) : family,
    misere: hasRules(form) && read('misere', onOrOff.read),
  });
  if (kind === 'program') {
    const exercise = `${read('exercise', oneOf(Object.keys(COURSE)))}`;
    return { faults, work: isSound() ? { kind, exercise, ...rules } : undefined };
  }

  const positions = read('piles', QUIZ.positions.read) ?? [];
  const excess = isSound() && tooLarge('piles', Math.max(...positions), rules);
  if (excess) faults.piles = excess.said;
  const players = (form.players.trim() && read('players', COMMON.players.read)) || null;
  const hidesAnswers = Boolean(read('hide', onOrOff.read));
  if (!isSound()) return { faults };
  return { faults, work: { kind: 'quiz', positions, players, hidesAnswers, ...rules } };
}

/** The exercise as Practice sets it. @param {ProgramWork} work */
export const taskOf = ({ exercise, moves, misere }) => taskFor({ moves, misere }, COURSE[exercise]);
