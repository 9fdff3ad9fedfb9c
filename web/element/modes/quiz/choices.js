// The answers to choose from, each move with the pile that it leaves.
import { html, nothing } from 'lit/html.js';
import { picture } from '../../../../src/figure/modes/quiz/index.js';
import { withChips } from '../../views/legend.js';
import { button, pageOf } from '../../views/widgets.js';

/** @import { Entry } from '../../../../src/figure/modes/quiz/attributes.js' */
/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { Ui } from './view.js' */

const MOVES_SHOWN = 7;

/** The last question's answers stay, but not as buttons, so that a click too many does nothing.
 * @param {Ui} ui @param {QuizScene} scene */
export function choices(ui, scene) {
  const { say, act, passing } = ui;
  const { asking, at, answers, entries, players, settings, table, isSealed } = scene;
  const given = asking === undefined ? entries.at(-1) : undefined;
  const chosen = given ?? entries[at];
  const pile = asking ?? answers.at(-1)?.position ?? 0;
  const moves = given ? table.legalMoves(pile) : scene.moves;
  const look = picture(scene).grid?.look;
  /** @param {number} take */
  const outcomeOf = (take) => look?.(pile - take).outcome;
  // Of many moves, the page with the one that matters opens first.
  const first = moves.findIndex((take) =>
    chosen ? take === chosen : !settings.hide?.includes('marks') && outcomeOf(take) === 'losing',
  );
  const { items, pager, paged } = pageOf(ui, moves, MOVES_SHOWN, first);

  /** @param {Entry} entry @param {string} label */
  function choice(entry, label) {
    const kind = String(entry) === passing.digits ? 'primary' : '';
    const pressed = isSealed ? entry === chosen : undefined;
    if (!given) return button(label, () => act('take', entry), { kind, pressed });
    if (entry !== given) return html`<span class="button">${label}</span>`;
    const mark = isSealed ? '' : answers.at(-1)?.correct ? '✓ ' : '✗ ';
    return html`<span class="button given">${mark}${label}</span>`;
  }
  /** @param {number} take */
  const leaves = (take) =>
    html`<small part="marks">${withChips(say, { key: 'quiz.leaves', facts: { left: pile - take } }, () => outcomeOf(take))}</small>`;
  /** @param {number} take */
  const move = (take) =>
    html`<div>${choice(take, say('quiz.yesBy', { take }))} ${isSealed ? nothing : leaves(take)}</div>`;
  // An author's names may be too long for a button.
  const unnamed = settings.players ? 'Unnamed' : '';
  return html`<div class="choices" part="controls moves">
    <div>${choice('L', say(`quiz.no${unnamed}`, players))}</div>
    ${moves.length ? items.map(move) : html`<div>${choice('W', say(`quiz.yes${unnamed}`, players))}</div>`}
    ${paged && !given ? pager : nothing}
  </div>`;
}
