// C and C++: one worker compiles a solution to WebAssembly, and another runs that.
import { nativeBuilder } from '../../../src/check/native.js';
import { message } from '../../../src/text/speaker.js';
import { runsIn } from '../loader.js';
import { unlessStopped } from '../run.js';
import { idleCompiler, Unfinished } from './compiler.js';
import { withWideLong } from './wide-long.js';

/** @import { Reply, Told } from '../../../src/check/inbox.js' */
/** @import { Run } from '../../../src/check/judge.js' */
/** @import { Dialect } from '../../../src/check/native.js' */
/** @import { Job, Language } from '../languages.js' */
/** @import { Ending } from './process.js' */

const startProgram = runsIn('clang/program.js');
/** What the linker and the compiler say of variables that do not fit. */
const TOO_LARGE = /memory too small|LLVM ERROR: out of memory/;

/** @param {Told} told @returns {Run} */
const failedRun = (told) => ({
  next: async () => ({ ...told, output: '', seconds: 0 }),
  stop() {},
});

/** @param {Dialect} dialect @param {Omit<Job, 'cases' | 'mode'>} job */
async function prepare(dialect, job) {
  const compiler = await idleCompiler(job);
  const source = withWideLong(job.source);
  const solution = { ...job, source, bytes: new TextEncoder().encode(source) };
  const builder = nativeBuilder(solution, async (unit) => {
    const { succeeded, said, program: bytes } = await compiler.call('compile', dialect, unit);
    const module = succeeded && unit.output ? await WebAssembly.compile(bytes) : undefined;
    return { succeeded, said, program: { bytes, module } };
  });
  return { compiler, ...builder };
}

/** @param {Dialect} dialect @returns {Pick<Language, 'start' | 'notes'>} */
export function compiled(dialect) {
  /** The last solution, which every run of a check shares, and a Run or a Check that follows.
   * @type {{ key: string, built: Set<string> } & Awaited<ReturnType<typeof prepare>> | undefined} */
  let last;

  /** @param {Omit<Job, 'cases' | 'mode'>} job */
  async function prepared(job) {
    const key = JSON.stringify([job.source, job.functionName, job.takesPiles]);
    if (last?.key !== key || last.compiler.isEnded)
      last = { key, built: new Set(), ...(await prepare(dialect, job)) };
    return last;
  }

  /** @param {unknown} error @returns {Told} */
  function unfinished(error) {
    if (!(error instanceof Unfinished)) throw error;
    return { kind: 'syntax', text: `The compiler did not finish. ${error.message}`.trim() };
  }

  return {
    async start(job) {
      const { mode, signal } = job;
      const { compiler, build, built } = await prepared(job);
      if (!built.has(mode)) job.onCompiling();
      const program = await unlessStopped(build(mode).catch(unfinished), signal);
      built.add(mode);
      if ('kind' in program)
        return failedRun(TOO_LARGE.test(`${program.text}`) ? { kind: 'memory' } : program);
      const run = await startProgram({ ...job, onLoading() {} }, { module: program.module, mode });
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
    async notes(job) {
      const { notes } = await prepared(job);
      const found = notes().catch(() => []);
      return [...(await unlessStopped(found, job.signal)), message('note.inBrowser')];
    },
  };
}
