import { html, nothing } from 'lit/html.js';
import { skippedAfter } from '../../../../src/figure/modes/tree/proof.js';
import { playersAfter } from '../../../../src/game/explain.js';
import { message } from '../../../../src/text/speaker.js';
import { pileField } from '../../views/fields.js';
import { button, pageOf } from '../../views/widgets.js';

/** @import { TreeScene } from '../../../../src/figure/modes/tree/index.js' */
/** @import { Branch } from '../../../../src/figure/modes/tree/proof.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/tree/index.js').tree>} Ui */

const MOVES_SHOWN = 6;

/** The tree for a screen reader. @param {Ui} ui @param {Branch} branch @param {Branch} [here] @returns {unknown} */
function nestedList(ui, branch, here) {
  const { position, takes, winning, slip, children, moves } = branch;
  const players = playersAfter(takes.length);
  const node = message(winning ? 'tree.wins' : 'tree.loses', { ...players, n: position });
  const count = winning && children.length ? 0 : moves.length - children.length;
  const skipped = skippedAfter(branch);
  return html`<li aria-current=${branch === here || nothing}>
    ${takes.length ? ui.say('tree.branch', { ...players, node, take: takes[takes.length - 1] }) : ui.say.text(node)}
    ${slip ? `(${ui.say('legend.slip')})` : nothing}
    ${skipped ? ui.say('tree.skipped', { count: skipped }) : count ? ui.say('tree.more', { count }) : nothing}
    ${children.length ? html`<ul>${children.map((child) => nestedList(ui, child, here))}</ul>` : nothing}
  </li>`;
}

/** Any move may be tried, though the tree draws only one of the winner's.
 * @param {Ui} ui @param {TreeScene} scene */
function steering(ui, { end, takes, intoPlay }) {
  const { say, act } = ui;
  const { items, pager, paged } = pageOf(ui, end.moves, MOVES_SHOWN);
  /** @param {number} take */
  const chip = (take) =>
    button(say.text(take), () => act('follow', [...takes, take]), {
      label: say('tree.take', { take }),
    });
  const play = () => ui.send({ type: 'mode', mode: 'play', changes: intoPlay });
  return html`<div class="row steer">
    <div class="tries" part="controls moves">
      <div class="row">${items.length ? html`<span>${ui.words('tree.moves', end.players)}</span>` : nothing}${items.map(chip)}</div>${paged ? pager : nothing}
    </div>
    <div class="row options" part="controls options">
      ${takes.length ? button(say('tree.start'), () => act('follow', []), { kind: 'link' }) : nothing}
      ${items.length ? button(say('tree.playFromHere'), play, { kind: 'link' }) : nothing}
    </div>
  </div>`;
}

/** How to read the tree, or what is true at the end of the line of play. @param {TreeScene} scene */
function commentary({ end, slip, takes }) {
  const { players, winning, n, verdict } = end;
  const take = takes.at(-1);
  if (take)
    return [
      slip ?? message('tree.took', { ...players, take }),
      message('tree.now', { n, verdict }),
    ];
  const { mover, other } = players;
  const sides = winning ? { winner: mover, loser: other } : { winner: other, loser: mover };
  return [end.moves.length ? message('tree.idea', sides) : end.reason];
}

/** @param {Ui} ui @param {TreeScene} scene @returns {Slots} */
export const view = (ui, scene) => ({
  label: ui.say('tree.picture'),
  top: html`<p class="sentence" part="sentence" aria-live="polite">${ui.prose(commentary(scene))}</p>
    ${ui.isFull ? steering(ui, scene) : nothing}`,
  under: html`<ul class="unseen" aria-label=${ui.say('tree.picture')}>${nestedList(ui, scene.root, scene.path.at(-1))}</ul>`,
});

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) => ui.isFull && pileField(ui);

export { styles } from './styles.js';
