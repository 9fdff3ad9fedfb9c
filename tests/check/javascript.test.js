// `stone-game check` on solutions in JavaScript.
import { describe } from 'node:test';
import { SOLUTIONS } from './solutions/javascript.js';
import { testEach } from './solutions/suite.js';

describe('JavaScript', () => testEach(SOLUTIONS, 'js'));
