// Why code did not compile, could not be called or was slow, where its source says more than the
// error does. Answers are never judged by what is read here.

/** @import { Facts } from '../text/speaker.js' */
/** @import { Told } from './inbox.js' */

/**
 * @typedef {object} Code
 * @property {string} source Empty if it is not known.
 * @property {string} [language] Such as `python`.
 *
 * @typedef {object} Cause Its `text` and `line` take the place of those that were told.
 * @property {string} name Of its words, in `failure`, `advice` or both.
 * @property {Facts} [facts]
 * @property {string} [text]
 * @property {number} [line]
 */

const PYTHON_PROSE = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|#.*/g;
const C_PROSE = /\/\*[\s\S]*?\*\/|\/\/.*|`[^`]*`|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const LRU_CACHE = /@(?:\w+\.)?lru_cache\b(?:\s*\(\s*(?:maxsize\s*=)?([^,)]*))?/g;
const USUAL_CACHE_SIZE = 128;

/** Libraries that the judge has, by the errors that their absence gives. */
const UNSUPPLIED = {
  lodash: /\b_ is not defined|variable: _$|\blodash\b/,
  uthash: /UT_hash_handle|\bHASH_(ADD|FIND|DEL|ITER)|uthash/,
  'datastructures-js': /\b((Min|Max)?Priority)?Queue( is not defined|$)|datastructures-js/,
  sortedcontainers: /sortedcontainers|name 'Sorted(List|Dict|Set)'/,
};

/** The source with its comments and strings blanked out, so that all else keeps its place.
 * @param {Code} code */
export const withoutProse = ({ source, language }) =>
  source.replace(language === 'python' ? PYTHON_PROSE : C_PROSE, (prose) =>
    prose.replace(/./g, ' '),
  );

/** @param {string} text @param {number} index */
const lineAt = (text, index) => text.slice(0, index).split('\n').length;

/** The lines of the classes called Solution, if there are several. @param {Code} code */
export function rivalsIn(code) {
  const bare = withoutProse(code);
  const classes = [...bare.matchAll(/\b(class|struct)\s+Solution\b(?!\s*;)/g)];
  if (classes.length > 1) return { lines: classes.map(({ index }) => `${lineAt(bare, index)}`) };
}

/** @param {Code} code @param {string} error @returns {Cause | undefined} */
function whyBroken(code, error) {
  if (/can't decode|Non-UTF-8|\(unicode error\) 'utf-8'/.test(error)) return { name: 'encoding' };
  if (code.language === 'python') return;
  const rivals = /Solution/.test(error) && rivalsIn(code);
  if (rivals) return { name: 'twoClasses', facts: rivals, text: '' };
  const bare = withoutProse(code);
  const open = bare.split('{').length - bare.split('}').length;
  if (open) return { name: open > 0 ? 'unclosed' : 'unopened' };
  if (/before .this./.test(error) && /\(\s*this\s+\w/.test(bare)) return { name: 'newerCompiler' };
}

/** @param {Code} code @param {string} functionName @returns {Cause | undefined} */
function whyMissing(code, functionName) {
  const bare = withoutProse(code);
  const functions = [...bare.matchAll(/\b\w+(?=\s*(\(|=\s*(function|\(|\w+\s*=>)))/g)];
  // A call at the foot of the file may spell the name rightly where the definition does not.
  const parts = functionName.split(/(?=[A-Z])/).map((part) => part.toLowerCase());
  /** @param {string} name */
  const likeness = (name) => parts.filter((part) => name.toLowerCase().includes(part)).length;
  const found =
    functions.find(([name]) => likeness(name) === parts.length) ??
    functions.find(([name]) => name.toLowerCase().includes(parts[parts.length - 1])) ??
    functions.find(([name]) => likeness(name) > 1);
  if (!found) return;
  const line = lineAt(bare, found.index);
  if (found[0] !== functionName) return { name: 'misnamed', facts: { name: found[0] }, line };

  const before = bare.slice(0, found.index);
  const isMethod =
    code.language === 'python'
      ? /\n[ \t]+def\s+$/.test(before)
      : before.split('{').length > before.split('}').length;
  const classes = isMethod ? [...before.matchAll(/\b(?:class|struct)\s+(\w+)/g)] : [];
  const owner = classes.find(([, name]) => name === 'Solution') ?? classes.at(-1);
  // In Java the class may have any name.
  if (owner && owner[1] !== 'Solution' && code.language !== 'java')
    return { name: 'misplaced', facts: { name: owner[1] }, line: lineAt(bare, owner.index) };
  const hasOneParameter = /^\w+\s*\(\s*(?!self\b)\w[^,)]*\)/.test(bare.slice(found.index));
  const isSelfless = owner && code.language === 'python' && hasOneParameter;
  return { name: isSelfless ? 'selfless' : 'uncallable', line };
}

/** @param {Code} code @param {number} size The pile that took too long. @returns {Cause | undefined} */
export function whySlow(code, size) {
  const bare = withoutProse(code);
  for (const { 1: given = '', index } of bare.matchAll(LRU_CACHE)) {
    const most = given.trim() ? Number(given.replaceAll('_', '')) : USUAL_CACHE_SIZE;
    const facts = { most, unbounded: '@lru_cache(None)' };
    if (most < size) return { name: 'smallCache', facts, line: lineAt(bare, index) };
  }
}

/** @param {Code} code @param {Told} told @param {string} functionName
 * @param {string[]} known The exercises' functions that the code has. @returns {Cause | undefined} */
export function causeIn(code, { kind, text = '', isUncatchable }, functionName, known) {
  if (isUncatchable && /\bcatch\s*\(/.test(withoutProse(code))) return { name: 'uncatchable' };
  if (kind === 'missing' && known.length && !known.includes(functionName))
    return { name: 'otherExercise', facts: { name: known[0] } };
  if (kind === 'missing') return whyMissing(code, functionName);
  if (kind !== 'syntax' && kind !== 'exception') return;
  const [library] = Object.entries(UNSUPPLIED).find(([, error]) => error.test(text)) ?? [];
  if (library) return { name: 'unsupplied', facts: { name: library } };
  return kind === 'syntax' ? whyBroken(code, text) : undefined;
}
