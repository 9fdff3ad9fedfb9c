// Clang and its linker, which are themselves WebAssembly, with their flags for a solution.
import { OUTPUT_KEPT } from '../../../asking/inbox.js';
import { ARITHMETIC_CHECKS, flagsFor, NATIVE_SOURCE } from '../builder.js';
import { sectionIn } from './sections.js';

/** @import { Tree } from '@yowasp/clang' */
/** @import { Dialect, Unit } from '../builder.js' */

// A program's memory: its stack, then the marks of guards.c, then its variables and its heap.
const MEMORY = 2 ** 30;
const STACK = 96 * 2 ** 20;
const SHADOW = STACK;
const VARIABLES = SHADOW + MEMORY / 8;

// The driver knows that this target has no sanitizer's library, so it is gone past.
const CHECKS = [
  ...['-Xclang', `-fsanitize=address,array-bounds,integer-divide-by-zero,${ARITHMETIC_CHECKS}`],
  ...['-Xclang', '-fsanitize-address-use-after-return=never'],
  ...['-mllvm', `-asan-mapping-offset=${SHADOW}`],
  ...['-mllvm', '-asan-instrumentation-with-call-threshold=-1'],
  // A check that is merged with another has no line.
  ...[
    '-gline-tables-only',
    '-mllvm',
    '-enable-tail-merge=false',
    '-mllvm',
    '-disable-licm-promotion',
  ],
  // Or else each becomes a bare trap, which is how libc++ tells of a bad index.
  ...['-fno-finite-loops', '-fno-delete-null-pointer-checks'],
];
const EMULATED = ['signal', 'process-clocks'];
/** @param {Dialect} dialect */
const compilerFlags = (dialect) => [
  ...flagsFor(dialect),
  ...CHECKS,
  ...['-D_WASI_EMULATED_SIGNAL', '-D_WASI_EMULATED_PROCESS_CLOCKS', '-fno-caret-diagnostics'],
  ...(dialect === 'c' ? [] : ['-fexceptions', '-fignore-exceptions', '-Wno-c++11-narrowing']),
];

const LIBRARIES = '/usr/lib/wasm32-wasip1';
const WRAPPED = [
  'malloc',
  'calloc',
  'realloc',
  'aligned_alloc',
  'posix_memalign',
  'free',
  'abort',
  'pthread_create',
];
const LINKER_FLAGS = [
  ...['--stack-first', '-z', `stack-size=${STACK}`, `--global-base=${VARIABLES}`],
  `--max-memory=${MEMORY}`,
  // The linker crashes if it wraps a function that nothing has asked for.
  ...WRAPPED.flatMap((name) => [`--wrap=${name}`, `--undefined=${name}`]),
  ...[`-L${LIBRARIES}`, '-lc++', '-lc++abi', '-lc-printscan-long-double', '-lc'],
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  '/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
];
const AS_LIBRARY = [`${LIBRARIES}/crt1-reactor.o`, '--entry=_initialize'];
const AS_PROGRAM = [`${LIBRARIES}/crt1-command.o`];

const CODE_SECTION = 10;

/** In bytes. A few lines of source can ask for a program, or for warnings, without end. */
const [MOST_BUILT, MOST_SAID] = [2 ** 27, 2 ** 20];

/** Ends the tool once it has written too much.
 * @param {BlobPart[]} parts @param {number} room @returns {import('@yowasp/clang').OutputStream} */
const into = (parts, room) => (bytes) => {
  if (!bytes) return;
  room -= bytes.length;
  if (room < 0) throw new Error('The compiler wrote too much.');
  parts.push(bytes.slice());
};

/** @param {typeof import('@yowasp/clang')} llvm @param {Tree} harness Its files, and guards.c. */
export function toolchainOf({ commands, runLLVM, Exit }, harness) {
  /** A result goes to standard output, since a file is copied whole at each write.
   * @param {import('@yowasp/clang').Command} tool @param {string[]} args @param {Tree} [files] */
  async function run(tool, args, files) {
    /** @type {[BlobPart[], BlobPart[]]} */
    const [output, errors] = [[], []];
    const options = {
      stdout: into(output, MOST_BUILT),
      stderr: into(errors, MOST_SAID),
      decodeASCII: false,
    };
    let succeeded = true;
    try {
      await tool(args, { harness, ...files }, options);
    } catch (error) {
      if (!(error instanceof Exit))
        throw new Error(`${error}\n${await new Blob(errors).slice(0, OUTPUT_KEPT).text()}`);
      succeeded = false;
    }
    const program = new Uint8Array(await new Blob(output).arrayBuffer());
    return { succeeded, said: await new Blob(errors).text(), program };
  }

  /** A part of every build, which is kept once it has been made. @param {string[]} args */
  function part(...args) {
    /** @type {Uint8Array | undefined} */
    let built;
    return async () => {
      if (built) return built;
      const { succeeded, said, program } = await run(commands.clang, [...args, '-o', '-']);
      if (!succeeded) throw new Error(said);
      built = program;
      return built;
    };
  }
  const guards = part(
    '-O2',
    '-fno-builtin',
    `-DSHADOW=${SHADOW}`,
    `-DSOURCE="${NATIVE_SOURCE}"`,
    '-c',
    'harness/guards.c',
  );
  // Reading C++'s headers would take most of each compile.
  const precompiled = part(
    ...compilerFlags('c++'),
    ...['-Xclang', '-fno-pch-timestamp', '-x', 'c++-header', 'harness/prelude.h'],
  );

  return {
    /** @param {Dialect} dialect @param {Unit} unit */
    async compile(dialect, { content, wrapper, defines, output }) {
      const isPrecompiled = dialect === 'c++';
      const prelude = isPrecompiled
        ? ['-include-pch', 'prelude.pch', '-Xclang', '-fno-validate-pch']
        : ['-include', 'harness/prelude.h'];
      const compiled = await run(
        commands.clang,
        [
          ...[...compilerFlags(dialect), ...defines, '-iquote', '.'],
          ...[...prelude, '-idirafter', 'harness'],
          ...(output ? ['-c', '-o', '-'] : ['-fsyntax-only']),
          ...['-x', dialect, wrapper ? `harness/${wrapper}` : NATIVE_SOURCE],
        ],
        { [NATIVE_SOURCE]: content, ...(isPrecompiled && { 'prelude.pch': await precompiled() }) },
      );
      if (!compiled.succeeded || !output) return compiled;
      const start = wrapper === 'caller.c' ? AS_LIBRARY : AS_PROGRAM;
      const linked = await run(
        commands['wasm-ld'],
        [...start, 'solution.o', 'guards.o', ...LINKER_FLAGS, '-o', '-'],
        { 'solution.o': compiled.program, 'guards.o': await guards() },
      );
      return { ...linked, said: compiled.said + linked.said };
    },

    /** The learner's lines among some calls, innermost first.
     * @param {Uint8Array} program @param {string[]} offsets Of the calls, in the program. */
    async linesAt(program, offsets) {
      // A browser counts from the start of the file, and the table of lines from that of its code.
      const { start } = sectionIn(program, CODE_SECTION);
      const addresses = offsets.map((offset) => `${Number(offset) - start}`);
      const places = await run(runLLVM, ['symbolizer', '--obj=program', ...addresses], { program });
      const text = new TextDecoder().decode(places.program);
      const found = text.matchAll(new RegExp(`${NATIVE_SOURCE}:([1-9]\\d*)`, 'g'));
      return Array.from(found, ([, line]) => Number(line));
    },
  };
}
