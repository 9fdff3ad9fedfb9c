// The hand-ins, their marks, and the queue that marks them. `next` is pure: the page starts each job
// that appears in the state, and stops each that goes.
import { fileCountsOf } from './students.js';

/** @import { Message } from '../../../src/text/speaker.js' */
/** @import { HandIn } from './hand-ins.js' */
/** @import { Mark } from './mark.js' */

/**
 * @typedef {HandIn & { id: number, fileCount: number, marks: Record<string, Mark | undefined>,
 *   needsQuiet?: boolean }} Row Its marks are by work, so a teacher who changes her mind loses none.
 *
 * @typedef {object} Job The marking of one row.
 * @property {number} id
 * @property {Row} row
 * @property {boolean} isDisturbed Something else may have taken its time or its memory.
 * @property {Message} [note]
 *
 * @typedef {object} State
 * @property {string} [work] Names the exercise and its rules. Absent until one is set.
 * @property {Row[]} rows By the student's name.
 * @property {Job[]} jobs
 * @property {number} lanes How many jobs may run at once.
 * @property {number} lastId
 * @property {number} litter How many files were left out as a system's own.
 * @property {number} reading How many drops are being read.
 * @property {boolean} isStopped
 * @property {boolean} isHidden
 * @property {boolean} isDownloaded Whether no mark has come since the last download.
 * @property {number} [openId] The row whose code is shown.
 * @property {Message} [failure] Why the last download failed.
 *
 * @typedef {{ type: 'work', work: string }
 *   | { type: 'read', handIns: HandIn[], litter: number }
 *   | { type: 'progress', id: number, note?: Job['note'] }
 *   | { type: 'marked', id: number, mark: Mark }
 *   | { type: 'visibility', isHidden: boolean }
 *   | { type: 'open', id?: number }
 *   | { type: 'downloaded', rows: Row[] }
 *   | { type: 'failed', failure: Message }
 *   | { type: 'reading' | 'stop' | 'resume' | 'retry' | 'clear' }} ProgramsEvent
 */

/** These share one compiler, which serves one job at a time. */
const COMPILED = ['c', 'cpp'];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {number} lanes @returns {State} */
export const initialState = (lanes) => ({
  rows: [],
  jobs: [],
  lanes,
  lastId: 0,
  litter: 0,
  reading: 0,
  isStopped: false,
  isHidden: false,
  isDownloaded: true,
});

/** Its mark for the work that is set now. @param {State} state @param {Row} row */
export const markOf = ({ work }, { marks }) => (work === undefined ? undefined : marks[work]);

/** Those that wait, or are being marked. @param {State} state */
export const pendingIn = (state) => state.rows.filter((row) => !row.problem && !markOf(state, row));

/** @param {State} state */
export const hasMarksToLose = ({ rows, isDownloaded }) =>
  !isDownloaded &&
  rows.some(({ marks }) => Object.values(marks).some((mark) => mark?.score !== undefined));

/** @param {Row} row */
const isCompiled = ({ language = '' }) => COMPILED.includes(language);

/** Rows that need quiet go last, one at a time, and only while the page is in view.
 * @param {State} state */
function rowToStart(state) {
  const { work, jobs, lanes, reading, isStopped, isHidden } = state;
  if (work === undefined || isStopped || jobs.length >= lanes) return;
  if (jobs.some(({ row }) => row.needsQuiet)) return;
  const waiting = pendingIn(state).filter(({ id }) => !jobs.some(({ row }) => row.id === id));
  const usual = waiting.filter(({ needsQuiet }) => !needsQuiet);
  // Compiling starts first, or its one lane would be left working alone at the end.
  const compiled = !jobs.some(({ row }) => isCompiled(row)) && usual.find(isCompiled);
  const quiet = !jobs.length && !reading && !isHidden ? waiting[0] : undefined;
  return compiled || (usual.find((row) => !isCompiled(row)) ?? quiet);
}

/** @param {State} state @returns {State} */
function withJobsStarted(state) {
  const [row, id] = [rowToStart(state), state.lastId + 1];
  const { jobs, reading, isHidden } = state;
  if (row)
    return withJobsStarted({
      ...state,
      lastId: id,
      jobs: [...jobs, { id, row, isDisturbed: false }],
    });
  const isQuiet = jobs.length < 2 && !reading && !isHidden;
  return isQuiet ? state : { ...state, jobs: jobs.map((job) => ({ ...job, isDisturbed: true })) };
}

/** @param {State} state @param {HandIn[]} handIns */
function withRows({ rows: old, lastId }, handIns) {
  const added = handIns.map((handIn, at) => ({ ...handIn, id: lastId + 1 + at, marks: {} }));
  const rows = [...old, ...added].sort((a, b) => byName(a.student.name, b.student.name));
  const counts = fileCountsOf(rows.map(({ student }) => student));
  return {
    rows: rows.map((row, at) => ({ ...row, fileCount: counts[at] })),
    lastId: lastId + added.length,
  };
}

/** @param {State} state @param {Row} row @param {Mark} [mark] @returns {Row} */
const marked = ({ work }, row, mark) => ({
  ...row,
  needsQuiet: false,
  marks: { ...row.marks, [`${work}`]: mark },
});

/** A job that ran out of time or memory in company proves nothing, so it is done again.
 * @param {State} state @param {Job} job @param {Mark} mark @returns {State} */
function afterJob(state, job, mark) {
  /** @param {Row} row */
  const after = (row) =>
    mark.ranOut && job.isDisturbed ? { ...row, needsQuiet: true } : marked(state, row, mark);
  return {
    ...state,
    rows: state.rows.map((row) => (row.id === job.row.id ? after(row) : row)),
    jobs: state.jobs.filter((other) => other !== job),
    isDownloaded: false,
  };
}

/** @param {State} state @param {ProgramsEvent} event @returns {State} */
function changed(state, event) {
  const { rows, jobs, reading } = state;
  switch (event.type) {
    case 'work':
      return event.work === state.work
        ? state
        : { ...state, work: event.work, jobs: [], isStopped: false };
    case 'reading':
      return { ...state, reading: reading + 1, isStopped: false };
    case 'read': {
      const litter = state.litter + event.litter;
      return { ...state, ...withRows(state, event.handIns), litter, reading: reading - 1 };
    }
    case 'progress':
      return {
        ...state,
        jobs: jobs.map((job) => (job.id === event.id ? { ...job, note: event.note } : job)),
      };
    case 'marked': {
      const job = jobs.find(({ id }) => id === event.id);
      return job ? afterJob(state, job, event.mark) : state;
    }
    case 'stop':
      return { ...state, jobs: [], isStopped: true };
    case 'resume':
      return { ...state, isStopped: false };
    case 'retry':
      return {
        ...state,
        rows: rows.map((row) => (markOf(state, row)?.obstacle ? marked(state, row) : row)),
        isStopped: false,
      };
    case 'visibility':
      return { ...state, isHidden: event.isHidden };
    case 'open':
      return { ...state, openId: event.id };
    case 'downloaded':
      // A mark may have come while the file was being written.
      return { ...state, isDownloaded: event.rows === rows, failure: undefined };
    case 'failed':
      return { ...state, failure: event.failure };
    case 'clear':
      return { ...state, rows: [], jobs: [], litter: 0 };
  }
}

/** @param {State} state @param {ProgramsEvent} event */
export const next = (state, event) => withJobsStarted(changed(state, event));
