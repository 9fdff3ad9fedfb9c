// The build puts this list itself in a page's script, which so need not bundle the figure.
import { DECLARED } from './declared.js';

/** The attributes, which are also the URL parameters. */
export const NAMES = Object.keys(DECLARED);
