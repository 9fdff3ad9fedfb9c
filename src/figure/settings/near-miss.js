// Tells a misspelt attribute from one that is somebody else's.
import { nameMeant } from '../../text/near-miss.js';
import { NAMES } from './names.js';

const SYNONYMS = {
  cols: 'columns',
  stones: 'n',
  rules: 'moves',
  language: 'lang',
  algo: 'algorithm',
};

/** The attribute that an unknown name was probably meant to be. @param {string} written */
export const nearMiss = (written) => nameMeant(written, NAMES, SYNONYMS);
