import { html, nothing } from 'lit/html.js';
import { pileName } from '../../../../src/figure/modes/line.js';
import { commentary, moveName } from '../../../../src/figure/modes/play/commentary.js';
import { isWinning, rateMove, winningMove } from '../../../../src/figure/modes/play/game.js';
import { chosenPile, playerLabel } from '../../../../src/figure/modes/play/scene.js';
import { field } from '../../views/fields.js';
import { button, checkbox, pageOf, select } from '../../views/widgets.js';

/** @import { PlayScene } from '../../../../src/figure/modes/play/scene.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/play/index.js').play>} Ui */

const MOST_DOTS = 100;
const TAKES_LISTED = 3;

/** A number of stones, as nearly a square as it will go. @param {number} count */
function square(count) {
  const side = Math.ceil(Math.sqrt(count));
  if (count > MOST_DOTS)
    return html`<span class="dots many" aria-hidden="true">${side * side === count ? `${side}²` : ''}</span>`;
  return html`<span class="dots" .style=${`--side:${side}`}>${Array.from({ length: count }, () => html`<i></i>`)}</span>`;
}

/** @param {Ui} ui @param {PlayScene} scene @param {number} player */
function card({ say, words }, scene, player) {
  const { over, turns, players } = scene;
  const moving = players.mover.player === player;
  const won = over && isWinning(scene, scene.piles) === moving;
  const doing = over ? (won ? 'wins' : 'loses') : moving ? 'toMove' : 'waits';
  const own = turns.filter((_, turn) => turn % 2 === player).reverse();
  return html`<div class="card player-${player} ${(over ? won : moving) ? 'active' : ''}" part="panel players">
    <b>${words('play.card', { player: playerLabel(scene, player) })}</b>
    <span>${say(`play.${doing}`)}</span>
    ${own.slice(0, TAKES_LISTED).map((turn) => html`<div class="took">${square(turn.take)}<small>${say('play.took', { take: moveName(scene, turn) })}</small></div>`)}
    ${own.length > TAKES_LISTED ? html`<small class="took">&hellip;</small>` : nothing}
  </div>`;
}

/** @param {Ui} ui @param {PlayScene} scene */
function moveButtons(ui, scene) {
  const { say, act, pass } = ui;
  const { table, start, movesIn, piles, settings, reply, over } = scene;
  const pile = chosenPile(scene, ui.passing);
  const [legal, atStart] = [movesIn[pile], table.legalMoves(Math.max(...start))];
  const largest = atStart.at(-1) ?? 0;
  const size = Math.max(3, 10 - String(largest).length - Number(largest > 99));
  const hinted = settings.hints && !over ? winningMove(scene, piles) : null;
  // Moves that the pile has outgrown keep their places, so that none slides under the pointer.
  const outgrown = atStart.slice(0, size).filter((take) => !legal.includes(take));
  const moves = [...legal, ...outgrown]
    .slice(0, Math.max(legal.length, size))
    .sort((a, b) => a - b);
  const { items, pager } = pageOf(
    ui,
    moves,
    size,
    hinted?.pile === pile ? moves.indexOf(hinted.take) : 0,
  );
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
      html`${square(take)}<b>${say('play.take', { take })}</b>${verdict && html` <small>${verdict}</small>`}`,
      () => act('take', take),
      {
        off,
        kind: hint?.wins ? 'good' : '',
        onHover: (on) => pass({ hover: on ? take : null }),
      },
    );
  }
  return html`<div class="takes player-${scene.players.mover.player}" part="controls moves" role="group"
    aria-label=${say('play.pile', { pile: pileName(pile), n: piles[pile] })}>${items.map(moveButton)}</div>
    ${atStart.length > size ? pager : nothing}`;
}

/** @param {Ui} ui @param {PlayScene} scene */
const pilesField = (ui, { settings }) =>
  field(ui, 'piles', ui.say('play.piles'), settings.piles?.join(', ') ?? '', {
    optional: true,
    example: '4, 7, 29',
  });

/** @param {Ui} ui @param {PlayScene} scene */
function options(ui, scene) {
  const { say, act, change } = ui;
  const { settings, canUndo, over, turns } = scene;
  /** @type {[string, string][]} */
  const sides = [
    ['alice', say('play.first', { player: { player: 0 } })],
    ['bob', say('play.second', { player: { player: 1 } })],
    ['both', say('play.both')],
  ];
  return html`<div class="row" part="controls playback">
      ${button(say('play.undo'), () => act('undo'), { off: !canUndo, repeats: true })}
      ${button(say('play.restart'), () => act('restart'), { off: !turns.length, kind: over ? 'primary' : '' })}
    </div>
    <div class="row spread" part="controls options">
      ${checkbox(say('play.hints'), settings.hints, (on) => change({ hints: on ? 'true' : null }))}
      <details class="upward"><summary class="button">${say('play.options')}</summary><div class="row menu">
        ${select(say('play.side'), sides, settings.side, (side) => change({ side: side === 'alice' ? null : side }))}
        ${settings.piles ? nothing : pilesField(ui, scene)}
      </div></details>
    </div>`;
}

/** @param {Ui} ui @param {PlayScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, hasControls } = ui;
  const { settings, several, over, turns } = scene;
  const again =
    over && turns.length && !hasControls
      ? button(say('play.again'), () => ui.act('restart'), { kind: 'link' })
      : nothing;
  return {
    label: say('play.picture'),
    keys: several ? say('play.keysWithPiles') : undefined,
    namesPile: true,
    field: settings.piles ? pilesField(ui, scene) : undefined,
    before: card(ui, scene, 0),
    under: html`<p class="sentence scrolls" part="sentence" aria-live="polite" tabindex="0">${ui.prose(commentary(scene, ui.passing))}${again}</p>
      ${moveButtons(ui, scene)}`,
    panel: card(ui, scene, 1),
    dock: hasControls ? options(ui, scene) : undefined,
  };
}

export { styles } from './styles.js';
