// Real Python and deep recursion on the command line. Run by `make test-check`.
import { describe } from 'node:test';
import { tool } from '../../src/build/tools.js';
import { REAL, RECURSIONS } from './solutions/python-forms.js';
import { testEach } from './solutions/suite.js';

const usualLimit = 1000;

/** The page tries them all, since it is there that they differ. */
const recursionsLike = (pattern) =>
  Object.fromEntries(Object.entries(RECURSIONS).filter(([name]) => pattern.test(name)));

describe('Python', () => {
  const recursions = recursionsLike(/cached|class|any and|next|function|far up|endless/);
  testEach({ ...REAL, ...recursions }, 'py', { usualLimit });
});

describe('Python 3.12, which limits calls through C whatever the size of the stack', () => {
  const env = { PYTHON: tool('python-3.12') };
  testEach(recursionsLike(/cached|thread/), 'py', { usualLimit, env });
});
