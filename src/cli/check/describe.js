// What a check found, in English for a terminal, or as JSON.
import { scoreOf } from '../../check/report/report.js';
import { CHECK_WORDS } from '../../check/report/words.js';
import { speakerFor } from '../../text/speaker.js';

/** @import { Report } from '../../check/report/report.js' */
/** @import { Wording } from '../../check/report/wording.js' */

const LINES_SHOWN = 12;
const WIDEST_LINE = 200;

export const say = speakerFor({
  ...CHECK_WORDS,
  file: {
    wrong: {
      one: '**Wrong at n = {n}**: line {line} says {got}.',
      other: '**Wrong at n = {n}**: line {line} says {got}. In all, {count} of {total} are wrong.',
    },
  },
});

/** What the code printed must not steer the terminal. @param {string} text */
const harmless = (text) => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** @param {string} text */
function indented(text) {
  const lines = text.trimEnd().split('\n');
  const shown = lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines;
  return shown.map((line) => `  ${line.slice(0, WIDEST_LINE)}`).join('\n');
}

/** @param {Report} report @param {Wording} wording @param {string} path @param {string} source */
export function inWords({ verdict, line }, wording, path, source) {
  const { headline, error, scope, reason, advice, notes, outputs } = wording;
  const parts = [
    say.text(headline),
    line ? [`${path}:${line}:`, error].join(' ').trim() : error,
    line && indented(source.split('\n')[line - 1].trim()),
    ...[scope, reason, advice, ...notes].map((said) => said && say.text(said)),
    ...(verdict === 'right' ? [] : outputs).map(
      ({ label, text }) => `${say.text(label)}:\n${indented(text)}`,
    ),
  ];
  return harmless(parts.filter(Boolean).join('\n'));
}

/** @param {Omit<Report, 'verdict'> & { verdict: string }} report @param {string} message */
export function inJson(report, message) {
  const { verdict, input, expected, got, idea, checked, groups = [] } = report;
  const rest = {
    expected,
    got,
    diagnosis: idea?.name,
    checked,
    groups,
    score: scoreOf(groups),
    message,
  };
  // By hand, since a file's n may be a bigint, which JSON.stringify refuses.
  const n = Array.isArray(input) ? `[${input}]` : (input ?? null);
  return `{"verdict":"${verdict}","n":${n},${JSON.stringify(rest, (_, value) => value ?? null).slice(1)}`;
}

/** What a script gets when there is no verdict. @param {string} message */
export const errorInJson = (message) => inJson({ verdict: 'error', checked: 0 }, message);

/** Whether the words ask for a check as JSON, even if they cannot be parsed. @param {string[]} args */
export function wantsJson(args) {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return own.includes('--json') && own.some((arg) => /^check$/i.test(arg));
}
