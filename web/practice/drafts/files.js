// The learner's code as a file on her computer.
import { LANGUAGES } from '../../../src/check/languages/index.js';
import { message } from '../../../src/text/speaker.js';
import { textIn } from '../../site/files.js';

/** @import { PracticeEvent } from '../state/next.js' */

export const MOST_KILOBYTES = 200;

/** @param {File} file @returns {Promise<PracticeEvent[]>} */
export async function eventsOfOpening(file) {
  const { name, size } = file;
  const language = Object.values(LANGUAGES).find(({ extensions }) =>
    extensions.some((extension) => name.toLowerCase().endsWith(extension)),
  );
  const facts = { name, language: language?.name ?? '', most: MOST_KILOBYTES };
  /** @param {string} key @returns {PracticeEvent[]} */
  const refusal = (key) => [{ type: 'notice', notice: message(key, facts) }];
  if (language && !language.runsInPage) return refusal('drafts.notInPage');
  if (size > MOST_KILOBYTES * 1000) return refusal('drafts.tooLarge');
  const text = await textIn(file);
  if (text === null) return refusal('drafts.unreadable');
  if (/[\0\uFFFD]/.test(text)) return refusal('drafts.notText');
  return [
    { type: 'go', language: language?.id },
    { type: 'replace', text: text.replace(/\r\n?/g, '\n'), time: Date.now() },
  ];
}
