// The one place where a learner's source is read. What is read here chooses the function to call
// and the advice to give. It never decides a verdict, since these parsers reject some valid code.

/** @import { Parser, SyntaxNode, Tree } from '@lezer/common' */

/**
 * @typedef {object} Name A word of the code, outside its comments and strings.
 * @property {string} text
 * @property {number} line
 * @property {SyntaxNode} node
 * @property {boolean} isFunction Whether it is defined or called as one here.
 * @property {Class} [owner] The innermost class that it stands in.
 *
 * @typedef {{ name: string, line: number, node: SyntaxNode }} Class
 *
 * @typedef {object} Outline
 * @property {Name[]} names
 * @property {Class[]} classes Those that have a body.
 * @property {number} openBraces How many more there are of { than of }.
 * @property {Tree} tree For what only one language needs.
 */

// The grammars name their nodes alike.
const PROSE = /Comment|String(?!\w)|StringLiteral|Char|TextBlock|RegExp|IncludePath/;
const CLASS = /^(Class|Struct)(Definition|Declaration|Expression|Specifier)$/;
const CLASS_NAME = /^(VariableName|VariableDefinition|TypeIdentifier|Definition)$/;
const BODY = /Body$|^FieldDeclarationList$/;
const BRACKETS = /^(Param|Parameter|Arg|Argument)List$|^FormalParameters$/;
const FUNCTION_VALUE = /^(ArrowFunction|FunctionExpression|LambdaExpression)$/;
const WORD = /(?<![\p{L}\d_$])[\p{L}_$][\p{L}\d_$]*/gu;

/** @param {SyntaxNode} node */
function isFunction(node) {
  // In `a.b = …` and `A::b(…)`, what matters follows the whole.
  const next = node.nextSibling ?? node.parent?.nextSibling;
  return BRACKETS.test(next?.name ?? '') || FUNCTION_VALUE.test(next?.nextSibling?.name ?? '');
}

/** @param {string} source @param {Parser} parser @returns {Outline} */
export function outlineOf(source, parser) {
  /** @type {Outline} */
  const outline = { names: [], classes: [], openBraces: 0, tree: parser.parse(source) };
  /** @type {Class[]} */
  const within = [];
  let [line, counted] = [1, 0];
  /** Nodes are met in order, so each line is counted once. @param {number} position */
  function lineAt(position) {
    for (; counted < position; counted++) if (source[counted] === '\n') line++;
    return line;
  }
  outline.tree.iterate({
    enter({ node, name: type, from, to }) {
      if (PROSE.test(type)) return false;
      if (CLASS.test(type) && BODY.test(node.lastChild?.name ?? '')) {
        let title = node.firstChild;
        while (title && !CLASS_NAME.test(title.name)) title = title.nextSibling;
        const name = title ? source.slice(title.from, title.to) : '';
        within.push({ name, line: lineAt(from), node });
        outline.classes.push(within[within.length - 1]);
      }
      if (node.firstChild) return;
      const leaf = source.slice(from, to);
      outline.openBraces += Number(leaf === '{') - Number(leaf === '}');
      // The body of a macro is one leaf of many words.
      for (const { 0: text, index } of leaf.matchAll(WORD)) {
        const place = { line: lineAt(from + index), node, owner: within.at(-1) };
        outline.names.push({ text, isFunction: isFunction(node), ...place });
      }
    },
    leave({ name: type, from }) {
      if (CLASS.test(type) && within.at(-1)?.node.from === from) within.pop();
    },
  });
  return outline;
}

/** @param {{ outline?: Outline }} code @param {string[]} words */
export const mentions = ({ outline }, ...words) =>
  Boolean(outline?.names.some(({ text }) => words.includes(text)));
