// What a file is, going by its name.
import { LANGUAGES } from '../../../src/check/languages/index.js';

const LITTER_FOLDER = /^(__MACOSX|__pycache__|\.(git|idea|vs|vscode|ipynb_checkpoints))$/i;
const LITTER_FILE = /^(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.gitignore)$/i;
/** Notepad adds .txt to a name that has its extension already. */
const EXTENSION = /(\.[a-z][a-z\d+]{0,5})(?:\.txt)?$/i;

/** Whether a system or an editor made it, and no student. @param {string[]} path */
export const isLitter = (path) =>
  path.some((name) => LITTER_FOLDER.test(name)) || LITTER_FILE.test(path[path.length - 1]);

/** In small letters, with its dot. @param {string} name */
export const extensionOf = (name) => EXTENSION.exec(name)?.[1].toLowerCase() ?? '';

/** @param {string} name */
export const languageOfFile = (name) =>
  Object.values(LANGUAGES).find(({ extensions }) => extensions.includes(extensionOf(name)));

/** @param {string} name */
export const isArchive = (name) => extensionOf(name) === '.zip';

/** In "ann.lee.txt" only the last part is an extension. @param {string} name */
export const stemOf = (name) =>
  name.replace(languageOfFile(name) ? EXTENSION : /\.[a-z\d]{1,5}$/i, '') || name;
