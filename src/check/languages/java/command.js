// Java on the command line, compiled with the judge's imports and called by reflection.
import { mkdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { executableOf } from '../../hosts/command/process.js';
import { findTool } from '../../hosts/command/tools.js';
import { firstError, SECONDS_TO_COMPILE } from '../compiling.js';

/** @import { CommandAdapter } from '../../hosts/command/index.js' */
/** @import { Submission } from '../language.js' */

export { parser } from '@lezer/java';

const FOLDER = dirname(fileURLToPath(import.meta.url));
const JAVAC = {
  what: 'a Java compiler',
  variable: 'JAVAC',
  names: ['javac'],
  install: {
    linux: 'sudo apt install default-jdk',
    darwin: 'brew install --cask temurin',
    win32: 'winget install EclipseAdoptium.Temurin.21.JDK',
  },
};
const IMPORTS = [
  ...['util', 'util.function', 'util.stream', 'io', 'math'].map((name) => `java.${name}`),
  'javafx.util',
];
// Without this, a JVM that is killed leaves a file behind.
const TIDY = '-XX:-UsePerfData';
const QUICK_JAVAC = [TIDY, '-XX:TieredStopAtLevel=1', '-Duser.language=en'].map(
  (flag) => `-J${flag}`,
);

/** They share a line, so that the lines keep their numbers. @param {Submission} code */
function withImports({ source, outline }) {
  const start = outline.tree.topNode.getChild('PackageDeclaration')?.to ?? 0;
  const imports = IMPORTS.map((name) => `import ${name}.*;`).join('');
  return source.slice(0, start) + imports + source.slice(start);
}

/** @type {CommandAdapter['prepare']} */
export async function prepare(submission, workspace) {
  const { path: javac } = await findTool(JAVAC, [...QUICK_JAVAC, '-version'], workspace);
  const classes = join(workspace.folder, 'classes');
  mkdirSync(classes);
  /** @param {string} name */
  async function compile(name) {
    const path = workspace.save(name, withImports(submission));
    const flags = ['-encoding', 'UTF-8', '-proc:none', '-cp', classes, '-d', classes];
    const sources = [
      '-sourcepath',
      join(FOLDER, 'supplied'),
      join(FOLDER, 'StoneGameHarness.java'),
    ];
    const command = [javac, ...QUICK_JAVAC, ...flags, ...sources, path];
    return { name, path, ...(await workspace.run(command, SECONDS_TO_COMPILE)) };
  }
  // A public class must be in a file of its name, and the compiler says which that is.
  const first = await compile('Solution.java');
  const [, wanted] = first.said.match(/should be declared in a file named (\S+)/) ?? [];
  const { succeeded, said, path, name } = wanted ? await compile(wanted) : first;
  const jvm = [join(dirname(realpathSync(javac)), 'java'), TIDY, '-XX:+UseSerialGC', '-Xmx1g'];
  const rest = [path, classes, submission.functionName, submission.parameter.type];
  return executableOf(workspace, (mode) =>
    succeeded
      ? [...jvm, '-cp', classes, 'StoneGameHarness', mode, ...rest]
      : firstError(said, name),
  );
}
