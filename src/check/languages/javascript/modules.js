// A module's function need not be exported, so a module is turned into a script to reach it.
import { mentions } from '../../source/outline.js';

/** @import { Outline } from '../../source/outline.js' */
/** @import { Executable, Submission } from '../language.js' */

/** @typedef {() => Promise<Pick<import('sucrase'), 'transform'>>} LoadSucrase */

/** Each new text is as long as the old, so that positions hold.
 * @param {string} source @param {{ from: number, text: string }[]} edits */
const overwritten = (source, edits) =>
  edits.reduce(
    (all, { from, text }) => all.slice(0, from) + text + all.slice(from + text.length),
    source,
  );

/** A script has no `import.meta`, but the harness gives it `module.meta`. It has a `require` already,
 * so one that the module makes for itself is renamed. @param {Outline} outline */
function renamings({ names }) {
  const requires = names.filter(
    ({ text, node }) => text === 'require' && /^Variable/.test(node.name),
  );
  const isOwn = requires.some(({ node }) => node.name === 'VariableDefinition');
  const metas = names.filter(
    ({ text, node }) => text === 'import' && node.parent?.name === 'ImportMeta',
  );
  return [
    ...metas.map(({ node }) => ({ from: node.from, text: 'module' })),
    ...(isOwn ? requires : []).map(({ node }) => ({ from: node.from, text: 'req$ire' })),
  ];
}

/** Blanks in place of each import, and of the words that export. @param {Submission} code */
function blanks({ source, outline: { tree } }) {
  const exported = tree.topNode.getChildren('ExportDeclaration').map((node) => {
    const kept = node.getChild('Statement') ?? node.getChild('Expression');
    return { from: node.from, to: kept?.from ?? node.to };
  });
  return [...tree.topNode.getChildren('ImportDeclaration'), ...exported].map(({ from, to }) => ({
    from,
    text: source.slice(from, to).replace(/[^\n]/g, ' '),
  }));
}

/** @param {Submission} code @param {LoadSucrase} loadSucrase */
async function scriptOf(code, loadSucrase) {
  const { transform } = await loadSucrase();
  const source = overwritten(code.source, renamings(code.outline));
  try {
    return transform(source, { transforms: ['imports'], disableESTransforms: true }).code;
  } catch {
    // Only the engine may say that code is invalid, so it is shown all but the module's own syntax.
    return overwritten(source, blanks(code));
  }
}

/** Runs the code as written, and takes it for a module only once the engine has refused it.
 * @param {Submission} code @param {LoadSucrase} loadSucrase
 * @param {(script: string) => Executable} executableFor @returns {Executable} */
export function scriptOrModule(code, loadSucrase, executableFor) {
  const asWritten = executableFor(code.source);
  return {
    ...asWritten,
    adapt: async (failure, mode) =>
      (failure.kind === 'syntax' || /dynamic(ally)? import/i.test(failure.text ?? '')) &&
      mentions(code, 'import', 'export')
        ? executableFor(await scriptOf(code, loadSucrase))
        : asWritten.adapt?.(failure, mode),
  };
}
