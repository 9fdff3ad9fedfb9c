// The build puts these values themselves in a page's script, which so need not bundle the figure.
import { DECLARED } from './declared.js';

/** The attributes, which are also the URL parameters. */
export const NAMES = Object.keys(DECLARED);

/** For each, a pattern that tells at a glance whether some text could be meant as its value. */
export const LOOKS = Object.fromEntries(
  Object.entries(DECLARED).map(([name, { form, names }]) => {
    if (names) return [name, `^(${names.join('|')})$`];
    return [name, form === 'whole' || form === 'fraction' ? '^[\\P{L}e]*$' : '^\\p{L}'];
  }),
);
