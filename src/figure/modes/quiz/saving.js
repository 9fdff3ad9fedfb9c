// Where the browser saves a quiz's answers, and which answers the quiz opens with.
import { message } from '../../../text/speaker.js';
import { queryText } from '../../attributes/write.js';
import { HANDED_IN, handedIn, identityOf } from './hand-in.js';

/** @import { Attributes } from '../../attributes/kinds.js' */
/** @import { Arrival, Page, Saving } from '../mode.js' */

/** The attributes that hold the reader's work. */
const NO_WORK = { answers: null, question: null, cleared: null, learner: null };

/** @param {Attributes} attributes @returns {Attributes} */
const workIn = (attributes) =>
  Object.fromEntries(Object.keys(NO_WORK).map((name) => [name, attributes[name] || null]));

/** @param {Attributes} attributes @param {string} name @param {string} value */
const says = (attributes, name, value) => attributes[name]?.trim().toLowerCase() === value;

/** This figure's place among those with the same quiz. Worked examples, whose tags have answers,
 * come last, so that adding one takes nobody's answers. @param {Page} page @param {string} identity */
function rankOf(page, identity) {
  const { figures, index } = page.figures();
  return figures
    .filter((figure) => identityOf(figure) === identity)
    .sort((one, other) => Number(Boolean(one.answers)) - Number(Boolean(other.answers)))
    .indexOf(figures[index]);
}

/** @param {Page} page @param {string} identity @param {number} rank */
function recall(page, identity, rank) {
  const query = page.query.filter(([name]) => !HANDED_IN.includes(name));
  const key = `quiz ${identity} ?${new URLSearchParams(query)} #${rank}`;
  const text = page.recall(key);
  if (text !== null) return { key, own: workIn(Object.fromEntries(new URLSearchParams(text))) };
  // Earlier releases saved the answers alone, under one key for every such quiz on the page.
  const answers = rank ? null : page.recall(`answers ${identity}`);
  return { key, own: answers === null ? null : workIn({ answers }) };
}

/** Whether some work is only an earlier stage of the reader's own, as in a tab that she left open.
 * @param {Attributes} work @param {Attributes} own */
const isOutgrown = ({ answers, question, cleared }, own) =>
  Boolean(question) || (answers ? Boolean(own.answers?.startsWith(`${answers} `)) : !cleared);

/** @param {string} address */
function withoutWork(address) {
  const url = new URL(address);
  for (const name of Object.keys(NO_WORK)) url.searchParams.delete(name);
  return url.href;
}

/** For a link to a quiz that no figure has, one figure shows it or says that none can.
 * @param {Page} page @param {Attributes} link @returns {Arrival} */
function strayLink(page, link) {
  const { figures, index } = page.figures();
  if (figures.some((figure) => identityOf(figure) === identityOf(link))) return {};
  // The reader of a full figure may have begun a quiz that its tag does not have.
  const changes = { ...NO_WORK, ...link, mode: 'quiz' };
  const full = figures.findIndex((figure) => says(figure, 'controls', 'full'));
  if (full >= 0) return full === index ? { changes, isWanted: true } : {};
  const quiz = figures.findIndex((figure) => says(figure, 'mode', 'quiz'));
  if (index !== Math.max(quiz, 0)) return {};
  const remedies = [{ label: message('quiz.showAnyway'), changes }];
  return { problem: { said: message('quiz.otherQuiz'), remedies }, isWanted: true };
}

/** A link's answers come before the reader's own, and those before the tag's.
 * @param {Page} page @param {boolean} followsOwn @returns {Arrival} */
function arrive(page, followsOwn) {
  const { address, attributes, isOpening, isInAddress } = page;
  const [identity, link] = [identityOf(attributes), handedIn(address)];
  const stray = link && isOpening ? strayLink(page, link) : {};
  if (!identity || stray.changes) return stray;

  const rank = rankOf(page, identity);
  const { key, own } = recall(page, identity, rank);
  const isLinked = link && !rank && identityOf(link) === identity;
  const isTag = isOpening && !isInAddress;
  const offered = workIn(isLinked && isTag ? link : attributes);
  // Answers under a name are somebody's, even in a browser that has saved none.
  const isSigned = offered.learner && (offered.answers || offered.cleared);
  const saved = {
    key,
    own: own ?? (isSigned && (isLinked || isInAddress) && !followsOwn ? NO_WORK : null),
    spentAddress: isLinked && !isInAddress ? withoutWork(address) : undefined,
  };
  if (own && (followsOwn || (isTag && !isLinked) || isOutgrown(offered, own))) {
    const isStale = isLinked && queryText(own) !== queryText(workIn(link));
    return { ...stray, saved, changes: own, address: isStale ? withoutWork(address) : undefined };
  }
  return isLinked && isTag
    ? { saved, changes: { ...offered, mode: 'quiz' }, isWanted: true }
    : { ...stray, saved };
}

/** @type {Saving} */
export const saving = { subjectOf: identityOf, workIn, arrive };
