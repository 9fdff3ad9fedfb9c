// Java, compiled with the judge's imports and called by reflection.
import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { withoutProse } from '../../../check/causes.js';
import {
  atMostOnce,
  firstError,
  noteOnSupplied,
  SECONDS_TO_COMPILE,
} from '../../../check/compiling.js';
import { findTool } from '../tools.js';
import { harness } from './building.js';

/** @import { Language } from './index.js' */

const IMPORTS = [
  ...['util', 'util.function', 'util.stream', 'io', 'math'].map((name) => `java.${name}`),
  'javafx.util',
];
// Without this, a JVM that is killed leaves a file behind.
const TIDY = '-XX:-UsePerfData';
const QUICK_JAVAC = [TIDY, '-XX:TieredStopAtLevel=1', '-Duser.language=en'].map(
  (flag) => `-J${flag}`,
);
const PUBLIC_TYPE = /\bpublic\s+(?:[\w-]+\s+)*?(?:class|interface|enum|record)\s+(\w+)/g;

/** A public type that is not nested must be in a file of its name. @param {string} code */
function fileNameFor(code) {
  const outermost = [...code.matchAll(PUBLIC_TYPE)].find(({ index }) => {
    const before = code.slice(0, index);
    return before.split('{').length === before.split('}').length;
  });
  return `${outermost?.[1] ?? 'Solution'}.java`;
}

/** @type {Language['prepare']} */
export async function java({ source, functionName, takesPiles, workspace }) {
  const { path: javac } = await findTool('javac', [...QUICK_JAVAC, '-version'], workspace);
  const code = withoutProse({ source });
  const name = fileNameFor(code);
  /** @param {string} folder @param {string} text @param {string[]} more */
  async function compile(folder, text, ...more) {
    const classes = join(workspace.folder, folder, 'classes');
    mkdirSync(classes, { recursive: true });
    const path = workspace.save(join(folder, name), text);
    const flags = ['-encoding', 'UTF-8', '-proc:none', '-cp', classes, '-d', classes];
    const command = [javac, ...QUICK_JAVAC, ...flags, ...more, path];
    return { path, classes, ...(await workspace.run(command, SECONDS_TO_COMPILE)) };
  }
  // The imports share a line, so that the lines keep their numbers.
  const start = code.match(/^\s*package\s[^;]*;/)?.[0].length ?? 0;
  const imports = IMPORTS.map((name) => `import ${name}.*;`).join('');
  const compiled = atMostOnce(() =>
    compile(
      'judged',
      source.slice(0, start) + imports + source.slice(start),
      ...['-sourcepath', harness('java'), harness('StoneGameHarness.java')],
    ),
  );
  const jvm = [join(dirname(realpathSync(javac)), 'java'), TIDY, '-XX:+UseSerialGC', '-Xmx1g'];
  return {
    async build(mode) {
      const { succeeded, said, path, classes } = await compiled();
      if (!succeeded) return firstError(said, name);
      return [
        ...jvm,
        '-cp',
        classes,
        'StoneGameHarness',
        mode,
        path,
        classes,
        functionName,
        `${takesPiles}`,
      ];
    },
    notes: async () => noteOnSupplied(await compile('alone', source), name),
  };
}
