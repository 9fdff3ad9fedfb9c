// Whose each file is, going by its path.
import { EXERCISES } from '../../../src/check/exercises/index.js';
import { isArchive, stemOf } from './kinds.js';

/** @typedef {{ name: string, id?: string, isLate?: boolean }} Student The id is the platform's. */

/**
 * "Ann Lee_123_assignsubmission_file" names a folder, or starts a file's name. Older versions end it
 * with an underscore, and the default group has no number. From get_student_prefix and
 * load_submissionplugin_filelist in https://github.com/moodle/moodle, mod/assign/classes/downloader.php.
 */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]/;
/**
 * "leeann_LATE_123_456_solution-1.py" has the student's number and then the file's. Text and links
 * have no file number, and anonymous marking gives "anon_a1B2c" for the name and the student's number.
 * From get_filename, add_upload_submission and add_text_or_url in
 * https://github.com/instructure/canvas-lms, lib/content_zipper.rb.
 */
const CANVAS = [
  /^(?<late>LATE_)?(?<name>anon_[A-Za-z\d]+)_(?:\d+_.|(?:text|link)\.html$)/,
  /^(?<name>[\p{Ll}\p{Lo}\p{Lm}\p{M}\d_]+?)_(?<late>LATE_)?(?<id>\d+)_(?:\d+_.|(?:text|link)\.html$)/u,
];

/** What people call their work, and so no one's name. It is matched against letters alone. */
const NO_NAME = new RegExp(
  `^(my|the)?(${[
    'solutions?|submissions?|answers?|main|index|code|src|program|project|files?|archive|untitled',
    'homework|hw|assignment|exercise|task|lab|tests?|utils?|helpers?|readme|report|notes|makefile',
    'game|stonegame(iv)?|final|v|init',
    ...Object.values(EXERCISES).flatMap(({ id, functionName }) => [
      id.replace(/\W|\d/g, ''),
      functionName,
    ]),
  ].join('|')})(copy|final|v)?$`,
  'i',
);
/** Beside other folders, one with fewer names in it is one student's. */
const FEWEST_IN_CLASS = { alone: 2, beside: 4 };

/** @param {string} name */
const isName = (name) => !NO_NAME.test(name.replace(/\P{L}/gu, ''));

/** @param {RegExp[]} patterns @param {string} text @returns {Student | undefined} */
function studentIn(patterns, text) {
  const found = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  return found && { name: found.name, id: found.id, isLate: Boolean(found.late) };
}

/** The name at that depth, without the extension of a file or an archive, or the number of a copy.
 * @param {string[]} path @param {number} depth */
function nameAt(path, depth) {
  const isFile = depth === path.length - 1 || isArchive(path[depth]);
  return (isFile ? stemOf(path[depth]) : path[depth]).replace(/(?<=.) ?\(\d+\)$/, '');
}

/** @param {string[]} path @param {number} depth */
const studentAt = (path, depth) => studentIn(CANVAS, path[depth]) ?? { name: nameAt(path, depth) };

/** Gives the student of each path in one folder or archive, which may be a class's or a student's.
 * @param {string[][]} paths @param {number} fewest @returns {(path: string[]) => Student} */
function studentsWithin(paths, fewest) {
  const [first] = paths;
  /** @param {number} depth */
  const isCanvas = (depth) => paths.some((path) => studentIn(CANVAS, path[depth]));
  /** @param {number} depth */
  const isWrapper = (depth) =>
    paths.every((path) => path.length > depth + 1 && path[depth] === first[depth]);
  let depth = 1;
  while (isWrapper(depth) && !isCanvas(depth)) depth++;

  const inside = [...new Set(paths.map((path) => nameAt(path, depth)))];
  const names = inside.filter(isName).length;
  const around = first
    .slice(0, depth)
    .map((_, at) => nameAt(first, at))
    .filter(isName);
  const isAlone = fewest === FEWEST_IN_CLASS.alone;
  const owner = isAlone ? around.at(-1) : around[0];
  const isClass = isCanvas(depth) || (names >= fewest && names > inside.length / 2);
  if (isClass || (names && !owner)) return (path) => studentAt(path, depth);
  // Canvas keeps the name of a student's own archive at the end of its own.
  const student = studentIn(CANVAS, first[0]) ?? { name: owner ?? nameAt(first, 0) };
  return () => student;
}

/** The students of files that were added together, in their order.
 * @param {string[][]} paths An archive counts as a folder. @returns {Student[]} */
export function studentsOf(paths) {
  /** @type {Map<string, string[][]>} */
  const folders = new Map();
  for (const path of paths.filter(({ length }) => length > 1))
    if (!folders.get(path[0])?.push(path)) folders.set(path[0], [path]);
  const fewest = FEWEST_IN_CLASS[folders.size > 1 ? 'beside' : 'alone'];
  const guesses = new Map(
    [...folders].map(([name, within]) => [name, studentsWithin(within, fewest)]),
  );
  return paths.map(
    (path) =>
      path.map((name) => studentIn([MOODLE], name)).find(Boolean) ??
      (path.length > 1 ? guesses.get(path[0])?.(path) : undefined) ??
      studentAt(path, 0),
  );
}

/** How many files each of these students has. Two with one name differ if a platform says so.
 * @param {Student[]} students */
export function fileCountsOf(students) {
  const keys = students.map(({ name }) => name.toLowerCase().replace(/[\s_.,-]/g, ''));
  /** @type {Map<string, Student[]>} */
  const namesakes = new Map(keys.map((key) => [key, []]));
  for (const [at, key] of keys.entries()) namesakes.get(key)?.push(students[at]);
  return students.map(
    ({ id }, at) =>
      namesakes.get(keys[at])?.filter((other) => !id || !other.id || id === other.id).length ?? 1,
  );
}
