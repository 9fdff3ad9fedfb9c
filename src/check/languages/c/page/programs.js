// Builds the programs that the page runs: a solution as it is written, or adapted.
import { cppLanguage } from '@codemirror/lang-cpp';
import { unlessStopped } from '../../../hosts/page/run.js';
import { nativeBuilder } from '../builder.js';
import { beyondThePage, whyUnbuilt } from './page-limits.js';
import { toolIn, Unfinished } from './tool.js';
import { widen } from './widen.js';

/** @import { HarnessMessage } from '../../../asking/inbox.js' */
/** @import { Job } from '../../../hosts/page/index.js' */
/** @import { Mode, Submission } from '../../language.js' */
/** @import { Dialect } from '../builder.js' */

/** @type {ReturnType<typeof toolIn<ReturnType<typeof import('./toolchain.js').toolchainOf>>>} */
export const clangFor = toolIn('clang/worker.js');
/** @type {ReturnType<typeof toolIn<ReturnType<typeof import('./deepen.js').deepenerOf>>>} */
const binaryenFor = toolIn('clang/deepener.js');

/**
 * @typedef {{ isWide?: boolean, isDeep?: boolean }} Adaptations See widen.js and deepen.js.
 * @typedef {{ name: string, bytes: Uint8Array }} Program Its name tells it from the code's other builds.
 */

/** What has been built of the code that was run last, so that a Check after a Run compiles nothing. */
let kept = { code: '', programs: /** @type {Map<string, Program | HarnessMessage>} */ (new Map()) };

/** @param {Dialect} dialect @param {Submission} submission @param {Job} job */
export function builderFor(dialect, submission, job) {
  const { source, functionName, parameter } = submission;
  const code = JSON.stringify([dialect, source, functionName, parameter]);
  if (kept.code !== code) kept = { code, programs: new Map() };
  const { programs } = kept;

  /** @param {Mode} mode @param {boolean} isWide */
  async function compile(mode, isWide) {
    const bytes = new TextEncoder().encode(isWide ? widen(source, cppLanguage.parser) : source);
    const clang = await clangFor(job);
    job.onCompiling();
    const extra = isWide ? ['-include', 'harness/widened.h'] : [];
    return nativeBuilder({ ...submission, bytes }, (unit) =>
      clang.call('compile', dialect, { ...unit, defines: [...unit.defines, ...extra] }),
    )(mode);
  }

  /** @param {Mode} mode @param {boolean} isWide */
  async function deepen(mode, isWide) {
    const shallow = await build(mode, { isWide });
    if ('kind' in shallow) return shallow;
    const binaryen = await binaryenFor(job);
    job.onCompiling();
    return binaryen.call('deepen', shallow.bytes);
  }

  /** @param {Mode} mode @param {Adaptations} adaptations @returns {Promise<Program | HarnessMessage>} */
  async function build(mode, { isWide = false, isDeep = false }) {
    const key = `${[mode, isWide, isDeep]}`;
    const known = programs.get(key);
    if (known) return known;
    try {
      const made = await unlessStopped((isDeep ? deepen : compile)(mode, isWide), job.signal);
      const built = 'kind' in made ? whyUnbuilt(submission, made) : { name: key, bytes: made };
      programs.set(key, built);
      return built;
    } catch (error) {
      if (!(error instanceof Unfinished)) throw error;
      const failure = whyUnbuilt(submission, { kind: 'syntax', text: error.message });
      return failure.kind === 'syntax' ? beyondThePage('unfinished', failure) : failure;
    }
  }
  return build;
}
