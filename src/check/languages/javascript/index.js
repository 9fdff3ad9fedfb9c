// JavaScript.

/** @type {import('../language.js').Language} */
export const javascript = {
  id: 'javascript',
  name: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs'],
  runsInPage: true,
  inputNames: ['stdin', 'readFileSync', 'readline'],
  unsupplied: {
    lodash: /\b_ is not defined|variable: _$|\blodash\b/,
    'datastructures-js': /\b((Min|Max)?Priority)?Queue( is not defined|$)|datastructures-js/,
  },
};
