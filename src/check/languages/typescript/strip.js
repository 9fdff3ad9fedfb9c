// Turns TypeScript into JavaScript on the same lines.
import { parser } from '@lezer/javascript';
import { outlineOf } from '../../source/outline.js';
import { failedRun } from '../language.js';

/** @import { SyntaxNode } from '@lezer/common' */
/** @import { HarnessMessage } from '../../asking/inbox.js' */
/** @import { Executable, Submission } from '../language.js' */

const VALUES = ['Variable', 'Function', 'Class', 'Enum'].map((kind) => `${kind}Declaration`);

/** @param {SyntaxNode | null} node @returns {boolean} */
const isAmbient = (node) =>
  Boolean(node && (node.name === 'AmbientDeclaration' || isAmbient(node.parent)));

/** Sucrase drops a namespace whole, which is right only if it holds nothing but types.
 * @param {SyntaxNode} namespace */
function holdsValues(namespace) {
  const block = namespace.getChild('Block');
  const holders = block ? [block, ...block.getChildren('ExportDeclaration')] : [];
  return (
    !isAmbient(namespace) && holders.some((node) => VALUES.some((kind) => node.getChild(kind)))
  );
}

/** The first thing in the code that needs more than stripping.
 * @param {Submission} code @returns {{ limit: 'namespace' | 'decorator', line: number } | undefined} */
export function limitIn({ outline }) {
  for (const { node, line } of outline.names) {
    const { parent } = node;
    if (parent?.name === 'NamespaceDeclaration' && holdsValues(parent))
      return { limit: 'namespace', line };
    if (node.prevSibling?.name === '@' || parent?.parent?.name === 'Decorator')
      return { limit: 'decorator', line };
  }
}

/** @param {HarnessMessage} told @returns {Executable} */
export const refused = (told) => ({ modes: ['function'], start: async () => failedRun(told) });

/** @template {Submission} Code
 * @param {Code} code @param {Pick<import('sucrase'), 'transform'>} sucrase
 * @param {(code: Code) => Promise<Executable>} prepareJavaScript @returns {Promise<Executable>} */
export async function prepareStripped(code, { transform }, prepareJavaScript) {
  let source;
  try {
    source = transform(code.source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = Object(error);
    const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    // It may yet be valid JavaScript, of which only the engine can be sure.
    const plain = await prepareJavaScript(code);
    return {
      ...plain,
      adapt: async (failure, mode) =>
        failure.kind === 'syntax'
          ? refused({ kind: 'syntax', text, line: loc?.line })
          : plain.adapt?.(failure, mode),
    };
  }
  return prepareJavaScript({ ...code, source, outline: outlineOf(source, parser) });
}
