// Programs and archives that a class might hand in, for the tests and the benchmark.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { fromRoot } from '../../src/build/paths.js';

/** @param {Record<string, string | Uint8Array>} files */
export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );

/** The worked solution that Practice shows. */
export const worked = (exercise, extension) =>
  readFileSync(fromRoot(`src/check/exercises/${exercise}/solutions/solution.${extension}`), 'utf8');

/** Moodle's export, from the students' names and their files. */
export const moodleZip = (handIns) =>
  zipOf(
    Object.fromEntries(
      handIns.map(([student, name, content], at) => [
        `${student}_${1000 + at}_assignsubmission_file/${name}`,
        content,
      ]),
    ),
  );
