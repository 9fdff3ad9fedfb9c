// What the result's panel shows when it has no result: waiting, and what is in the way.

import { Blocked } from '../../src/check/hosts/page/policy.js';
import { message } from '../../src/text/speaker.js';
import { button, element, paragraph } from './dom.js';
import { blankGrid } from './grid.js';

/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */
/** @import { Language } from './languages.js' */
/** @import { View } from './result.js' */
/** @import { Unavailable } from '../../src/check/hosts/page/unavailable.js' */

/** @param {Speaker} say @param {Task} task @returns {View} */
export const blank = (say, task) => ({
  state: 'idle',
  headline: message('grid.blank'),
  parts: [blankGrid(say, task.exercise)],
});

/** @returns {View} */
export const stopped = () => ({ state: 'stopped', headline: message('run.stopped') });

/** @param {Speaker} say @returns {View} */
export const interrupted = (say) => ({
  state: 'crash',
  headline: message('run.interrupted'),
  parts: [paragraph(say, message('run.interruptedNote'))],
});

/** @param {Speaker} say @param {Message} headline @param {number} [progress] @param {Message} [note]
 * @returns {View} */
export const busy = (say, headline, progress, note) => ({
  state: 'busy',
  headline,
  progress,
  parts: [note && paragraph(say, note)],
});

/** @param {Speaker} say @param {Language} language @param {number} bytes @param {number} [total] */
export const loading = (say, { name, download }, bytes, total) =>
  busy(
    say,
    message('run.loading', { language: name }),
    total ? bytes / total : 0,
    message('run.loadingNote', { megabytes: download?.megabytes ?? 0 }),
  );

/** @param {Speaker} say @param {Language} language @param {Unavailable} error
 * @param {() => void} useJavaScript @returns {View} */
export const noLanguage = (say, { name, download }, error, useJavaScript) => ({
  state: 'unavailable',
  headline: message('run.noPython', { language: name }),
  parts: [
    paragraph(say, message(`unavailable.${error.reason}`, { folder: download?.folder ?? '' })),
    Boolean(error.message) && element('pre', {}, error.message),
    element('p', {}, button(say('run.useJavaScript'), useJavaScript)),
  ],
});

/** @param {Speaker} say @param {unknown} error @returns {View} */
export function noWorker(say, error) {
  const isBlocked = error instanceof Blocked;
  return {
    state: 'unavailable',
    headline: message(isBlocked ? 'run.blocked' : 'run.noWorker'),
    parts: [
      isBlocked &&
        paragraph(say, message('run.blockedNote', { header: 'Content-Security-Policy' })),
      element('pre', {}, isBlocked ? error.message : `${error}`),
    ],
  };
}

/** @param {unknown} error Why the page itself cannot work. @returns {View} */
export const noStart = (error) => ({
  state: 'unavailable',
  headline: message('run.noStart'),
  parts: [element('pre', {}, `${error}`)],
});
