// The teaching algorithms, each written once, in the order of src/core/textbook.c.
import { block } from './template.js';

/** @import { Language } from './languages.js' */
/** @typedef {(say: Language, moves: ReturnType<typeof import('./moves.js').movesIn>) => string} Template */

/** @param {boolean} cached @returns {Template} */
const search =
  (cached) =>
  (syntax, { move, down, stuck }) => {
    /** @param {boolean} winning @param {string} tag */
    const answer = (winning, tag) => block`
      ${cached && `cache[n] = ${winning} @${tag}`}
      return ${`${winning}`} @${tag}`;
    return block`
      ${cached && `if (${syntax.isCached}) return cache[n] @cached`}
      ${stuck('n')}
        ${stuck('n') && answer(true, 'stuck')}
      ${down}
        if (!wins(n - ${move})) @probe
          ${answer(true, 'wins')}
      ${answer(false, 'loses')}`;
  };

/** The bodies of `winnerSquareGame`. @type {Record<string, Template | undefined>} */
export const LOOPS = {
  'bottom-up': (syntax, { move, up, stuck, sticksAboveZero }) => block`
    ${syntax.allFalse('wins')} @start
    ${stuck('i') && 'wins[0] = true @start'}
    ${syntax.upTo('i', 1, 'n')} @visit
      ${sticksAboveZero && stuck('i') && `${stuck('i')} wins[i] = true @stuck`}
      ${up('i')}
        if (!wins[i - ${move}]) @probe
          wins[i] = true @wins
          break
    return wins[n]`,
  sieve: (syntax, { move, up, stuck }) => block`
    ${syntax.allFalse('wins')}
    ${syntax.upTo('i', 0, 'n')}
      ${stuck('i') && `${stuck('i')} wins[i] = true @stuck`}
      if (wins[i]) continue @wins
      ${up('n - i')}
        wins[i + ${move}] = true @mark
    return wins[n]`,
  mex: (syntax, { move, up }) => block`
    ${syntax.allZero('value')}
    ${syntax.upTo('i', 0, 'n')} @visit
      ${syntax.noneSeen}
      ${up('i')}
        ${syntax.see(`value[i - ${move}]`)} @probe
      while (${syntax.isSeen('value[i]')}) @mex
        value[i] += 1
    return value[n] != 0`,
};

/** The bodies of the recursive `wins`. @type {Record<string, Template | undefined>} */
export const HELPERS = {
  memo: search(true),
  recursion: search(false),
  'brute-force': (syntax, { move, up, stuck }) => block`
    ${stuck('n') && `${stuck('n')} return true @stuck`}
    ${syntax.bool}found = false
    ${up('n')}
      if (!wins(n - ${move})) @probe
        found = true @found
    return found @wins @loses`,
};
