// A report in English, for a terminal or as JSON.
import { CHECK_WORDS } from '../../check/words.js';
import { speakerFor } from '../../text/speaker.js';

/** @import { Report } from '../../check/report.js' */

const LINES_SHOWN = 12;
const WIDEST_LINE = 200;

/** What the code printed must not steer the terminal. @param {string} text */
const harmless = (text) => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** @param {string} text */
function indented(text) {
  const lines = text.trimEnd().split('\n');
  const shown = lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines;
  return shown.map((line) => `  ${line.slice(0, WIDEST_LINE)}`).join('\n');
}

/** @param {Report} report @param {string} path @param {string} source */
export function inWords(
  { headline, reason, advice, scope, notes = [], error, line, verdict, outputs, failure },
  path,
  source,
) {
  const say = speakerFor(CHECK_WORDS);
  // What a runtime prints as it runs out of memory tells a learner nothing.
  const printed = (verdict === 'right' || failure === 'memory' ? [] : (outputs ?? [])).filter(
    ({ text }) => text.trim(),
  );
  const parts = [
    say.text(headline),
    line ? [`${path}:${line}:`, error].join(' ').trim() : error,
    line && indented(source.split('\n')[line - 1].trim()),
    ...[scope, reason, advice, ...notes].map((said) => said && say.text(said)),
    ...printed.map(({ label, text }) => `${say.text(label)}:\n${indented(text)}`),
  ];
  return harmless(parts.filter(Boolean).join('\n'));
}

/** @param {Report} report @param {string} message */
export function inJson({ verdict, n, expected, got, diagnosis, checked }, message) {
  const rest = { expected, got, diagnosis, checked, message };
  // By hand, since JSON.stringify refuses a bigint.
  return `{"verdict":"${verdict}","n":${Array.isArray(n) ? `[${n}]` : (n ?? null)},${JSON.stringify(rest, (_, value) => value ?? null).slice(1)}`;
}
