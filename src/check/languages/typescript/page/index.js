// TypeScript in the page.
import { message } from '../../../../text/speaker.js';
import * as javascript from '../../javascript/page/index.js';
import { loadPart } from '../../javascript/page/parts.js';
import { decoratorIn, prepareStripped, refused } from '../strip.js';

/** @import { PageAdapter } from '../../../hosts/page/index.js' */

export const syntax = () => javascript.syntax({ typescript: true });

/** @type {PageAdapter['starter']} */
export const starter = (functionName, { name, type }, comment, returns) =>
  `function ${functionName}(${name}: ${type === 'list' ? 'number[]' : 'number'}): ${returns} {\n    // ${comment}\n    return ${returns === 'number' ? 0 : 'false'};\n}\n`;

/** @type {PageAdapter['prepare']} */
export async function prepare(submission, job) {
  const line = decoratorIn(submission);
  if (line) return refused({ kind: 'unsupported', line, advice: message('typescript.decorator') });
  const sucrase = await loadPart('sucrase', job);
  return prepareStripped(submission, sucrase, (code) => javascript.prepare(code, job));
}
