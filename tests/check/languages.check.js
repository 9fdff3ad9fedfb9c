// The languages that are too slow for languages.test.js. Run by `make test-check`.
import { describe } from 'node:test';
import * as cpp from './solutions/cpp.js';
import * as java from './solutions/java.js';
import * as python from './solutions/python.js';
import { testEach } from './solutions/suite.js';

describe('Python', () => testEach(python.SOLUTIONS, 'py'));
describe('C++', () => testEach(cpp.SOLUTIONS, 'cpp'));
describe('Java', () => testEach(java.SOLUTIONS, 'java'));
