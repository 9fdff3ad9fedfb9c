// All that the Practice page knows, and what follows from it.
import { writeCase } from '../../../src/check/asking/case-runner.js';
import { COURSE } from '../course.js';
import { BLANK, draftName } from '../drafts/draft.js';

/** @import { PageLanguage } from '../../../src/check/hosts/page/index.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Place } from '../address.js' */
/** @import { Draft } from '../drafts/draft.js' */
/** @import { Match } from '../match/match.js' */
/** @import { Recording } from '../watch/steps.js' */
/** @import { Verdict } from './verdict.js' */

/**
 * @typedef {'check' | 'thorough' | 'run' | 'watch'} Action
 * @typedef {{ action: Action, source: string, input?: Case }} Job
 * @typedef {{ headline?: Message, note?: Message, fraction?: number }} Progress
 * @typedef {{ headline: Message, note?: Message, detail: string, canRetry?: boolean }} Obstacle
 * @typedef {{ recording: Recording, at: number, table: number }} Watch
 * @typedef {{ hintsShown: number, isSolutionShown: boolean }} Help
 *
 * @typedef {object} Result It is always about the present place.
 * @property {'idle' | 'busy' | 'stopped' | 'interrupted' | 'unavailable' | 'done'} kind
 * @property {Job} [job]
 * @property {Progress} [progress]
 * @property {Obstacle} [obstacle]
 * @property {Verdict} [verdict]
 * @property {Watch} [watch]
 * @property {Match} [match] Against the code that was checked.
 *
 * @typedef {object} State
 * @property {Record<string, PageLanguage>} languages
 * @property {string} placeholder The comment in a starter.
 * @property {Place} place
 * @property {Record<string, Place['task']>} tasks The course, and any cousin that has been shown.
 * @property {Message[]} problems What is wrong with the address.
 * @property {Record<string, Draft>} drafts Those that this tab has opened, by name.
 * @property {Message} [notice] What has just happened to a draft or a file.
 * @property {string[]} passed The ids of tasks.
 * @property {Record<string, string>} fields The input for Run, by the id of its task.
 * @property {Message} [refusal] What is wrong with that input.
 * @property {Record<string, Help>} help What she has opened, by the id of its task.
 * @property {Result} result
 */

/** @type {Result} */
export const IDLE = { kind: 'idle' };
/** Watch draws each pile up to this. */
export const LARGEST_WATCHED = 50;

/** @param {State['languages']} languages @param {string} placeholder @param {Place} place @returns {State} */
export function initialState(languages, placeholder, place) {
  const tasks = { ...COURSE, [place.task.id]: place.task };
  const empty = { problems: [], drafts: {}, passed: [], fields: {}, help: {}, result: IDLE };
  return { languages, placeholder, place, tasks, ...empty };
}

/** @param {State} state */
export const languageOf = ({ languages, place }) => languages[place.language];

/** @param {State} state */
export const draftOf = ({ drafts, place }) => drafts[draftName(place)] ?? BLANK;

/** @param {State} state */
export function starterOf(state) {
  const { functionName, shape } = state.place.task.exercise;
  return languageOf(state).starter(functionName, shape.parameter, state.placeholder, shape.returns);
}

/** @param {State} state */
export const sourceOf = (state) => draftOf(state).text ?? starterOf(state);

/** @param {State} state */
export const fieldOf = ({ fields, place: { task } }) =>
  fields[task.id] ?? writeCase(task.exercise.examples.at(-1) ?? []);

/** @param {State} state @returns {Help} */
export const helpOf = ({ help, place }) =>
  help[place.task.id] ?? { hintsShown: 0, isSolutionShown: false };

/** @param {State} state */
export const runningJob = ({ result }) => (result.kind === 'busy' ? result.job : result.match?.job);

/** Whether the verdict is about other code than the editor holds. @param {State} state */
export const isStale = (state) =>
  state.result.kind === 'done' && state.result.job?.source !== sourceOf(state);

/** Whether a check has just been made of code that chooses moves. @param {State} state */
export const canPlay = (state) =>
  state.place.task.exercise.shape.returns === 'number' &&
  state.result.kind === 'done' &&
  state.result.job?.input === undefined &&
  !isStale(state);

/** @param {State} state @param {Case} input */
export const canWatch = (state, input) =>
  languageOf(state).canWatch && state.place.task.exercise.shape.sizeOf(input) <= LARGEST_WATCHED;
