// Marks programs. This is a script of its own, which the page loads on first use. It feeds the state
// with events, renders it, and runs its jobs.
import { render } from 'lit/html.js';
import { pageLanguages } from '../../../src/check/hosts/page/index.js';
import { message } from '../../../src/text/speaker.js';
import { textIn } from '../../site/files.js';
import { downloadCsv } from '../csv.js';
import { taskOf } from '../work.js';
import { csvRowsOf } from './cells.js';
import { readHandIns } from './hand-ins.js';
import { mark } from './mark.js';
import { hasMarksToLose, initialState, next } from './state.js';
import { programsView } from './view.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Task } from '../../practice/course.js' */
/** @import { ProgramWork } from '../work.js' */
/** @import { Job, ProgramsEvent } from './state.js' */
/** @import { Ui } from './view.js' */

/** Each job may take most of a gigabyte. */
const MOST_LANES = 2;

/** Gives the function that sets the work. @param {HTMLElement} container @param {Speaker} say */
function start(container, say) {
  const languages = pageLanguages();
  let state = initialState(Math.min(navigator.hardwareConcurrency || 1, MOST_LANES));
  /** @type {Task} */
  let task;
  /** By the job's id. @type {Map<number, AbortController>} */
  const running = new Map();

  /** @param {ProgramsEvent} event */
  function send(event) {
    state = next(state, event);
    render(programsView({ state, say, send, add, download, clear }), container);
    const dialog = /** @type {HTMLDialogElement} */ (container.querySelector('dialog'));
    if (state.openId === undefined) dialog.close();
    else if (!dialog.open) dialog.showModal();
    for (const [id, controller] of running)
      if (!state.jobs.some((job) => job.id === id) && running.delete(id)) controller.abort();
    for (const job of state.jobs) if (!running.has(job.id)) run(job);
  }

  /** @param {Job} job */
  async function run({ id, row: { source = '', language = '' } }) {
    const [controller, { exercise }] = [new AbortController(), task];
    running.set(id, controller);
    /** @type {string | undefined} */
    let noted;
    const found = await mark(
      source,
      (await languages)[language],
      exercise,
      controller.signal,
      (note) => {
        if (note?.key !== noted) send({ type: 'progress', id, note });
        noted = note?.key;
      },
    );
    send({ type: 'marked', id, mark: found });
  }

  /** @type {Ui['add']} */
  async function add(files) {
    send({ type: 'reading' });
    send({ type: 'read', ...(await readHandIns(await files, textIn)) });
  }

  function download() {
    const { rows } = state;
    downloadCsv(`marks-${task.exercise.id}.csv`, csvRowsOf(say, state)).then(
      () => send({ type: 'downloaded', rows }),
      () => send({ type: 'failed', failure: message('programs.notDownloaded') }),
    );
  }

  function clear() {
    if (!hasMarksToLose(state) || confirm(say('programs.confirmClear'))) send({ type: 'clear' });
  }

  const noteVisibility = () => send({ type: 'visibility', isHidden: document.hidden });
  noteVisibility();
  document.addEventListener('visibilitychange', noteVisibility);
  addEventListener('beforeunload', (event) => {
    if (hasMarksToLose(state)) event.preventDefault();
  });
  return (/** @type {ProgramWork} */ work) => {
    task = taskOf(work);
    send({ type: 'work', work: task.id });
  };
}

/** @type {ReturnType<typeof start> | undefined} */
let setWork;

/** The page calls this again whenever the work changes.
 * @param {HTMLElement} container @param {{ work: ProgramWork, say: Speaker }} page */
export function showPrograms(container, { work, say }) {
  setWork ??= start(container, say);
  setWork(work);
}
