import { html, nothing } from 'lit/html.js';
import { pileName } from '../../../../src/figure/modes/line.js';
import { buttonsFor } from '../../../../src/figure/modes/play/buttons.js';
import { commentary } from '../../../../src/figure/modes/play/commentary.js';
import { rateMove, winningMove } from '../../../../src/figure/modes/play/game.js';
import { hintedColumns } from '../../../../src/figure/modes/play/picture.js';
import { chipOf, squareOf } from '../../../../src/figure/modes/play/players.js';
import { chosenPile } from '../../../../src/figure/modes/play/scene.js';
import { field, pileField, sentence } from '../../views/fields.js';
import { button, checkbox, pageOf, select } from '../../views/widgets.js';
import { Flight } from './flight.js';

/** @import { PlayScene } from '../../../../src/figure/modes/play/scene.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/play/index.js').play>} Ui */

/** @param {number} count */
function square(count) {
  const { side, isBlock, label } = squareOf(count);
  if (isBlock) return html`<span class="dots block" aria-hidden="true"><i>${label}</i></span>`;
  return html`<span class="dots" .style=${`--side:${side}`}>${Array.from({ length: count }, () => html`<i></i>`)}</span>`;
}

/** @param {Ui} ui @param {PlayScene} scene @param {number} player */
function chip({ say, rich }, scene, player) {
  const { name, doing, active, take } = chipOf(scene, player);
  const longest = chipOf({ ...scene, over: false }, player).name;
  return html`<div class="card player-${player} ${active ? 'active' : ''}" part="panel players">
    <div><b data-longest=${say.text(longest)}><span>${rich(name)}</span></b> <small>${say.text(doing)}</small></div>
    ${square(take)}
  </div>`;
}

/** How many buttons share a row where there is little room, so that their rows are even.
 * @param {number} count @param {number} largest The move with the longest label. */
function acrossOf(count, largest) {
  const most = largest > 9999 ? 3 : 5;
  return Math.ceil(count / Math.ceil(count / most));
}

/** @param {Ui} ui @param {PlayScene} scene */
function moveButtons(ui, scene) {
  const { say, act, pass } = ui;
  const { movesIn, piles, settings, reply, over, several } = scene;
  const pile = chosenPile(scene, ui.passing);
  const legal = movesIn[pile];
  const { moves, largest, perPage, isPaged } = buttonsFor(scene, pile);
  const hinted = settings.hints && !over ? winningMove(scene, piles) : null;
  const { items, pager } = pageOf(
    ui,
    moves,
    perPage,
    hinted?.pile === pile ? moves.indexOf(hinted.take) : 0,
  );
  const from = several
    ? html` <small class="from">${say('play.from', { pile: pileName(pile) })}</small>`
    : nothing;
  /** @param {number} take */
  function moveButton(take) {
    const off = Boolean(reply) || !legal.includes(take);
    const hint = settings.hints && !off ? rateMove(scene, piles, { pile, take }) : null;
    const verdict =
      hint &&
      say(`play.${hint.wins ? 'wins' : 'loses'}${hint.length ? 'In' : ''}`, {
        count: hint.length ?? 0,
      });
    return button(
      html`${square(take)}<b>${say('play.take', { take })}</b>${from}${verdict && html` <small>${verdict}</small>`}`,
      () => act('take', take),
      {
        off,
        kind: hint?.wins ? 'good' : '',
        onHover: (on) => pass({ hover: on ? take : null }),
      },
    );
  }
  return html`<div class="takes player-${scene.players.mover.player}" part="controls moves" role="group"
    .style=${`--across:${acrossOf(items.length, largest)}`}
    aria-label=${say('play.pile', { pile: pileName(pile), n: piles[pile] })}>${items.map(moveButton)}</div>
    ${isPaged ? pager : nothing}`;
}

/** @param {import('../../views/ui.js').Ui} ui */
const pilesField = (ui) =>
  field(ui, 'piles', ui.say('play.piles'), ui.state.settings.piles?.join(', ') ?? '', {
    optional: true,
    example: '4, 7, 29',
  });

/** @param {Ui} ui @param {PlayScene} scene */
function options(ui, scene) {
  const { say, act, change, pass, passing } = ui;
  const { settings, canUndo, over, turns } = scene;
  /** @type {[string, string][]} */
  const sides = [
    ['alice', say('play.first', { player: { player: 0 } })],
    ['bob', say('play.second', { player: { player: 1 } })],
    ['both', say('play.both')],
  ];
  /** @param {Event} event */
  const toggled = ({ target }) =>
    pass({ inOptions: /** @type {HTMLDetailsElement} */ (target).open });
  /** The toggle event comes a task later, when the menu would have opened empty. @param {Event} event */
  const pressed = (event) => {
    event.preventDefault();
    pass({ inOptions: !passing.inOptions });
  };
  // Autofill lays out any field, even in a closed menu far from the screen.
  const menu = () => html`<div class="row menu">
    ${select(say('play.side'), sides, settings.side, (side) => change({ side: side === 'alice' ? null : side }))}
    ${settings.piles ? nothing : pilesField(ui)}
  </div>`;
  return html`<div class="row playback" part="controls playback">
      ${button(say('play.undo'), () => act('undo'), { off: !canUndo, repeats: true })}
      ${button(say('play.restart'), () => act('restart'), { off: !turns.length, kind: over ? 'primary' : '' })}
    </div>
    <div class="row options" part="controls options">
      ${checkbox(say('play.hints'), settings.hints, (on) => change({ hints: on ? 'true' : null }))}
      <details ?open=${passing.inOptions} @toggle=${toggled}><summary class="button" @click=${pressed}>${say('play.options')}</summary>${passing.inOptions ? menu() : nothing}</details>
    </div>`;
}

/** @param {Ui} ui @param {PlayScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, hasControls, surfaces } = ui;
  const { several, over, turns } = scene;
  const again =
    over && turns.length && !hasControls
      ? button(say('play.again'), () => ui.act('restart'), { kind: 'link' })
      : nothing;
  surfaces.of(Flight).show(scene, surfaces.drawing.node);
  return {
    label: say('play.picture'),
    keys: several ? say('play.keysWithPiles') : undefined,
    namesPile: true,
    above: html`<div class="players ${hintedColumns(scene) ? 'with-columns' : ''}">${chip(ui, scene, 0)}${chip(ui, scene, 1)}</div>`,
    under: html`${sentence(ui, [ui.prose(commentary(scene, ui.passing)), again])}
      ${moveButtons(ui, scene)}${hasControls ? options(ui, scene) : nothing}`,
  };
}

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) =>
  ui.isFull && (ui.state.settings.piles ? pilesField(ui) : pileField(ui));

export { styles } from './styles.js';
