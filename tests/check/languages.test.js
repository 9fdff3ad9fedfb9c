// The two languages that are quick to check. The rest are in languages.check.js.
import { describe } from 'node:test';
import * as c from './solutions/c.js';
import * as javascript from './solutions/javascript.js';
import { testEach } from './solutions/suite.js';

describe('JavaScript', () => testEach(javascript.SOLUTIONS, 'js'));
describe('C', () => testEach(c.SOLUTIONS, 'c'));
