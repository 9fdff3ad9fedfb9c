// Carries out one Check, Run or Watch.
import { check, runOne } from '../../src/check/check.js';
import { secondsIn, solutionIn } from '../../src/check/hosts/page/index.js';
import { Blocked } from '../../src/check/hosts/page/policy.js';
import { Unavailable } from '../../src/check/hosts/page/unavailable.js';
import { where } from '../../src/check/report/wording.js';
import { message } from '../../src/text/speaker.js';
import { languageOf } from './state/state.js';
import { verdictOf } from './state/verdict.js';
import { record } from './watch/record.js';
import { openingStep, tablesIn } from './watch/tables.js';

/** @import { Settings } from '../../src/check/asking/case-runner.js' */
/** @import { PageLanguage } from '../../src/check/hosts/page/index.js' */
/** @import { Job, Obstacle, Progress, Result, State } from './state/state.js' */

/** @param {unknown} error @param {PageLanguage} language @returns {Obstacle} */
export function obstacleOf(error, { name, download }) {
  if (error instanceof Blocked) {
    const note = message('run.blockedNote', { header: 'Content-Security-Policy' });
    return { headline: message('run.blocked'), note, detail: error.message };
  }
  if (!(error instanceof Unavailable))
    return { headline: message('run.noWorker'), detail: `${error}` };
  return {
    headline: message('run.noLanguage', { language: name }),
    note: message(`unavailable.${error.reason}`, { folder: download?.folder ?? '' }),
    detail: error.message,
    canRetry: error.isWorthRetrying,
  };
}

/** @param {State} state @param {Job} job @param {AbortSignal} signal
 * @param {(progress?: Progress) => void} onProgress @returns {Promise<Result>} */
export async function work(state, { action, source, input }, signal, onProgress) {
  const [language, { exercise }] = [languageOf(state), state.place.task];
  /** @type {Settings} */
  const settings = {
    exercise,
    secondsFor: secondsIn(language),
    isThorough: action === 'thorough',
    onCase: (input, fraction) => onProgress({ note: where(exercise, input), fraction }),
  };
  const loading = {
    headline: message('run.loading', { language: language.name }),
    note: message('run.loadingNote', { megabytes: language.download?.megabytes ?? 0 }),
  };
  try {
    const { executable, ...code } = await solutionIn(language, source, exercise, {
      signal,
      isWatched: action === 'watch',
      onLoading: (bytes, total) => onProgress({ ...loading, fraction: total && bytes / total }),
      onCompiling: () => onProgress({ headline: message('run.compiling') }),
    });
    /** @type {typeof executable.start} Once a run has started, nothing is loading or compiling. */
    const start = (...given) => executable.start(...given).finally(onProgress);
    const solution = { ...code, executable: { ...executable, start } };
    if (input === undefined || action === 'run') {
      const report = await (input === undefined
        ? check(solution, settings)
        : runOne(solution, settings, input));
      return { kind: 'done', verdict: verdictOf(report, exercise) };
    }
    const recording = await record(solution, exercise, input);
    const at = openingStep(recording, tablesIn(recording.steps, input)[0], input);
    return { kind: 'done', verdict: recording.report, watch: { recording, at, table: 0 } };
  } catch (error) {
    return { kind: 'unavailable', obstacle: obstacleOf(error, language) };
  }
}
