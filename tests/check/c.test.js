// `stone-game check` on solutions in C.
import { describe } from 'node:test';
import { SOLUTIONS } from './solutions/c.js';
import { testEach } from './solutions/suite.js';

describe('C', () => testEach(SOLUTIONS, 'c'));
