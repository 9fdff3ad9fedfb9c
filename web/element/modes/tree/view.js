import { html, nothing } from 'lit/html.js';
import { onward } from '../../../../src/figure/modes/tree/index.js';
import { skippedAfter } from '../../../../src/figure/modes/tree/proof.js';
import { playersAfter } from '../../../../src/game/explain.js';
import { message } from '../../../../src/text/speaker.js';
import { pileField } from '../../views/fields.js';
import { button, pageOf, panel } from '../../views/widgets.js';

/** @import { TreeScene } from '../../../../src/figure/modes/tree/index.js' */
/** @import { Branch } from '../../../../src/figure/modes/tree/proof.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/tree/index.js').tree>} Ui */

const MOVES_SHOWN = 8;

/** The tree for a screen reader. @param {Ui} ui @param {Branch} branch @param {Branch} [here] @returns {unknown} */
function nestedList(ui, branch, here) {
  const { position, takes, winning, slip, children, moves } = branch;
  const players = playersAfter(takes.length);
  const node = message(winning ? 'tree.wins' : 'tree.loses', { ...players, n: position });
  const count = moves.length - children.length;
  const skipped = skippedAfter(branch);
  return html`<li aria-current=${branch === here || nothing}>
    ${takes.length ? ui.say('tree.branch', { ...players, node, take: takes[takes.length - 1] }) : ui.say.text(node)}
    ${slip ? `(${ui.say('legend.slip')})` : nothing}
    ${skipped ? ui.say('tree.skipped', { count: skipped }) : count ? ui.say('tree.more', { count }) : nothing}
    ${children.length ? html`<ul>${children.map((child) => nestedList(ui, child, here))}</ul>` : nothing}
  </li>`;
}

/** @param {Ui} ui @param {TreeScene} scene */
function moveChips(ui, { end, takes, settings }) {
  const { say, act } = ui;
  if (!end.moves.length || settings.hide?.includes('panel')) return nothing;
  const { items, pager, paged } = pageOf(ui, end.moves, MOVES_SHOWN);
  /** @param {number} take */
  const chip = (take) =>
    button(`−${say.text(take)}`, () => act('follow', [...takes, take]), {
      kind: 'chip',
      label: say('tree.take', { take }),
    });
  return html`<div class="tries" part="controls moves"><div class="row"><small>${say('tree.moves')}</small>${items.map(chip)}</div>${paged ? pager : nothing}</div>`;
}

/** The moves made, and fainter, how the game could go on. @param {Ui} ui @param {TreeScene} scene */
function lineOfPlay({ say, words }, { path }) {
  const line = [...path];
  for (let next = onward(line[line.length - 1]); next; next = onward(next)) line.push(next);
  const rows = line.slice(1).map(({ position, takes, slip }, at) => {
    const count = skippedAfter(line[at]);
    const made = at + 1 < path.length ? 'made' : '';
    const turn = words('tree.turn', {
      ...playersAfter(takes.length - 1),
      take: takes[takes.length - 1],
    });
    const mark = slip
      ? html` <b class="slip" role="img" aria-label=${say('legend.slip')}>✗</b>`
      : nothing;
    const told = count ? say('tree.skipped', { count }) : html`${turn}${mark}`;
    return html`<li class=${made}><span>${told}</span><small>${`${say.text(line[at].position)} → ${say.text(position)}`}</small></li>`;
  });
  const { moves, winning, takes } = line[line.length - 1];
  const end = moves.length
    ? '…'
    : words(winning ? 'verdict.stuckWins' : 'verdict.stuckLoses', playersAfter(takes.length));
  return html`<p class="title">${say('tree.line')}</p><ol class="line">${rows}<li><span>${end}</span></li></ol>`;
}

/** @param {Ui} ui @param {TreeScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, rich, hasControls, act } = ui;
  const { end, slip, root, path, takes } = scene;
  const { mover, other } = end.players;
  const sides = end.winning ? { winner: mover, loser: other } : { winner: other, loser: mover };
  const title = say.text(end.title);
  const options = html`<div class="row" part="controls options">
    ${button(say('tree.start'), () => act('follow', []), { off: !takes.length })}
    ${ui.isFull ? button(say('tree.playFromHere'), () => ui.send({ type: 'mode', mode: 'play', changes: scene.intoPlay })) : nothing}
  </div>`;
  return {
    label: say('tree.picture'),
    namesPile: takes.length > 0,
    above: hasControls
      ? html`<div class="row steer">${options}${moveChips(ui, scene)}</div>`
      : undefined,
    under: html`<p class="sentence" part="sentence" aria-live="polite">${takes.length ? rich(slip ?? end.caption) : ui.words('tree.hint')}</p>
      <ul class="unseen" aria-label=${say('tree.picture')}>${nestedList(ui, root, path.at(-1))}</ul>`,
    panel: hasControls
      ? panel(
          title,
          html`<p class="title">${title}</p>
            <p>${ui.words('tree.idea', sides)}</p>
            ${lineOfPlay(ui, scene)}`,
        )
      : undefined,
  };
}

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) => ui.isFull && pileField(ui);

export { styles } from './styles.js';
