// Watch in the result's panel, with its line lit in the editor.
import { element } from './dom.js';
import { explanation, stateOfRun } from './verdict.js';
import { showWatch } from './watch/index.js';

/** @import { Case } from '../../src/check/shapes/shape.js' */
/** @import { View } from './result.js' */
/** @import { Setting } from './verdict.js' */

/** @param {Setting} setting @param {Parameters<typeof showWatch>[0]['recording']} recording
 * @param {Case} input @param {(line?: number) => void} light @returns {View} */
export function watchView({ say, task, source }, recording, input, light) {
  const lines = ['', ...source.split('\n')].map((text) => text.trim());
  const longest = recording.steps
    .map(({ line = 0 }) => lines[line] ?? '')
    .reduce((a, b) => (b.length > a.length ? b : a), '');
  // For a phone, where the editor is off the screen. It keeps room for the longest line.
  const [number, code] = [element('span', { class: 'number' }), element('code', {})];
  const room = element('code', { class: 'room' }, longest);
  const quoted = element('p', { id: 'line' }, number, code, room);
  /** @param {number} [line] */
  function onLine(line) {
    light(line);
    number.textContent = `${line ?? ''}`;
    code.textContent = lines[line ?? 0];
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
