// The words in which a file or a program says who wins.

/** Each pair is for a win of the first player, then for a loss. Capitals are compared, because
 * Turkish has two small forms of I. @param {string[]} pairs */
const lookUp = (pairs) =>
  new Map(pairs.flatMap((pair) => pair.split(' ').map((word, at) => [word.toUpperCase(), !at])));

// A spreadsheet saves its truth values in the language of its user.
const TRUTH_VALUES = lookUp([
  'true false',
  'verdadero falso',
  'verdadeiro falso',
  'vero falso',
  'cert fals',
  'vrai faux',
  'wahr falsch',
  'waar onwaar',
  'sant falskt',
  'sand falsk',
  'sann usann',
  'tosi epätosi',
  'prawda fałsz',
  'pravda nepravda',
  'igaz hamis',
  'adevărat fals',
  'doğru yanlış',
  'истина ложь',
  'істина хибність',
  '真 假',
  '참 거짓',
]);

const VERDICTS = lookUp([
  '1 0',
  'yes no',
  'win lose',
  'wins loses',
  'w l',
  'win loss',
  'first second',
  'alice bob',
]);

/** A word for true or false itself, in any letter case. @param {string} word */
export const truthOf = (word) => TRUTH_VALUES.get(word.toUpperCase());

/** Whether a word says that the first player wins; undefined if it is no answer.
 * @param {string} word @returns {boolean | undefined} */
export function answerOf(word) {
  const bare = word.trim().replace(/^["']+|["'.]$/g, '');
  return truthOf(bare) ?? VERDICTS.get(bare.toUpperCase());
}
