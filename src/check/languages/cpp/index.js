// C++, which is built and run as C is.
import { mentions } from '../../source/outline.js';
import { c } from '../c/index.js';

/** @type {import('../language.js').Language} */
export const cpp = {
  id: 'cpp',
  name: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++', '.hpp', '.hh', '.h'],
  runsInPage: true,
  inputNames: [...c.inputNames, 'cin'],
  words: {
    newerCompiler: 'A parameter marked this needs C++23, as in GCC 14 or Clang 18.',
  },
  causeOf(code, { kind, text = '' }) {
    if (kind === 'syntax' && /before .this./.test(text) && mentions(code, 'auto'))
      return { advice: 'cpp.newerCompiler' };
  },
};
