// The Practice page. The only code it runs is what is in the editor: it reads none from its address.

import { pageLanguages } from '../../src/check/hosts/page/index.js';
import { UNAVAILABLE_WORDS } from '../../src/check/hosts/page/unavailable.js';
import { CHECK_WORDS } from '../../src/check/report/words.js';
import { GAME_WORDS } from '../../src/game/words.js';
import { input } from '../../src/text/input-words.js';
import { languageInUrl, loadLanguage, pageSpeaker } from '../site/language.js';
import { addressOf, readAddress } from './address.js';
import { Attempts } from './attempts.js';
import { Chooser } from './chooser.js';
import { Desk } from './desk.js';
import { byId, fill, paragraph } from './dom.js';
import { Field } from './field.js';
import { sharePalettes } from './grid.js';
import { offerLanguages, showLanguage } from './language-controls.js';
import { LANGUAGES } from './languages.js';
import { blank, interrupted, noStart } from './notices.js';
import { Result } from './result.js';
import { showStatement } from './statement.js';
import { lasting, thisTab } from './storage.js';
import { WATCH_WORDS } from './watch/index.js';
import { PRACTICE_WORDS } from './words.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Place } from './address.js' */

/** The address's place. If it names no language, the last one used goes on. */
function placeInAddress() {
  const names = Object.keys(LANGUAGES);
  const last = `${thisTab.get('language') ?? lasting.get('language')}`;
  const read = readAddress(location.search, names);
  const language = read.language ?? (names.includes(last) ? last : names[0]);
  return { place: { task: read.task, language }, problems: read.problems };
}

/** @param {'pushState' | 'replaceState'} method @param {Place} place */
function record(method, place) {
  try {
    history[method](null, '', addressOf(place, location.href));
  } catch {
    // A sandbox may forbid it, and the page works without.
  }
}

/** @param {Speaker} say @param {Result} result */
function start(say, result) {
  /** @type {Place} */
  let place;
  const desk = new Desk(say, (text) => {
    result.code = text;
  });
  const field = new Field(say);
  const chooser = new Chooser(say, (task) => go({ ...place, task }));
  const onPass = () => chooser.show(place);
  const attempts = new Attempts({ say, editor: desk.editor, field, result, go, onPass });

  /** @param {Place} next */
  function show(next) {
    const isSameTask = next.task.id === place?.task.id;
    if (isSameTask && next.language === place.language) return;
    place = next;
    attempts.abandon();
    for (const store of [thisTab, lasting]) store.set('language', place.language);
    chooser.show(place);
    showLanguage(say, place);
    if (!isSameTask) showStatement(say, place.task);
    field.open(place.task);
    result.show(blank(say, place.task));
    desk.open(place);
  }

  /** An exercise is a step that Back retraces, and a language is not. @param {Place} next */
  function go(next) {
    const isStep = next.task.id !== place.task.id;
    if (isStep) record('replaceState', place);
    record(isStep ? 'pushState' : 'replaceState', next);
    // The choice of language lies below the problems, and must not move.
    if (next.language === place.language) fill(byId('problems'));
    show(next);
    if (isStep) chooser.focus(place.task);
  }

  function arrive() {
    const { place: next, problems } = placeInAddress();
    fill(byId('problems'), ...problems.map((problem) => paragraph(say, problem)));
    show(next);
  }

  offerLanguages((language) => go({ ...place, language }));
  const { wasInterrupted } = Attempts;
  arrive();
  if (wasInterrupted) result.show(interrupted(say));

  const modifier = /Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl';
  byId('keys').textContent = say('practice.keys', { check: `${modifier}+Enter` });
  // The second click of a double click would start it again.
  byId('check').onclick = ({ detail }) => detail > 1 || attempts.check(place);
  byId('run').onclick = ({ detail }) => detail > 1 || attempts.run(place);
  byId('watch').onclick = ({ detail }) => detail > 1 || attempts.watch(place);
  byId('stop').onclick = () => attempts.stop();
  addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    const isCheck =
      (event.ctrlKey || event.metaKey) && !(event.target instanceof HTMLAnchorElement);
    if (!isCheck && event.target !== byId('input')) return;
    event.preventDefault();
    if (!event.repeat) attempts[isCheck ? 'check' : 'run'](place);
  });
  addEventListener('popstate', arrive);
  addEventListener('pagehide', () => attempts.stop());
  // A page in the back/forward cache hears nothing of storage until it is shown again.
  for (const type of ['storage', 'pageshow'])
    addEventListener(type, () => {
      desk.refresh();
      chooser.show(place);
    });
}

sharePalettes();
// The rules, and what is said of bad input, are in the figure's words.
loadLanguage(languageInUrl(), 'lang').then(async () => {
  const words = {
    ...GAME_WORDS,
    input,
    ...CHECK_WORDS,
    ...PRACTICE_WORDS,
    ...WATCH_WORDS,
    ...UNAVAILABLE_WORDS,
  };
  Object.assign(LANGUAGES, await pageLanguages());
  const say = await pageSpeaker(words);
  const result = new Result(say);
  try {
    start(say, result);
  } catch (error) {
    // The solver needs WebAssembly, and its error says what is in the way.
    result.show(noStart(error));
    for (const id of ['exercises', 'task', 'work']) byId(id).style.display = 'none';
  }
});
