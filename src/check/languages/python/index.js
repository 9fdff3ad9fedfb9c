// Python, and the failures that its source explains.

/** @import { Cause } from '../../report/report.js' */
/** @import { Language, Submission } from '../language.js' */

const USUAL_CACHE_SIZE = 128;

const words = {
  encoding: 'Save the file as UTF-8.',
  selfless: '**{functionName} cannot be called**: it is a method with no self.',
  addSelf: 'A method’s first parameter is the object: def {functionName}(self, {parameter}).',
  smallCache:
    'This cache keeps only {most} answers, so it forgets piles and works them out again. Write {unbounded}, which keeps them all.',
  noModule:
    'Python in a browser has no {name}. Do without it, or check your code on the command line.',
  noThreads:
    'Python in a browser cannot start a thread or a process. Do without them, or check your code on the command line.',
  smallStack:
    'A browser has too small a stack for recursion through this kind of call. Call your function directly, or check your code on the command line. See also that the recursion has a base case.',
  tooDeep:
    'Your recursion goes more than 1,000 calls deep. The judge allows that, but **plain Python would stop** with a RecursionError.',
};

/** @param {Submission} code @param {number} size @returns {Cause | undefined} */
function smallCacheIn({ source, outline }, size) {
  for (const { text, node, line } of outline.names) {
    if (text !== 'lru_cache' || node.parent?.name !== 'Decorator') continue;
    // Only a size that is written as a plain number is known.
    const [, first, ...rest] = source.slice(node.to, node.parent.to).split(/[(,)]/);
    const given = rest.length ? first.replace(/maxsize\s*=|[_\s]/g, '') : '';
    const most = given ? Number(given) : USUAL_CACHE_SIZE;
    const facts = { most, unbounded: '@lru_cache(None)' };
    if (most < size) return { advice: 'python.smallCache', facts, line };
  }
}

/** @param {Submission} code @returns {Cause | undefined} */
function missingSelfIn({ outline, functionName, parameter }) {
  const method = outline.names.find(
    ({ text, owner }) => text === functionName && owner?.name === 'Solution',
  );
  if (method?.node.nextSibling?.getChildren('VariableName').length !== 1) return;
  if (outline.names[outline.names.indexOf(method) + 1].text === 'self') return;
  const facts = { parameter: parameter.name };
  return { headline: 'python.selfless', advice: 'python.addSelf', facts, line: method.line };
}

/** @type {Language} */
export const python = {
  id: 'python',
  name: 'Python',
  extensions: ['.py'],
  runsInPage: true,
  inputNames: ['input', 'stdin', 'open', 'fileinput'],
  unsupplied: { sortedcontainers: /sortedcontainers|name 'Sorted(List|Dict|Set)'/ },
  // A cached method takes several seconds at the limit, and the judge accepts it.
  slowdownAt: (size) => (size > 10_000 ? 3 : 1),
  words,
  causeOf(code, { kind, text = '' }, size) {
    if (kind === 'timeout') return smallCacheIn(code, size);
    if (kind === 'missing') return missingSelfIn(code);
    if (kind === 'syntax' && /can't decode|Non-UTF-8|\(unicode error\) 'utf-8'/.test(text))
      return { advice: 'python.encoding' };
  },
};
