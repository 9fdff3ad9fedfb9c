// Decides which calls and functions of a script are adapted. A generator is slower than a function,
// so those that cannot lead back into the learner's code are left alone.

/** @typedef {{ type: string, start: number, end: number } & Record<string, any>} Node */

/** The methods that runtime.js and callbacks.js can follow. */
const FOLLOWED = `call apply bind next from some every map forEach filter find findIndex findLast
  findLastIndex reduce reduceRight flatMap`.split(/\s+/);
/** `eval` sees the caller's variables only if it is called in the usual way. */
const NATIVE = ['eval', 'Number', 'String', 'Boolean', 'BigInt', 'Array', 'parseInt', 'require'];

/** In the order of the source. @param {Node} node @returns {Node[]} */
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === 'string')
    .sort((a, b) => a.start - b.start || b.end - a.end);

/** @param {Node} node @param {(node: Node) => boolean} enters @returns {Node[]} */
const within = (node, enters) =>
  childrenOf(node).flatMap((child) => (enters(child) ? [child, ...within(child, enters)] : []));

/** Which of `this`, `arguments`, `super` and `new.target` a function and its arrows use.
 * @param {Node} node */
export function usesIn(node) {
  /** @type {Record<string, string>} */
  const words = { ThisExpression: 'this', Super: 'super', MetaProperty: 'new.target' };
  const parts = within(node, ({ type }) => !type.startsWith('Function'));
  return new Set(parts.map(({ type, name }) => words[type] ?? (name === 'arguments' && name)));
}

/** The property that a node defines, or may name. @param {Node} node */
const propertyIn = ({ type, key, left, value }) =>
  type === 'Literal' ? value : (key?.name ?? left?.property?.name);

/** The links of a chain such as `a.b(c).d`, from the last. @param {Node} node @returns {Node[]} */
const linksOf = (node) =>
  /^(Call|Member)Expression$/.test(node.type) ? [node, ...linksOf(node.callee ?? node.object)] : [];

/** @param {Node} program */
export function survey(program) {
  const all = within(program, () => true);
  const methods = new Set([...FOLLOWED, ...all.map(propertyIn)]);
  const hasGenerators = all.some(({ generator }) => generator);
  const parents = new Map(
    [program, ...all].flatMap((node) => childrenOf(node).map((child) => [child, node])),
  );

  /** @param {Node} call */
  function mayLeadBack({ callee }) {
    if (!callee) return false;
    if (callee.type !== 'MemberExpression') return !NATIVE.includes(callee.name);
    return callee.computed || methods.has(callee.property.name);
  }

  /** In `(a.b)()`, the object would be lost. @param {Node} link */
  function isAwkward({ callee }) {
    let inner = callee;
    while (inner?.type === 'ParenthesizedExpression') inner = inner.expression;
    return inner !== callee && /^(Member|Chain)/.test(inner.type);
  }

  /** Whether a call, or a whole optional chain, is adapted. @param {Node} node */
  function mayRecurse(node) {
    const isChain = node.type === 'ChainExpression';
    const links = linksOf(isChain ? node.expression : node);
    if (links.some(isAwkward) || node.callee?.type === 'Super') return false;
    if (isChain) return parents.get(node)?.operator !== 'delete' && links.some(mayLeadBack);
    return mayLeadBack(node) && !links.some(({ optional }) => optional);
  }

  /** @param {Node} node */
  const mayPause = (node) =>
    /^(Call|Chain)Expression$/.test(node.type)
      ? mayRecurse(node)
      : hasGenerators && Boolean(node.delegate || /^(ForOf|Spread)/.test(node.type));

  /** Whether a function becomes a generator. @param {Node} node */
  function isAdapted(node) {
    const { type, kind, key, computed } = /** @type {Node} */ (parents.get(node));
    const uses = usesIn(node);
    const isMethod = type === 'MethodDefinition';
    if (node.async || uses.has('new.target') || (uses.has('super') && !isMethod)) return false;
    if (isMethod && (kind !== 'method' || computed || key.type === 'Literal')) return false;
    if (kind === 'get' || kind === 'set') return false;
    if (node.type === 'FunctionDeclaration' && !/^(Program|Block)/.test(type)) return false;
    return within(node, (inner) => !inner.type.includes('Function')).some(mayPause);
  }

  return { childrenOf, mayRecurse, isAdapted, hasGenerators };
}
