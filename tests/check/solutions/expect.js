// What a check should find. `says` must match its explanation, and `line` is the learner's own.
export const right = (more) => ({ verdict: 'right', n: null, diagnosis: null, ...more });
/** For a solution that differs from another only in its form, and so needs no large n again.
 * The limit is past the small cases, so that the rest are still planned and asked. */
export const recognised = (more) => right({ limit: 600, ...more });
export const recognisedProgram = (more) => right({ limit: 110, ...more });
export const wrong = (n, diagnosis, more) => ({ verdict: 'wrong', n, diagnosis, ...more });
export const crash = (n, says, line) => ({ verdict: 'crash', n, diagnosis: null, says, line });
export const invalid = (says, line) => ({ verdict: 'invalid', n: null, checked: 0, says, line });
export const timeout = (says, more) => ({ verdict: 'timeout', diagnosis: null, says, ...more });

export const ENDLESS = timeout(/Out of time at n = 3.*endless loop/s, { n: 3, checked: 2 });
export const FLOOD = crash(1, /Too much output/);
export const BOTTOMLESS = crash(1, /Out of stack.*never ends/s);
export const MEMORY = crash(1, /Out of memory/);
export const MISNAMED = invalid(/no winnerSquareGame.*but there is winnerSquaregame/);
export const outOfBounds = (line, more) => ({
  verdict: 'crash',
  says: /^Out of bounds.*n \+ 1 cells/s,
  never: /SUMMARY/,
  line,
  ...more,
});
export const unreturned = (n, line) => wrong(n, null, { says: /^No value is returned/, line });
export const GREEDY = wrong(8, 'greedy', { expected: true, got: false, checked: 7 });
