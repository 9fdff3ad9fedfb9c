// Turns TypeScript into JavaScript on the same lines.
import { parser } from '@lezer/javascript';
import { outlineOf } from '../../source/outline.js';
import { failedRun } from '../language.js';
import { mended } from './mend.js';

/** @import { HarnessMessage } from '../../asking/inbox.js' */
/** @import { Executable, Submission } from '../language.js' */

/** The line of the first decorator, which needs more than stripping. @param {Submission} code */
export const decoratorIn = ({ outline }) =>
  outline.names.find(
    ({ node }) => node.prevSibling?.name === '@' || node.parent?.parent?.name === 'Decorator',
  )?.line;

/** @param {HarnessMessage} told @returns {Executable} */
export const refused = (told) => ({ modes: ['function'], start: async () => failedRun(told) });

/** @template {Submission} Code
 * @param {Code} code @param {Pick<import('sucrase'), 'transform'>} sucrase
 * @param {(code: Code) => Promise<Executable>} prepareJavaScript @returns {Promise<Executable>} */
export async function prepareStripped(code, { transform }, prepareJavaScript) {
  let source;
  try {
    source = transform(mended(code), {
      transforms: ['typescript'],
      disableESTransforms: true,
    }).code;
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
