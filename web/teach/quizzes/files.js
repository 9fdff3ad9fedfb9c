// Reads a file that she dropped or picked.
import { textIn } from '../../site/files.js';

/** @typedef {import('./hand-ins.js').Source & { refusal?: string }} OpenedFile A refusal is the key of
 *   the words that say why it has no text. */

export const MOST_MEGABYTES = 10;

/** @param {File} file @returns {Promise<OpenedFile>} */
export async function openFile(file) {
  const { name, size } = file;
  /** @param {string} refusal */
  const refused = (refusal) => ({ name, text: '', refusal });
  if (/\.(xlsx?|ods|numbers)$/i.test(name)) return refused('marks.workbook');
  if (/\.zip$/i.test(name)) return refused('marks.archive');
  if (size > MOST_MEGABYTES * 1e6) return refused('marks.tooLarge');
  const text = await textIn(file);
  if (text === null) return refused('marks.unreadable');
  if (/[\0\uFFFD]/.test(text)) return refused('marks.notText');
  return text.trim() ? { name, text } : refused('marks.emptyFile');
}
