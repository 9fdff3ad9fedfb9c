// What editors are told of the element: its custom-elements manifest, and its properties' types.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { EVENTS } from '../figure/events.js';
import { CSS_PROPERTIES, PARTS } from '../figure/names.js';
import { DECLARED } from '../figure/settings/declared.js';
import { NAMES } from '../figure/settings/names.js';
import { fromRoot } from './paths.js';

/** Every node of a source file, its comments' too. @param {string} path */
function nodesOf(path) {
  const file = ts.createSourceFile(
    path,
    readFileSync(fromRoot(path), 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  /** @param {ts.Node} node @returns {ts.Node[]} */
  const below = (node) => [node, ...node.getChildren().flatMap(below)];
  return below(file);
}

/** The properties of a JSDoc typedef, by name. @param {ts.Node[]} nodes @param {string} name */
function propertiesOf(nodes, name) {
  const literal = nodes
    .filter(ts.isJSDocTypedefTag)
    .find((tag) => tag.name?.text === name)?.typeExpression;
  const tags = literal && ts.isJSDocTypeLiteral(literal) ? (literal.jsDocPropertyTags ?? []) : [];
  return Object.fromEntries(
    tags.map((tag) => [
      tag.name.getText(),
      {
        description: ts.getTextOfJSDocComment(tag.comment),
        type: { text: tag.typeExpression?.type.getText() },
      },
    ]),
  );
}

/** The getters and methods that have a description. @param {ts.Node[]} nodes */
const membersOf = (nodes) =>
  nodes
    .filter((node) => ts.isGetAccessor(node) || ts.isMethodDeclaration(node))
    .map((node) => ({
      name: node.name.getText(),
      kind: ts.isGetAccessor(node) ? 'field' : 'method',
      description: ts.getTextOfJSDocComment(
        ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment,
      ),
    }))
    .filter(({ name, description }) => description && !name.startsWith('#'));

export function customElementsManifest() {
  const details = propertiesOf(nodesOf('src/figure/events.js'), 'EventDetails');
  const attributes = NAMES.map((name) => ({ name, description: DECLARED[name].description }));
  const [name, path] = ['StoneGameElement', 'web/element/index.js'];
  const declaration = {
    kind: 'class',
    name,
    customElement: true,
    tagName: 'stone-game',
    description: 'A figure that teaches Stone Game IV and other subtraction games.',
    attributes: attributes.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members: [
      ...attributes.map((attribute) => ({ ...attribute, kind: 'field' })),
      ...membersOf(nodesOf('web/element/stone-game.js')),
    ],
    events: EVENTS.map((name) => ({
      name: `stone-game-${name}`,
      description: details[name].description,
      type: { text: `CustomEvent<${details[name].type.text}>` },
    })),
    cssProperties: CSS_PROPERTIES.map((name) => ({ name: `--stone-game-${name}` })),
    cssParts: PARTS.map((name) => ({ name })),
    slots: [{ name: '', description: 'Shown where scripts or WebAssembly do not run.' }],
  };
  const exports = [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: 'stone-game', declaration: { name, module: path } },
  ];
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path, declarations: [declaration], exports }],
  };
}

/** Each property reads as a checked value, and can be set to text too. */
export function accessorTypes() {
  const pairs = NAMES.filter((name) => name !== 'lang').map(
    (name) => `  /** ${DECLARED[name].description} */
  get ${name}(): Settings['${name}'];
  set ${name}(value: FigureOptions['${name}']);
`,
  );
  return `import type { FigureOptions, Settings } from '../../src/figure/settings/declared.js';

export interface Accessors {
${pairs.join('')}}
`;
}
