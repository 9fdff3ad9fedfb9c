// C and C++ in the page: a worker compiles a solution to WebAssembly, and a sandbox runs that.
import { cppLanguage } from '@codemirror/lang-cpp';
import { loadFiles } from '../../../hosts/page/loader.js';
import { unlessStopped } from '../../../hosts/page/run.js';
import { runsSharing, Sandbox } from '../../../hosts/page/sandbox.js';
import { failedRun } from '../../language.js';
import { beyondThePage, limitMetBy } from './page-limits.js';
import { builderFor, clangFor } from './programs.js';
import { widen } from './widen.js';

/** @import { Reply } from '../../../asking/inbox.js' */
/** @import { PageAdapter } from '../../../hosts/page/index.js' */
/** @import { Told } from '../../../hosts/page/posts.js' */
/** @import { Executable } from '../../language.js' */
/** @import { Dialect } from '../builder.js' */
/** @import { Adaptations } from './programs.js' */

export { cpp as syntax } from '@codemirror/lang-cpp';

export const download = { folder: 'clang', megabytes: 27 };

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name, type }, comment, returns) =>
  `${returns === 'number' ? 'int' : 'bool'} ${functionName}(${type === 'list' ? `int* ${name}, int ${name}Size` : `int ${name}`}) {\n    // ${comment}\n    return ${returns === 'number' ? 0 : 'false'};\n}\n`;

/** @type {Blob | undefined} */
let script;

/** @param {AbortSignal} signal */
async function openSandbox(signal) {
  script ??= (await loadFiles(['clang/program.js'], signal))[0];
  return new Sandbox({ script });
}

/** @param {Dialect} dialect @returns {PageAdapter['prepare']} */
export const prepareAs = (dialect) => async (submission, job) => {
  const build = builderFor(dialect, submission, job);
  const startProgram = runsSharing(() => openSandbox(job.signal), job);
  const hasLongs = widen(submission.source, cppLanguage.parser) !== submission.source;

  /** Adds the line of a failure. @param {Reply & Told} ending @param {Uint8Array} [program] */
  async function explain({ offsets, isWhollyTraced, ...reply }, program) {
    const isTraced = program && offsets && !reply.line;
    const tracing = isTraced
      ? clangFor(job).then((clang) => clang.call('linesAt', program, offsets))
      : Promise.resolve(undefined);
    const lines = await unlessStopped(
      tracing.catch(() => undefined),
      job.signal,
    );
    // A stack overflows as a function begins, so the line at fault is that of its caller.
    const innermost = (reply.kind === 'stack' && lines?.[1]) || lines?.[0];
    const failure = { ...reply, line: reply.line || innermost };
    return { ...failure, ...limitMetBy(submission, failure, isWhollyTraced ? lines : undefined) };
  }

  /** @param {Adaptations} adaptations @param {number} [deepLine] Where the stack first overflowed.
   * @returns {Executable} */
  const executable = (adaptations, deepLine) => ({
    modes: ['function', 'program'],
    async start(cases, mode) {
      const program = await build(mode, adaptations);
      if ('kind' in program) return failedRun(program);
      const run = await startProgram({ ...program, mode }, cases);
      // Deepening moves the code away from its table of lines.
      const withLines = adaptations.isDeep ? undefined : program.bytes;
      return {
        ...run,
        async next(seconds) {
          const reply = await explain(await run.next(seconds), withLines);
          return reply.kind === 'stack' ? { ...reply, line: reply.line ?? deepLine } : reply;
        },
      };
    },
    async adapt({ kind, line }, mode) {
      if (kind === 'stack' && !adaptations.isDeep)
        return executable({ ...adaptations, isDeep: true }, line);
      if (!hasLongs || adaptations.isWide || kind === 'missing' || kind === 'unsupported') return;
      if (!('kind' in (await build(mode, { isWide: true }))))
        return executable({ ...adaptations, isWide: true }, deepLine);
      // Widening has broken code that compiled, so whose failure this is cannot be known.
      if (!('kind' in (await build(mode, {}))))
        return { modes: [mode], start: async () => failedRun(beyondThePage('narrow')) };
    },
  });
  return executable({});
};

export const prepare = prepareAs('c');
