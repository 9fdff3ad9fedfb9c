// The files that were picked or dropped, each with its path.
import { MOST_FILES } from './limits.js';

/** @typedef {{ path: string, file?: Blob }} Given It has no file if the browser could not give it. */

/** @param {File[]} files @returns {Given[]} */
export const pickedFiles = (files) =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

/** A folder lists only some of its entries at a time. @param {FileSystemDirectoryEntry} folder */
async function* entriesIn(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return;
    yield* some;
  }
}

/** It ends once there are too many to take. @param {FileSystemEntry} entry @param {Given[]} found */
async function gather(entry, found) {
  const path = entry.fullPath;
  try {
    if (entry.isFile) {
      const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
      const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
      found.push({ path, file });
    } else
      for await (const inner of entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))) {
        if (found.length > MOST_FILES) return;
        await gather(inner, found);
      }
  } catch {
    found.push({ path });
  }
}

/** @param {DataTransfer} dropped */
export async function droppedFiles({ items }) {
  // The browser empties the list when the drop's event ends.
  const given = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  /** @type {Given[]} */
  const found = [];
  for (const { entry, file } of given)
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.push({ path: file.name, file });
  return found;
}
