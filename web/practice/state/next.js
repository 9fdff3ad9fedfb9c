// The page's whole behaviour: a state and an event give the next state, and the effects wanted.
import { writeCase } from '../../../src/check/asking/case-runner.js';
import { InputError } from '../../../src/text/input-error.js';
import { message } from '../../../src/text/speaker.js';
import { draftName, replaced } from '../drafts/draft.js';
import { afterRun, atRest } from '../match/match.js';
import { nextMatch } from '../match/next.js';
import {
  canWatch,
  draftOf,
  fieldOf,
  helpOf,
  IDLE,
  isStale,
  LARGEST_WATCHED,
  runningJob,
  sourceOf,
  starterOf,
} from './state.js';

/** @import { Case } from '../../../src/check/shapes/shape.js' */
/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { Place } from '../address.js' */
/** @import { Draft } from '../drafts/draft.js' */
/** @import { Match } from '../match/match.js' */
/** @import { MatchEvent } from '../match/next.js' */
/** @import { Action, Help, Job, Progress, Result, State, Watch } from './state.js' */

/**
 * @typedef {{ task: string, language: string, result?: Result }} Entry What the history keeps.
 *
 * @typedef {{ type: 'arrived', place: Place, problems: Message[], entry?: Entry }
 *   | { type: 'go' } & Partial<Place>
 *   | { type: 'edit' | 'forget' | 'field', text: string }
 *   | { type: 'replace', text: string | null, time: number }
 *   | { type: 'notice', notice: Message }
 *   | { type: 'synced', drafts: State['drafts'], passed: string[], madeRoom: boolean }
 *   | { type: 'start', action: Action, input?: Case }
 *   | { type: 'progress', job: Job, progress?: Progress }
 *   | { type: 'ended', job: Job, result: Result }
 *   | { type: 'step', to: Partial<Watch> }
 *   | { type: 'hint' | 'solution' }
 *   | MatchEvent
 *   | { type: 'stop' | 'interrupted' }} PracticeEvent
 *
 * @typedef {'exercise' | 'result' | 'refusal' | 'ask' | 'solution' | 'match'} Part Of the page.
 *
 * @typedef {{ type: 'sync' | 'persist' }
 *   | { type: 'work', job?: Job }
 *   | { type: 'record', method: 'pushState' | 'replaceState', entry: Entry, place?: Place }
 *   | { type: 'reveal', part: Part }} Effect `work` ends any job before it.
 *
 * @typedef {{ state: State, effects: Effect[] }} Transition
 */

/** @param {State} state @param {Effect[]} effects @returns {Transition} */
const to = (state, ...effects) => ({ state, effects });

/** @param {State} state @param {Draft} draft */
function withDraft(state, draft) {
  const drafts = { ...state.drafts, [draftName(state.place)]: draft };
  return to({ ...state, drafts }, { type: 'sync' });
}

/** @param {State} state @param {string} text @returns {State} */
function withField(state, text) {
  return { ...state, fields: { ...state.fields, [state.place.task.id]: text }, refusal: undefined };
}

/** @param {State} state @param {Partial<Help>} opened @returns {State} */
const withHelp = (state, opened) => ({
  ...state,
  help: { ...state.help, [state.place.task.id]: { ...helpOf(state), ...opened } },
});

/** The field takes the verdict's case, for Run and Watch. @param {State} state @param {Result} result */
function withResult(state, result) {
  const input = result.verdict?.input;
  return { ...(input === undefined ? state : withField(state, writeCase(input))), result };
}

/** @param {State} state @returns {Entry} */
const entryOf = ({ place, result }) => ({
  task: place.task.id,
  language: place.language,
  // A job does not outlive its page.
  result:
    result.kind === 'done'
      ? { ...result, ...(result.match?.job && { match: atRest(result.match) }) }
      : undefined,
});

/** @param {State} state @param {Place} [place] For the address. @returns {Effect} */
const record = (state, place) => ({
  type: 'record',
  method: 'replaceState',
  entry: entryOf(state),
  place,
});

/** @param {State} before @param {Match} match @param {Effect[]} effects */
function withMatch(before, match, ...effects) {
  const state = { ...before, result: { ...before.result, match } };
  // Browsers limit how often the history changes, and a drag on the slider would use that up.
  const isSettingUp = !match.first && !before.result.match?.first;
  return to(state, ...(isSettingUp ? [] : [record(state)]), ...effects);
}

/** @param {State} state @param {Place} place @returns {State} */
const movedTo = (state, place) =>
  draftName(place) === draftName(state.place)
    ? state
    : {
        ...state,
        place,
        tasks: { ...state.tasks, [place.task.id]: place.task },
        result: IDLE,
        refusal: undefined,
        notice: undefined,
      };

/** An exercise is a step that Back retraces, and a language is not.
 * @param {State} before @param {Partial<Place>} choice @returns {Transition} */
function go(before, { task, language = before.place.language }) {
  const place = { task: task ?? before.place.task, language };
  // The choice of language lies below the problems, and must not move.
  const moved = { ...movedTo(before, place), problems: task ? [] : before.problems };
  const { state, effects } = withDraft(moved, draftOf(moved));
  if (place.task.id === before.place.task.id) return to(state, ...effects, record(state, place));
  /** @type {Effect} */
  const step = { type: 'record', method: 'pushState', entry: entryOf(state), place };
  return to(state, ...effects, record(before, before.place), step, {
    type: 'reveal',
    part: 'exercise',
  });
}

/** @param {State} state @param {Job} job */
const begin = (state, job) => to({ ...state, notice: undefined, result: { kind: 'busy', job } });

/** @param {State} state @param {Action} action @param {Case} [given] @returns {Transition} */
function start(state, action, given) {
  const [{ exercise }, source] = [state.place.task, sourceOf(state)];
  if (action === 'check' || action === 'thorough') return begin(state, { action, source });
  /** @param {Message} refusal */
  const refuse = (refusal) => to({ ...state, refusal }, { type: 'reveal', part: 'refusal' });
  try {
    const input = given ?? exercise.shape.parse(exercise, fieldOf(state));
    if (action === 'watch' && !canWatch(state, input))
      return refuse(message('practice.watchSmaller', { limit: LARGEST_WATCHED }));
    return begin(withField(state, given === undefined ? fieldOf(state) : writeCase(given)), {
      action,
      source,
      input,
    });
  } catch (error) {
    if (error instanceof InputError) return refuse(error.said);
    throw error;
  }
}

/** @param {State} before @param {Job} job @param {Result} result @returns {Transition} */
function end(before, job, result) {
  // After a Run she may already be typing the next input.
  const isCheck = job.input === undefined;
  const state = isCheck
    ? withResult(before, { ...result, job })
    : { ...before, result: { ...result, job } };
  const { id } = state.place.task;
  /** @type {Effect[]} She is not scrolled away from her typing. */
  const effects = job.source === sourceOf(state) ? [{ type: 'reveal', part: 'result' }] : [];
  if (!isCheck || result.verdict?.verdict !== 'right') return to(state, ...effects, record(state));
  const solved = withHelp(state, { isSolutionShown: true });
  if (state.passed.includes(id)) return to(solved, ...effects, record(state));
  // Firefox asks her about `persist`, and with a new tick she has something to keep.
  const passed = [...state.passed, id];
  return to(
    { ...solved, passed },
    { type: 'sync' },
    { type: 'persist' },
    ...effects,
    record(state),
  );
}

/** @param {State} state @param {Match} match @param {Result} run @returns {Transition} */
function endTurn(state, match, run) {
  const played = afterRun(match, state.place.task.exercise.rules, run);
  return played.fault && !isStale(state)
    ? withMatch(state, played, { type: 'reveal', part: 'match' })
    : withMatch(state, played);
}

/** @param {State} state @param {PracticeEvent} event @returns {Transition} */
function respond(state, event) {
  const [draft, { result }] = [draftOf(state), state];
  const { match } = result;
  if ('job' in event && event.job !== runningJob(state)) return to(state);
  /** @param {string | null} text */
  const unlessStarter = (text) => (text === starterOf(state) ? null : text);
  switch (event.type) {
    case 'arrived': {
      const { place, problems, entry } = event;
      const moved = { ...movedTo(state, place), problems };
      const kept =
        entry?.task === place.task.id && entry.language === place.language && entry.result;
      const opened = withDraft(kept ? withResult(moved, kept) : moved, draftOf(moved));
      return kept
        ? to(opened.state, ...opened.effects, { type: 'reveal', part: 'result' })
        : opened;
    }
    case 'go':
      return go(state, event);
    case 'edit':
      return withDraft(state, { ...draft, text: unlessStarter(event.text) });
    case 'replace':
      return withDraft(
        { ...state, notice: undefined },
        replaced(draft, unlessStarter(event.text), event.time),
      );
    case 'forget':
      return withDraft(state, {
        ...draft,
        earlier: draft.earlier.filter(({ text }) => text !== event.text),
      });
    case 'synced': {
      const notice = event.madeRoom ? message('drafts.madeRoom') : state.notice;
      return to({ ...state, drafts: event.drafts, passed: event.passed, notice });
    }
    case 'notice':
      return to({ ...state, notice: event.notice });
    case 'field':
      return to(withField(state, event.text));
    case 'start':
      return start(state, event.action, event.input);
    case 'progress':
      if (match)
        return to({
          ...state,
          result: { ...result, match: { ...match, progress: event.progress } },
        });
      return to({ ...state, result: { ...result, progress: event.progress } });
    case 'ended':
      return match ? endTurn(state, match, event.result) : end(state, event.job, event.result);
    case 'step':
      return to({
        ...state,
        result: { ...result, watch: result.watch && { ...result.watch, ...event.to } },
      });
    case 'hint':
      return to(withHelp(state, { hintsShown: helpOf(state).hintsShown + 1 }), {
        type: 'reveal',
        part: 'ask',
      });
    case 'solution':
      return to(withHelp(state, { isSolutionShown: !helpOf(state).isSolutionShown }), {
        type: 'reveal',
        part: 'solution',
      });
    case 'newMatch':
    case 'startMatch':
    case 'take':
    case 'askCode': {
      const played = nextMatch(state, event);
      return played ? withMatch(state, played, { type: 'reveal', part: 'match' }) : to(state);
    }
    case 'stop':
      if (match?.job) return withMatch(state, atRest(match));
      return to(runningJob(state) ? { ...state, result: { kind: 'stopped' } } : state);
    case 'interrupted':
      return to({ ...state, result: { kind: 'interrupted' } });
  }
}

/** @param {State} before @param {PracticeEvent} event @returns {Transition} */
export function next(before, event) {
  const { state, effects } = respond(before, event);
  const job = runningJob(state);
  if (job === runningJob(before)) return { state, effects };
  // A reload must not bring back the verdict that this job has replaced.
  return to(state, { type: 'work', job }, ...(job ? [record(state)] : []), ...effects);
}
