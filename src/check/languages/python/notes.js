// Whether right Python counts on the judge's deep stack.
import { message } from '../../../text/speaker.js';
import { SECONDS_TO_START, writeCase } from '../../asking/case-runner.js';

/** @import { Executable, Run } from '../language.js' */

/** Recursion that goes n calls deep is well past Python's own limit here. */
const DEEP = 3000;

/** @param {(cases: string[]) => Promise<Run>} startPlain Leaves Python's limit as it is.
 * @returns {Executable['notes']} */
export const notesFrom =
  (startPlain) =>
  async ({ shape, limit }, mode) => {
    if (mode === 'program') return [];
    const run = await startPlain([writeCase(shape.caseOfSize(Math.min(DEEP, limit)))]);
    try {
      const loaded = await run.next(SECONDS_TO_START);
      const { kind } = loaded.kind === 'ready' ? await run.next(SECONDS_TO_START) : loaded;
      return kind === 'stack' ? [message('python.tooDeep')] : [];
    } finally {
      run.stop();
    }
  };
