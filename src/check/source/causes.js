// Why code did not compile, could not be called or was slow, where its source or its earlier
// answers say more than the error does.
import { exercisesIn } from './naming.js';

/** @import { CaseRunner } from '../asking/case-runner.js' */
/** @import { Code, Solution } from '../languages/language.js' */
/** @import { Cause, Failed } from '../report/report.js' */
/** @import { Shape } from '../shapes/shape.js' */

/** No recursion that ends is too deep for any stack up to this size. */
const SHALLOW = 100;
const CACHE_NAME = /cach|memo|table|known|seen|^dp/i;

/** @param {string} name @param {Cause} [more] @returns {Cause} */
const named = (name, more) => ({ headline: `failure.${name}`, advice: `advice.${name}`, ...more });

/** The lines of the classes called Solution, if there are several. @param {Code} code */
export function rivalsIn({ outline }) {
  const classes = outline?.classes.filter(({ name }) => name === 'Solution') ?? [];
  if (classes.length > 1) return { lines: classes.map(({ line }) => `${line}`) };
}

/** @param {Code} code @param {string} error @returns {Cause | undefined} */
function whyBroken(code, error) {
  const rivals = /Solution/.test(error) && rivalsIn(code);
  if (rivals) return named('twoClasses', { facts: rivals, text: '' });
  const open = code.outline?.openBraces;
  if (open) return { advice: open > 0 ? 'advice.unclosed' : 'advice.unopened' };
}

/** @param {Solution} solution @param {Shape} shape @returns {Cause | undefined} */
function whyMissing(solution, shape) {
  const { functionName, outline, language } = solution;
  const known = exercisesIn(solution).map((exercise) => exercise.functionName);
  if (known.length && !known.includes(functionName))
    return named('otherExercise', { facts: { name: known[0] } });

  const functions = outline?.names.filter(({ isFunction }) => isFunction) ?? [];
  // A call at the foot of the file may spell the name rightly where the definition does not.
  const parts = functionName.split(/(?=[A-Z])/).map((part) => part.toLowerCase());
  /** @param {string} name */
  const likeness = (name) => parts.filter((part) => name.toLowerCase().includes(part)).length;
  const found =
    functions.find(({ text }) => likeness(text) === parts.length) ??
    functions.find(({ text }) => text.toLowerCase().includes(parts[parts.length - 1])) ??
    functions.find(({ text }) => likeness(text) > 1);
  if (!found) return;
  const { text: name, line, owner } = found;
  if (name !== functionName) return named('misnamed', { facts: { name }, line });
  if (owner && owner.name !== 'Solution' && !language?.takesAnyClass)
    return named('misplaced', { facts: { name: owner.name }, line: owner.line });
  return named('uncallable', { advice: `${shape.id}.uncallable`, line });
}

/** @param {Code} code @param {CaseRunner} runner @param {Failed} failed @returns {Cause} */
function whyTimedOut({ outline }, { exercise, passed }, { input, allowed, group }) {
  const times = passed.map(({ reply }) => reply.seconds).sort((a, b) => a - b);
  const hasSlowed = !times.length || times[times.length - 1] - times[0] > allowed / 50;
  if (input === undefined || !(group === 'large' || exercise.shape.canBeSlow(input, hasSlowed)))
    return { advice: 'advice.endless' };
  // Without a cache or a table, no code gets as far as the large cases.
  const keepsAnswers =
    group === 'large' || outline?.names.some(({ text }) => CACHE_NAME.test(text));
  const advice = keepsAnswers ? (exercise.whenSlow ?? 'advice.slow') : 'advice.uncached';
  return named('slow', { advice });
}

/** @param {Solution} solution @param {CaseRunner} runner @param {Failed} failed
 * @returns {Cause | undefined} */
function commonCause(solution, runner, failed) {
  const { shape } = runner.exercise;
  const { kind, text = '' } = failed.reply;
  if (kind === 'missing') return whyMissing(solution, shape);
  if (kind === 'timeout') return whyTimedOut(solution, runner, failed);
  if (kind === 'stack') {
    const isLarge = failed.input !== undefined && shape.sizeOf(failed.input) > SHALLOW;
    return { advice: isLarge ? 'advice.deep' : 'advice.bottomless' };
  }
  if (kind !== 'syntax' && kind !== 'exception') return;
  const libraries = Object.entries(solution.language?.unsupplied ?? {});
  const [name] = libraries.find(([, error]) => error.test(text)) ?? [];
  if (name) return { advice: 'advice.unsupplied', facts: { name } };
  return kind === 'syntax' ? whyBroken(solution, text) : undefined;
}

/** @param {Solution} solution @param {CaseRunner} runner @param {Failed} failed @returns {Cause} */
export function causeIn(solution, runner, failed) {
  const size = failed.input === undefined ? 0 : runner.exercise.shape.sizeOf(failed.input);
  return {
    ...commonCause(solution, runner, failed),
    ...solution.language?.causeOf?.(/** @type {any} */ (solution), failed.reply, size),
  };
}
