// Rewrites a script so that its calls need no stack. Each function becomes a generator, which can
// pause at a call, and runtime.js drives them from a loop. Whatever is left alone here still works,
// on the browser's own stack. Every line keeps its number.
import { parse } from 'acorn';
import { survey, usesIn } from './survey.js';

/** @import { Node } from './survey.js' */

/**
 * What the code at some place is a part of.
 * @typedef {object} Scope
 * @property {boolean} [canPause] The body of a function that has become a generator.
 * @property {boolean} [hasMoved] An arrow that has become a generator, with `arguments` of its own.
 */

/** Runs `$deep.method(…)`, and pauses until its result is there.
 * @param {string} method @param {string} given */
const awaited = (method, given) => ` $deep.result($deep.${method}(${given}) && (yield))`;

/** Nothing, if acorn cannot read it: a browser may know newer syntax. @param {string} source */
export function withoutStack(source) {
  try {
    return rewritten(source);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

/** @param {string} source */
function rewritten(source) {
  /** Where the source leaves out a semicolon, which the new code may need. */
  const openEnds = new Set();
  /** @type {Node} */
  const program = parse(source, {
    ecmaVersion: 'latest',
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    onInsertedSemicolon: (position) => openEnds.add(position),
  });
  const { childrenOf, mayRecurse, isAdapted, hasGenerators } = survey(program);

  /** The line breaks of a part that is dropped. @param {number} from @param {number} to */
  const breaks = (from, to) => source.slice(from, to).replace(/[^\n]/g, '');

  /** A part of a node, with its children rewritten. @param {Node} node @param {Scope} scope */
  function copy(node, scope, from = node.start, to = node.end) {
    let text = '';
    for (const child of childrenOf(node))
      if (child.start >= from && child.end <= to) {
        text += source.slice(from, child.start) + write(child, scope);
        from = child.end;
      }
    return text + source.slice(from, to);
  }

  /** @param {Node} node A function. @param {Scope} outer @param {string} [head] */
  function generator(node, outer, head = 'function* ', from = node.start) {
    const { params, body } = node;
    const hasMoved = node.type === 'ArrowFunctionExpression' && outer.hasMoved;
    const [start, end] = [params[0]?.start ?? body.start, params.at(-1)?.end ?? body.start];
    const list = `${breaks(from, start)}${copy(node, { hasMoved }, start, end)}`;
    const code = write(body, { canPause: true, hasMoved });
    const statements = node.expression ? `return (${code})` : code.slice(1, -1);
    return `${head}(${list})${breaks(end, body.start)}{${statements};var $held}`;
  }

  /** @param {Node} node @param {string} twin An expression for its generator. */
  const wrapped = (node, twin) => ` $deep.wrap(${twin}, ${node.generator})`;

  /** @param {Node} node A call. @param {Scope} scope */
  function argumentsOf(node, scope) {
    const start = node.arguments[0]?.start ?? node.end - 1;
    return `${breaks(node.callee.end, start)}[${copy(node, scope, start, node.end - 1)}]`;
  }

  /** @param {Node} node @param {Scope} scope */
  function keyOf({ object, property, computed, end }, scope) {
    const key = write(property, scope);
    const tail = breaks(property.end, end);
    return breaks(object.end, property.start) + (computed ? `[${key}${tail}]` : `.${key}`);
  }

  /** A chain such as `a.b?.(c).d`. Each `?.` adds a test to `guards`.
   * @param {Node} node @param {Scope} scope @param {string[]} guards @returns {string} */
  function link(node, scope, guards) {
    /** @param {Node} part @param {string} value */
    function guarded(part, value) {
      if (part.optional) guards.push(`($held = ${value}) == null ? void 0 :`);
      return part.optional ? '$held' : value;
    }
    /** @param {Node} member */
    const objectOf = (member) => guarded(member, link(member.object, scope, guards));
    if (node.type === 'MemberExpression') return objectOf(node) + keyOf(node, scope);
    if (node.type !== 'CallExpression') return write(node, scope);
    const { callee } = node;
    const target =
      callee.type !== 'MemberExpression'
        ? `void 0, ${link(callee, scope, guards)}`
        : callee.object.type === 'Super'
          ? `this, ${copy(callee, scope)}`
          : `$held = ${objectOf(callee)}, $held${keyOf(callee, scope)}`;
    if (node.optional) guards.push(`($held = [${target}])[1] == null ? void 0 :`);
    return awaited('call', `${node.optional ? '...$held' : target}, ${argumentsOf(node, scope)}`);
  }

  /** Pairs each declared function with its generator, before anything can call it.
   * @param {Node} node @param {Scope} scope */
  function block(node, scope) {
    /** @type {Node[]} */
    const statements = node.body;
    const start = statements.find(({ directive }) => directive === undefined)?.start ?? node.start;
    const declared = statements.filter(({ type }) => type === 'FunctionDeclaration');
    const pairs = [...new Map(declared.map((each) => [each.id.name, each])).values()]
      .filter(isAdapted)
      .map(({ id, start, generator }) => `$deep.pair(${id.name}, $twin${start}, ${generator});`);
    return copy(node, scope, node.start, start) + pairs.join('') + copy(node, scope, start);
  }

  /** Each gives nothing where the node needs no change of its own.
   * @type {Record<string, (node: Node, scope: Scope) => string | false | undefined>} */
  const writers = {
    Program: block,
    BlockStatement: block,

    FunctionDeclaration(node) {
      if (!isAdapted(node)) return copy(node, {});
      const twin = `$twin${node.start}`;
      const run = `$deep.run(${twin}, ${node.generator}, this, arguments)`;
      return `function ${node.id.name}() { return ${run} } ${generator(node, {}, `function* ${twin}`)}`;
    },

    FunctionExpression(node) {
      if (!isAdapted(node)) return copy(node, {});
      const value = wrapped(node, generator(node, {}));
      const name = node.id?.name;
      return name ? ` $deep.same((() => { const ${name} =${value}; return ${name} })())` : value;
    },

    ArrowFunctionExpression(node, { hasMoved }) {
      if (!isAdapted(node)) return copy(node, { hasMoved });
      const uses = usesIn(node);
      const twin = generator(node, { hasMoved: true }) + (uses.has('this') ? '.bind(this)' : '');
      return uses.has('arguments') && !hasMoved
        ? ` $deep.same((($arguments) =>${wrapped(node, twin)})(arguments))`
        : wrapped(node, twin);
    },

    Identifier: ({ name }, { hasMoved }) => hasMoved && name === 'arguments' && '$arguments',

    Property(node, scope) {
      const { method, key, value, computed } = node;
      if (!method || !isAdapted(value)) return;
      const name = computed ? `[${write(key, scope)}]` : write(key, scope);
      const twin = generator(value, {}, undefined, key.end);
      return `${breaks(node.start, key.start)}${name}:${wrapped(value, twin)}`;
    },

    // A method stays one, for the sake of `super`, and is wrapped as its class is made.
    ClassBody(node) {
      /** @type {Node[]} */
      const members = node.body;
      const wraps = members
        .filter(({ kind, key, value }) => kind && key.type === 'Identifier' && isAdapted(value))
        .map(({ key, value, static: isStatic }) => {
          const method = `this${isStatic ? '' : '.prototype'}.${key.name}`;
          return `${method} =${wrapped(value, method)};`;
        });
      return `{ static { ${wraps.join('')} }${copy(node, {}, node.start + 1)}`;
    },

    MethodDefinition(node) {
      const { key, value } = node;
      if (!isAdapted(value)) return;
      const place = node.static ? 'static ' : '';
      /** @param {string} name */
      const named = (name) => generator(value, {}, `${place}*${name}`, node.start);
      if (key.type === 'Identifier') return named(key.name);
      // A private method cannot be replaced, but a getter can stand in for it.
      const twin = `#$twin${node.start}`;
      const getter = `get #${key.name}() { return $deep.wrapOnce(this.${twin}, ${value.generator}) }`;
      return `${place}${getter} ${named(twin)}`;
    },

    CallExpression(node, scope) {
      const { callee } = node;
      if (!mayRecurse(node)) return;
      const isBind = callee.property?.name === 'bind' && !callee.computed;
      if (!isBind) return scope.canPause && link(node, scope, []);
      const gap = breaks(callee.object.end, callee.end);
      return ` $deep.bind(${write(callee.object, scope)}, ${gap}${argumentsOf(node, scope)})`;
    },

    ChainExpression(node, scope) {
      if (!scope.canPause || !mayRecurse(node)) return;
      /** @type {string[]} */
      const guards = [];
      const value = link(node.expression, scope, guards);
      return ` $deep.same(${guards.join(' ')} ${value})`;
    },

    // The rest serve the learner's own generators. What they yield is boxed, to tell it from a pause.
    YieldExpression(node, scope) {
      if (!scope.canPause) return;
      const { argument } = node;
      const value = argument ? breaks(node.start, argument.start) + write(argument, scope) : '';
      return node.delegate ? `yield* $deep.delegate(${value})` : `yield [${value}]`;
    },

    ForOfStatement(node, scope) {
      if (!scope.canPause || !hasGenerators) return;
      const { left, right, body } = node;
      const target = `${write(left, scope)} = $cursor.value`;
      const step = left.type === 'VariableDeclaration' ? target : `(${target})`;
      const gaps = breaks(node.start, left.start) + breaks(left.end, right.start);
      const loop = `for (const $cursor of $deep.cursorOn(${gaps}${write(right, scope)}))`;
      const rest = breaks(right.end, body.start) + write(body, scope);
      return `${loop} if (${awaited('advance', '$cursor')}) { ${step}; ${rest} } else break;`;
    },

    SpreadElement: (node, scope) =>
      scope.canPause &&
      hasGenerators &&
      `...${awaited('drain', copy(node, scope, node.start + '...'.length))}`,

    NewExpression(node, scope) {
      const [first] = node.arguments;
      if (!scope.canPause || !hasGenerators || node.callee.name !== 'Set' || !first) return;
      if (first.type === 'SpreadElement') return;
      const items = awaited('drain', write(first, scope));
      return copy(node, scope, node.start, first.start) + items + copy(node, scope, first.end);
    },
  };

  /** @param {Node} node @param {Scope} scope @returns {string} */
  function write(node, scope) {
    const text = writers[node.type]?.(node, scope) || copy(node, scope);
    const mayBeOpen = /^(Expression|Return|Throw)Statement|VariableDeclaration|PropertyDefinition/;
    return openEnds.has(node.end) && mayBeOpen.test(node.type) ? `${text};` : text;
  }

  return write(program, {});
}
