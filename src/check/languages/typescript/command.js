// TypeScript on the command line.
import * as javascript from '../javascript/command.js';
import { typescript } from './index.js';
import { decoratorIn, prepareStripped } from './strip.js';

export const parser = javascript.parser.configure({ dialect: 'ts' });

/** @type {import('../../hosts/command/index.js').CommandAdapter['prepare']} */
export async function prepare(submission, workspace) {
  const line = decoratorIn(submission);
  if (line) throw new RangeError(`Line ${line}: ${typescript.words.decorator}`);
  const sucrase = await javascript.loadSucrase();
  return prepareStripped(submission, sucrase, (code) => javascript.prepare(code, workspace));
}
