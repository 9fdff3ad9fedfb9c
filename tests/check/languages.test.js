import { describe } from 'node:test';
import { testEach } from './solutions/suite.js';

const EXTENSIONS = { python: 'py', javascript: 'js', c: 'c', cpp: 'cpp', java: 'java' };
// `make test-check` runs every language, and to the full limit.
const ALL = process.env.ALL_LANGUAGES;

for (const [language, extension] of Object.entries(EXTENSIONS)) {
  const { SOLUTIONS } = await import(`./solutions/${language}.js`);
  const skip = !ALL && !['javascript', 'c'].includes(language) && 'run by make test-check';
  describe(language, { skip }, () =>
    testEach(SOLUTIONS, extension, { usualLimit: ALL ? 100_000 : 3000 }),
  );
}
