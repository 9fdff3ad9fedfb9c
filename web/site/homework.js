// The page's Homework dialog: a teacher's positions and names, as a quiz with nothing else in it.
import { COMMON } from '../../src/figure/attributes/common.js';
import { tooLarge } from '../../src/figure/attributes/problems.js';
import { writeValue } from '../../src/figure/attributes/write.js';
import { attributes as QUIZ } from '../../src/figure/modes/quiz/attributes.js';
import { FRAME_WORDS } from '../../src/figure/words.js';
import { describeRules } from '../../src/game/rules.js';
import { GAME_WORDS } from '../../src/game/words.js';
import { InputError } from '../../src/text/input-error.js';
import { input } from '../../src/text/input-words.js';
import { speakerFor } from '../../src/text/speaker.js';
import { attributesOf, setAttributes } from '../element/attributes.js';
import { byId, snippetDialog } from './dialog.js';

/** @import { Rules } from '../../src/lib/rules.js' */
/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @typedef {'positions' | 'players'} Field */

/** What the fields start from, if the figure has nothing for them. @type {Record<Field, string>} */
const SUGGESTED = { positions: '7, 8, 12, 17, 25', players: '' };
const FIELDS = /** @type {Field[]} */ (Object.keys(SUGGESTED));
const WORDS = { input, problems: FRAME_WORDS.problems, ...GAME_WORDS };

/** @param {Field} name */
const fieldOf = (name) => /** @type {HTMLInputElement} */ (byId(`homework-${name}`));

/** @param {string} text */
const namesIn = (text) => (text ? COMMON.players.read(text, 'players') : null);

/** @param {Field} name @param {string} text @param {Rules} rules @returns {Message | undefined} */
function faultIn(name, text, rules) {
  try {
    if (name === 'players') return void namesIn(text);
    return tooLarge(name, Math.max(...(QUIZ.positions.read(text, name) ?? [])), rules)?.said;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.said;
  }
}

/** From the rules themselves, since the page's address may have bad ones. @param {Rules} rules */
const writeRules = ({ moves, misere }) => ({
  moves: moves === COMMON.moves.fallback ? '' : `${writeValue(moves)}`,
  misere: misere ? 'true' : '',
});

/** Prints a figure of its own in place of the page. @param {Record<string, string>} attributes */
async function printWorksheet(attributes) {
  const sheet = document.createElement('stone-game');
  setAttributes(sheet, attributes);
  byId('worksheet').replaceChildren(sheet);
  await sheet.ready;
  // It has found her own answers, if she has tried this quiz here.
  sheet.removeAttribute('answers');
  await sheet.ready;
  print();
}

/** @param {HTMLElementTagNameMap['stone-game']} figure It gives the rules. @param {Speaker} say */
export function setUpHomework(figure, say) {
  const dialog = snippetDialog('homework', say);
  /** The last good text of each field. */
  const accepted = { ...SUGGESTED };
  /** The figure's attributes when the dialog was last opened. @type {Record<string, string>} */
  let inView = {};
  /** @type {Record<string, string>} */
  let homework = {};

  const rules = () => /** @type {Rules} */ ({ moves: figure.moves, misere: figure.misere });

  /** @param {boolean} isFinished Half-typed text is neither kept nor called wrong. */
  function update(isFinished) {
    const texts = { ...accepted };
    for (const name of FIELDS) {
      const text = fieldOf(name).value.trim();
      const fault = faultIn(name, text, rules());
      if (!fault) texts[name] = text;
      if (fault && !isFinished) continue;
      fieldOf(name).setAttribute('aria-invalid', String(Boolean(fault)));
      byId(`homework-${name}-error`).textContent = fault
        ? `${speakerFor(WORDS, { lang: say.lang }).text(fault)} ${say('homework.kept')}`
        : '';
    }
    // Positions that were good may be too large for the rules that are now in view.
    if (faultIn('positions', texts.positions, rules())) texts.positions = SUGGESTED.positions;
    if (isFinished) Object.assign(accepted, texts);

    const entries = Object.entries({
      mode: 'quiz',
      ...texts,
      ...writeRules(rules()),
      lang: inView.lang,
    });
    homework = Object.fromEntries(entries.filter(([, text]) => text));
    const speaker = speakerFor(WORDS, { lang: say.lang, players: namesIn(texts.players) });
    byId('homework-rules').textContent = speaker.text(describeRules(rules()));
    dialog.show(new URL('embed.html', location.href).href, homework, {});
    byId('try-homework').setAttribute('href', `${byId('homework-link').textContent}`);
  }

  byId('open-homework').addEventListener('click', () => {
    const before = inView;
    inView = attributesOf(figure);
    // Her own text stays, unless the figure has had other positions or names since.
    for (const name of FIELDS)
      if (inView[name] && inView[name] !== before[name]) fieldOf(name).value = inView[name];
    update(true);
  });
  for (const name of FIELDS) {
    fieldOf(name).value = accepted[name];
    fieldOf(name).addEventListener('input', () => update(false));
    fieldOf(name).addEventListener('change', () => update(true));
  }
  byId('print-homework').addEventListener('click', () => printWorksheet(homework));
  byId('homework').addEventListener('close', () => byId('worksheet').replaceChildren());
}
