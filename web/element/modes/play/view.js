import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { pileName } from '../../../../src/figure/modes/line.js';
import { buttonsFor } from '../../../../src/figure/modes/play/buttons.js';
import { commentary, remarks } from '../../../../src/figure/modes/play/commentary.js';
import { rateMove, winningMove } from '../../../../src/figure/modes/play/game.js';
import { chosenPile } from '../../../../src/figure/modes/play/scene.js';
import { Departure } from '../../surfaces/departure.js';
import { field, sentence, typable } from '../../views/fields.js';
import { inMoveOrder } from '../../views/move-order.js';
import { button, checkbox, pageOf, select } from '../../views/widgets.js';

/** @import { PlayScene } from '../../../../src/figure/modes/play/scene.js' */
/** @import { ModeUi, Slots, Ui as AnyUi } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/play/index.js').play>} Ui */

/** @param {Ui} ui @param {PlayScene} scene */
function moveButtons(ui, scene) {
  const { say, act, pass } = ui;
  const { movesIn, piles, settings, reply, over, several } = scene;
  const pile = chosenPile(scene, ui.passing);
  const { moves, largest, perPage, isPaged } = buttonsFor(scene, pile);
  const hinted = settings.hints && !over ? winningMove(scene, piles) : null;
  const first = hinted?.pile === pile ? moves.indexOf(hinted.take) : 0;
  const { items, pager } = pageOf(ui, moves, perPage, first);
  const from = html`<small>${say('play.from', { pile: pileName(pile) })}</small>`;
  /** @param {number} take */
  function moveButton(take) {
    const off = Boolean(reply) || !movesIn[pile].includes(take);
    const hint = settings.hints && !off ? rateMove(scene, piles, { pile, take }) : null;
    const verdict =
      hint &&
      say(`play.${hint.wins ? 'wins' : 'loses'}${hint.length ? 'In' : ''}`, {
        count: hint.length ?? 0,
      });
    const label = say('play.take', { take });
    return button(
      html`${several ? inMoveOrder(say, label, from) : label}${settings.hints ? html` <small>${verdict}</small>` : nothing}`,
      () => act('take', take),
      { off, kind: hint?.wins ? 'good' : '', onHover: (on) => pass({ hover: on ? take : null }) },
    );
  }
  return html`<div class="moves" part="controls moves">
    <div class="takes" role="group" .style=${`--digits:${Math.max(2, say.text(largest).length)}`}
      aria-label=${say('play.pile', { pile: pileName(pile), n: piles[pile] })}>${items.map(moveButton)}</div>
    ${isPaged ? pager : nothing}</div>`;
}

/** @param {AnyUi} ui @param {string} label */
const pilesField = (ui, label) =>
  field(ui, 'piles', ui.say(label), ui.state.settings.piles?.join(', ') ?? '', {
    optional: true,
    example: '4, 7, 29',
  });

/** @param {Ui} ui @param {PlayScene} scene */
function options(ui, { settings, turns }) {
  const { say, act, change } = ui;
  /** @type {[string, string][]} */
  const sides = [
    ['alice', say('play.first', { player: { player: 0 } })],
    ['bob', say('play.second', { player: { player: 1 } })],
    ['both', say('play.both')],
  ];
  return html`<div class="options" part="options">
    ${checkbox(say('play.hints'), settings.hints, (on) => change({ hints: on ? 'true' : null }))}
    <div part="players">${select(say('play.side'), sides, settings.side, (side) => change({ side: side === 'alice' ? null : side }))}</div>
    ${settings.piles ? nothing : pilesField(ui, 'play.piles')}
    ${turns.length ? html`<div part="playback">${button(say('play.restart'), () => act('restart'))}</div>` : nothing}
  </div>`;
}

/** @param {Ui} ui @param {PlayScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, act, surfaces } = ui;
  const { several, over, turns, canUndo } = scene;
  const more = remarks(scene);
  const again = html`<div class="again" part=${ui.hasControls ? 'controls playback' : nothing}>${button(say('play.again'), () => act('restart'), { kind: 'primary' })}</div>`;
  const undo = button(say('play.undo'), () => act('undo'), { kind: 'link', repeats: true });
  surfaces.of(Departure).show(scene, surfaces.drawing.node);
  // A button that is only hidden would take the keyboard's focus with it, so the end makes new ones.
  return {
    label: say('play.picture'),
    keys: several ? say('play.keysWithPiles') : undefined,
    namesPile: true,
    tools: ui.isFull ? options(ui, scene) : undefined,
    under: html`${sentence(ui, ui.prose(commentary(scene, ui.passing)))}
      <div class="choices ${over ? 'over' : ''} ${several ? 'several' : ''}">${keyed(over, moveButtons(ui, scene))}${over && turns.length ? again : nothing}</div>
      ${ui.hasControls ? html`<div class="row playback" part="controls playback">${canUndo ? undo : nothing}</div>` : nothing}
      <div class="remarks" part="sentence" aria-live="polite">${more.length ? html`<p>${ui.prose(more)}</p>` : nothing}</div>`,
  };
}

/** @param {AnyUi} ui */
export function question(ui) {
  const { piles, n } = ui.state.settings;
  if (!ui.isFull) return false;
  return piles
    ? pilesField(ui, 'play.start')
    : field(ui, 'n', ui.say('play.start'), typable(ui, n));
}

export { styles } from './styles.js';
