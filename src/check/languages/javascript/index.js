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
  words: {
    tooDeep:
      'A browser allows only some thousands of nested calls. This page gets round that for most recursion, but not through a constructor, a getter or a callback of sort or replace. Check that the recursion ends, and then use a loop, or run stone-game check.',
    needsNode:
      'Your code uses {name}, which a browser lacks. Leave it out, or run stone-game check.',
  },
};
