// The teaching algorithms as a learner would submit them, in any language and under any rules.
import { HELPERS, LOOPS } from './algorithms.js';
import { tagsAt, valuesAt } from './frame.js';
import { LANGUAGES } from './languages.js';
import { asInts, movesIn } from './moves.js';
import { block } from './template.js';
import { tokensOf } from './tokens.js';

/** @import { Rules } from '../../../../lib/rules.js' */
/** @import { Algorithm, Step } from '../../../../lib/trace.js' */

/**
 * @typedef {keyof typeof CODES} Code
 * @typedef {{ code: Code, algorithm: Algorithm, rules: Rules }} Choice
 */

export const CODES = {
  python: 'Python',
  cpp: 'C++',
  java: 'Java',
  c: 'C',
  javascript: 'JavaScript',
};

const MOVES_A_ROW = 10;

/** The program with its tags, and with LIST where listed moves go. @param {Choice} choice */
function compose({ code, algorithm, rules }) {
  const syntax = LANGUAGES[code];
  const moves = movesIn(syntax, rules);
  const [cacheField, cacheSetup] = algorithm === 'memo' ? syntax.cache : [];
  const program = syntax.program({
    fields: block`${moves.field}\n${cacheField}`,
    setup: block`${moves.setup}\n${cacheSetup}`,
    helper: HELPERS[algorithm]?.(syntax, moves) ?? '',
    body: LOOPS[algorithm]?.(syntax, moves) ?? 'return wins(n)',
  });
  const imports = syntax.imports.map(([word, line]) => (program.includes(word) ? `${line}\n` : ''));
  return [imports.join('').trim(), moves.note, program].filter(Boolean).join('\n\n');
}

/** The listed moves, a row at a time. @param {Rules} rules */
function rowsOf({ moves }) {
  const list = typeof moves === 'string' ? [] : asInts(moves);
  return Array.from({ length: Math.ceil(list.length / MOVES_A_ROW) }, (_, row) =>
    list.slice(row * MOVES_A_ROW, (row + 1) * MOVES_A_ROW).join(', '),
  );
}

/** The whole program. @param {Choice} choice */
export const sourceOf = (choice) =>
  `${compose(choice)}\n`
    .replace(/ @.*/g, '')
    .replace(
      /^( *)(.*?)("?)LIST/m,
      (_, indent, start, quote) =>
        indent + start + quote + rowsOf(choice.rules).join(`${quote},\n${indent}    ${quote}`),
    );

/**
 * The program at a step of its trace, with a long list of moves cut short.
 * @param {Choice & { n: number, steps: Step[], index: number }} moment
 */
export function codeAt(moment) {
  const { code, algorithm, rules, n, steps, index } = moment;
  const [row, more] = rowsOf(rules);
  const lit = tagsAt(algorithm, steps, index);
  const values = valuesAt(algorithm, rules.moves === 'squares', n, steps, index);
  return {
    lines: compose(moment)
      .replace('LIST', more ? `${row}, …` : row)
      .split('\n')
      .map((line) => {
        const [text, ...tags] = line.split(' @');
        return { tokens: tokensOf(text), lit: tags.some((tag) => lit.includes(tag)) };
      }),
    variables: Object.entries(values).map(([name, value]) => ({
      name,
      value:
        code === 'python' ? `${value}`.replace(/./, (first) => first.toUpperCase()) : `${value}`,
    })),
  };
}
