// Rewrites the two things that Sucrase would strip wrongly.

/** @import { SyntaxNode } from '@lezer/common' */
/** @import { Submission } from '../language.js' */

/** @typedef {{ from: number, to: number, text: string }} Edit */

/** The names of the values that a declaration makes. @param {SyntaxNode} node @returns {SyntaxNode[]} */
function namesIn(node) {
  if (node.name === 'EnumDeclaration') return node.getChildren('TypeDefinition');
  const patterns = ['ObjectPattern', 'ArrayPattern', 'PatternProperty'].flatMap((kind) =>
    node.getChildren(kind),
  );
  return [...node.getChildren('VariableDefinition'), ...patterns.flatMap(namesIn)];
}

/** Sucrase drops a namespace whole, so it becomes the function that it stands for.
 * @param {SyntaxNode} namespace @param {Submission} code @returns {Edit[]} */
function editsFor(namespace, { source, outline }) {
  const block = namespace.getChild('Block');
  if (!block) return [];
  /** @param {SyntaxNode} node */
  const textOf = ({ from, to }) => source.slice(from, to);
  const path = [...namesIn(namespace), ...namespace.getChildren('PropertyDefinition')].map(textOf);
  const exports = block.getChildren('ExportDeclaration');
  const accessors = exports
    .flatMap(({ lastChild }) => (lastChild ? namesIn(lastChild).map(textOf) : []))
    .map((name) => `get ${name}() { return ${name} }, set ${name}($) { ${name} = $ }`);
  const own = path[path.length - 1];
  const object = path.reduce((outer, name) => `(${outer ? `${outer}.` : ''}${name} ??= {})`, '');
  // A namespace may add to a class of its name.
  const isDeclared = outline.classes.some(({ name }) => name === path[0]);
  const lineEnds = source.slice(namespace.from, block.from).replace(/.+/g, '');
  const start = `${isDeclared ? '' : `var ${path[0]}`}; ((${own}) => ${lineEnds}`;
  const end = `;Object.defineProperties(${own}, Object.getOwnPropertyDescriptors({ ${accessors} })) })${object};`;
  return [
    { from: namespace.from, to: block.from, text: start },
    ...exports.map(({ from }) => ({ from, to: from + 'export'.length, text: '' })),
    { from: block.to - 1, to: block.to, text: end },
  ];
}

/** Every line keeps its number. @param {Submission} code */
export function mended(code) {
  /** @type {Edit[]} */
  const edits = [];
  code.outline.tree.iterate({
    enter({ name, node, from, to }) {
      // Without brackets, the object in `() => <Type>{ key }` would be left as a block.
      if (name === 'PrefixCast' && /^<.*?>\s*\{/s.test(code.source.slice(from, to)))
        edits.push({ from, to: from, text: '(' }, { from: to, to, text: ')' });
      if (name === 'NamespaceDeclaration') edits.push(...editsFor(node, code));
      return name !== 'AmbientDeclaration';
    },
  });
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce((all, { from, to, text }) => all.slice(0, from) + text + all.slice(to), code.source);
}
