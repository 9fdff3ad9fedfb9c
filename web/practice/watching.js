// Watch in the result's panel, with its line lit in the editor.
import { element, fill } from './dom.js';
import { explanation, stateOfRun } from './verdict.js';
import { showWatch } from './watch/index.js';

/** @import { Case } from '../../src/check/input.js' */
/** @import { View } from './result.js' */
/** @import { Setting } from './verdict.js' */

/** @param {Setting} setting @param {Parameters<typeof showWatch>[0]['recording']} recording
 * @param {Case} input @param {(line?: number) => void} light @returns {View} */
export function watchView({ say, task, source }, recording, input, light) {
  const lines = source.split('\n');
  // For a phone, where the editor is off the screen.
  const quoted = element('p', { id: 'line' });
  /** @param {number} [line] */
  function onLine(line) {
    light(line);
    if (!line) return fill(quoted);
    fill(
      quoted,
      element('span', { class: 'number' }, `${line}`),
      element('code', {}, lines[line - 1]?.trim()),
    );
  }
  const { node, controls } = showWatch({ say, recording, exercise: task.exercise, input, onLine });
  return {
    state: stateOfRun(recording.report),
    headline: recording.report.headline,
    source,
    parts: [node, explanation(say, task, input)],
    controls: [controls, quoted],
  };
}
