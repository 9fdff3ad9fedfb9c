// C++ on the command line.
import { prepareAs } from '../c/command.js';

export { parser } from '@lezer/cpp';

export const prepare = prepareAs('c++');
