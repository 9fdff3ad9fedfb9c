// Colours a line of a listing. It need know only the words that the templates use.

/** @typedef {{ kind: 'comment' | 'keyword' | 'number' | 'call' | 'plain', text: string }} Token */

/** @type {Token['kind'][]} In the order of the pattern's groups. */
const KINDS = ['comment', 'keyword', 'number', 'call', 'plain'];
const TOKEN =
  /(^(?:#|\/\/) .*)|(#include|(?:bool|boolean|break|char|class|const|continue|def|for|from|function|if|import|int?|let|namespace|new|not|of(?!\()|public|return|signed|sizeof|using|while)\b)|(\d+|[Tt]rue|[Ff]alse|null)|(\w+(?=\())|(\w+|[^\w#]+)/g;

/** @param {string} line @returns {Token[]} */
export const tokensOf = (line) =>
  [...line.matchAll(TOKEN)].map(([text, ...groups]) => ({
    kind: KINDS[groups.indexOf(text)],
    text,
  }));
