// The files of the command line's harnesses.
import { fileURLToPath } from 'node:url';

/** @param {string} name */
export const harness = (name) => fileURLToPath(new URL(`../harness/${name}`, import.meta.url));
