// Turns what a teacher drops into hand-ins. Every file becomes one, unless it is counted as litter.
import { message } from '../../../src/text/speaker.js';
import { MOST_KILOBYTES } from '../../practice/drafts/files.js';
import { extensionOf, isArchive, isLitter, languageOfFile } from './kinds.js';
import {
  MOST_ARCHIVE_MEGABYTES,
  MOST_FILES,
  MOST_NESTED_ARCHIVES,
  MOST_UNPACKED_MEGABYTES,
} from './limits.js';
import { studentsOf } from './students.js';
import { entriesOf, Unreadable } from './zip.js';

/** @import { Facts, Message } from '../../../src/text/speaker.js' */
/** @import { Student } from './students.js' */

/**
 * @typedef {object} Content
 * @property {string} [language] Its id.
 * @property {string} [source] Its lines end in \n.
 * @property {Message} [problem] Why it cannot be run.
 *
 * @typedef {Content & { path: string, student: Student }} HandIn
 * @typedef {{ path: string[], size: number, unpack: () => Blob | Promise<Blob> }} Item
 */

const MEGABYTE = 1_000_000;
/** @type {Record<string, string>} */
const PROBLEM_OF = {
  '.ipynb': 'notebook',
  ...Object.fromEntries(['.rar', '.7z', '.tar', '.gz', '.tgz'].map((end) => [end, 'notZip'])),
};

/** @param {string} name @param {Facts} [facts] */
const refused = (name, facts) => ({ problem: message(`unmarked.${name}`, facts) });

/** A Mac writes é as two characters. @param {string} path */
const partsOf = (path) =>
  path
    .normalize()
    .split(/\/+/)
    .filter((part) => part && part !== '.');

/** @param {Item} item @param {(file: Blob) => Promise<string | null>} textIn @returns {Promise<Content>} */
async function contentOf({ path, size, unpack }, textIn) {
  const name = path[path.length - 1];
  const language = languageOfFile(name);
  if (!language) return refused(PROBLEM_OF[extensionOf(name)] ?? 'notCode');
  if (size > MOST_KILOBYTES * 1000) return refused('tooLong', { most: MOST_KILOBYTES });
  const text = await textIn(await unpack());
  if (text === null) return refused('unreadable');
  if (text.includes('\0')) return refused('notText');
  // A comment in an old encoding comes out garbled, and the code runs all the same.
  const code = { language: language.id, source: text.replace(/\r\n?/g, '\n') };
  return { ...code, ...(!language.runsInPage && refused('language', { name: language.name })) };
}

/**
 * @param {import('./dropped.js').Given[]} files
 * @param {(file: Blob) => Promise<string | null>} textIn
 * @returns {Promise<{ handIns: HandIn[], litter: number }>}
 */
export async function readHandIns(files, textIn) {
  /** @type {(Content & { path: string[] })[]} */
  const found = [];
  let litter = 0;

  /** Refuses before anything is unpacked, or else takes in every file.
   * @param {Item} archive @param {{ files: number, bytes: number }} room @param {number} depth */
  async function open({ path, size, unpack }, room, depth) {
    if (depth >= MOST_NESTED_ARCHIVES) return refused('tooDeep', { most: MOST_NESTED_ARCHIVES });
    if (size > MOST_ARCHIVE_MEGABYTES * MEGABYTE)
      return refused('tooLarge', { most: MOST_ARCHIVE_MEGABYTES });
    const entries = await entriesOf(await unpack());
    const bytes = entries.reduce((sum, entry) => sum + entry.size, 0);
    if (entries.length > room.files) return refused('tooMany', { most: MOST_FILES });
    if (bytes > room.bytes) return refused('unpacksTooLarge', { most: MOST_UNPACKED_MEGABYTES });
    room.files -= entries.length;
    room.bytes -= bytes;
    const before = found.length;
    for (const entry of entries)
      await take({ ...entry, path: [...path, ...partsOf(entry.name)] }, room, depth + 1);
    if (found.length === before) return refused('emptyArchive');
  }

  /** @param {Item} item @param {Parameters<typeof open>[1]} room @param {number} depth */
  async function take(item, room, depth) {
    const { path } = item;
    if (isLitter(path)) return void litter++;
    const reading = isArchive(path[path.length - 1])
      ? open(item, room, depth)
      : contentOf(item, textIn);
    const content = await reading.catch((error) =>
      refused(error instanceof Unreadable ? error.reason : 'unreadable'),
    );
    if (content) found.push({ ...content, path });
  }

  const items = files.map(({ path, file }) => ({
    path: partsOf(path),
    size: file?.size ?? 0,
    unpack: file && (() => file),
  }));
  if (items.length > MOST_FILES)
    found.push({
      path: items[0].path.slice(0, 1),
      ...refused('tooManyLoose', { most: MOST_FILES }),
    });
  else
    for (const { path, size, unpack } of items) {
      const room = { files: MOST_FILES, bytes: MOST_UNPACKED_MEGABYTES * MEGABYTE };
      if (unpack) await take({ path, size, unpack }, room, 0);
      else found.push({ path, ...refused('unreadable') });
    }

  const students = studentsOf(found.map(({ path }) => path));
  const handIns = found.map((each, at) => ({
    ...each,
    path: each.path.join('/'),
    student: students[at],
  }));
  return { handIns, litter };
}
