// Homework that outlasts its page: kept in the browser as it is done, and handed in as a link to
// the page that it is on, whoever's page that is.
import { InputError } from '../../../text/input-error.js';
import { message } from '../../../text/speaker.js';
import { COMMON } from '../../attributes/common.js';
import { attributes as declared } from './attributes.js';

/** @import { Attributes } from '../../attributes/kinds.js' */
/** @import { Arrival, Page } from '../mode.js' */

/** These tell one quiz from another. */
const IDENTITY = { positions: declared.positions, moves: COMMON.moves, misere: COMMON.misere };
const HANDED_IN = [...Object.keys(IDENTITY), 'answers'];

/** The same however they are written. None unless positions are set. @param {Attributes} attributes */
function identityOf(attributes) {
  if (!attributes.positions) return;
  try {
    const values = Object.entries(IDENTITY).map(([name, { read, fallback }]) => {
      const text = attributes[name];
      return typeof text === 'string' ? read(text, name) : fallback;
    });
    return values.join(' ');
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** None where the page has no address that another could open, as in a `srcdoc` frame.
 * @param {Attributes} attributes @param {string} address */
export function resultLink(attributes, address) {
  const url = new URL(address);
  if (!/^(https?|file):$/.test(url.protocol)) return;
  for (const name of HANDED_IN) {
    const text = attributes[name];
    if (typeof text === 'string') url.searchParams.set(name, text);
    else url.searchParams.delete(name);
  }
  return url.href;
}

/** @param {Attributes} attributes */
export function kept(attributes) {
  const identity = identityOf(attributes);
  return identity ? { key: `answers ${identity}`, text: attributes.answers ?? '' } : undefined;
}

/** @param {Attributes} attributes @param {string} name @param {string} value */
const says = (attributes, name, value) => attributes[name]?.trim().toLowerCase() === value;

/** The result in the page's address, if this figure is the one to show it or to say that none can.
 * @param {Page} page @returns {Arrival | undefined} */
function handedIn({ address, attributes, ...page }) {
  const given = new URL(address).searchParams;
  const result = Object.fromEntries(HANDED_IN.map((name) => [name, given.get(name)]));
  const identity = identityOf(result);
  if (!identity || result.answers === null) return;

  const { figures, index } = page.figures();
  const matches = figures.map((figure) => identityOf(figure) === identity);
  const { answers } = result;
  const spentAddress = resultLink({ ...result, answers: null }, address);
  if (matches[index])
    // A page that keeps its figure in its address has the answers already, in whatever mode.
    return attributes.answers === answers
      ? {}
      : {
          changes: { mode: 'quiz', answers },
          spentAddress,
          isWanted: matches.indexOf(true) === index,
        };
  if (matches.includes(true)) return;

  // The reader of a full figure may have begun a quiz that its tag does not have.
  const changes = { ...result, mode: 'quiz' };
  const full = figures.findIndex((figure) => says(figure, 'controls', 'full'));
  if (full >= 0) return full === index ? { changes, isWanted: true } : undefined;
  const quiz = figures.findIndex((figure) => says(figure, 'mode', 'quiz'));
  if (index !== Math.max(quiz, 0)) return;
  const remedies = [{ label: message('quiz.showAnyway'), changes }];
  return { problem: { said: message('quiz.otherQuiz'), remedies }, isWanted: true };
}

/** A link's answers come before the reader's own, and those before the tag's.
 * @param {Page} page @returns {Arrival | undefined} */
export function arrive(page) {
  const own = kept(page.attributes);
  const answers = own ? page.recall(own.key) : null;
  const recalled = answers === null ? undefined : { changes: { answers: answers || null } };
  const linked = handedIn(page);
  return linked?.problem ? { ...recalled, ...linked } : (linked ?? recalled);
}
