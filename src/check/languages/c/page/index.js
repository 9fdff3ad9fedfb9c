// C and C++ in the page: one worker compiles a solution to WebAssembly, and another runs that.
import { runsIn } from '../../../hosts/page/loader.js';
import { unlessStopped } from '../../../hosts/page/run.js';
import { failedRun } from '../../language.js';
import { nativeBuilder } from '../builder.js';
import { idleCompiler, Unfinished } from './compiler.js';

/** @import { HarnessMessage, Reply } from '../../../asking/inbox.js' */
/** @import { PageAdapter } from '../../../hosts/page/index.js' */
/** @import { Dialect } from '../builder.js' */
/** @import { Ending } from './process.js' */

export { cpp as syntax } from '@codemirror/lang-cpp';

export const download = { folder: 'clang', megabytes: 27 };

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name, type }, comment) =>
  `bool ${functionName}(${type === 'list' ? `int* ${name}, int ${name}Size` : `int ${name}`}) {\n    // ${comment}\n    return false;\n}\n`;

const startProgram = runsIn('clang/program.js');
/** What the linker and the compiler say of variables that do not fit. */
const TOO_LARGE = /memory too small|LLVM ERROR: out of memory/;

/** @param {unknown} error @returns {HarnessMessage} */
function unfinished(error) {
  if (!(error instanceof Unfinished)) throw error;
  return { kind: 'syntax', text: `The compiler did not finish. ${error.message}`.trim() };
}

/** @param {Dialect} dialect @returns {PageAdapter['prepare']} */
export const prepareAs = (dialect) => async (submission, job) => {
  const { signal } = job;
  const compiler = await idleCompiler(job);
  const bytes = new TextEncoder().encode(submission.source);
  const build = nativeBuilder({ ...submission, bytes }, async (unit) => {
    job.onCompiling();
    const { succeeded, said, program: bytes } = await compiler.call('compile', dialect, unit);
    const module = succeeded && unit.output ? await WebAssembly.compile(bytes) : undefined;
    return { succeeded, said, program: { bytes, module } };
  });
  return {
    modes: ['function', 'program'],
    async start(cases, mode) {
      const program = await unlessStopped(build(mode).catch(unfinished), signal);
      if ('kind' in program)
        return failedRun(TOO_LARGE.test(`${program.text}`) ? { kind: 'memory' } : program);
      const load = { module: program.module, mode };
      const run = await startProgram(load, cases, { ...job, onLoading() {} });
      return {
        ...run,
        async next(seconds) {
          /** @type {Reply & Ending} */
          const { offsets, ...reply } = await run.next(seconds);
          if (reply.line || !offsets) return reply;
          const line = compiler.call('lineAt', program.bytes, offsets).catch(() => undefined);
          return { ...reply, line: await unlessStopped(line, signal) };
        },
      };
    },
  };
};

export const prepare = prepareAs('c');
