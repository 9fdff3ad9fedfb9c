import { html, nothing } from 'lit/html.js';
import { onward } from '../../../../src/figure/modes/tree/index.js';
import { playersAfter } from '../../../../src/game/explain.js';
import { message } from '../../../../src/text/speaker.js';
import { button, pageOf, panel } from '../../views/widgets.js';

/** @import { TreeScene } from '../../../../src/figure/modes/tree/index.js' */
/** @import { Branch } from '../../../../src/figure/modes/tree/proof.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/tree/index.js').tree>} Ui */

const MOVES_SHOWN = 8;

/** The tree for a screen reader. @param {Ui} ui @param {Branch} branch @param {Branch} [here] @returns {unknown} */
function nestedList(ui, branch, here) {
  const { position, takes, winning, children, moves } = branch;
  const players = playersAfter(takes.length);
  const node = message(winning ? 'tree.wins' : 'tree.loses', { ...players, n: position });
  const count = moves.length - children.length;
  return html`<li aria-current=${branch === here || nothing}>
    ${takes.length ? ui.say('tree.branch', { ...players, node, take: takes[takes.length - 1] }) : ui.say.text(node)}
    ${count ? ui.say('tree.more', { count }) : nothing}
    ${children.length ? html`<ul>${children.map((child) => nestedList(ui, child, here))}</ul>` : nothing}
  </li>`;
}

/** @param {Ui} ui @param {TreeScene} scene */
function moveChips(ui, { end, takes }) {
  const { say, act } = ui;
  if (!end.moves.length) return nothing;
  const { items, pager, paged } = pageOf(ui, end.moves, MOVES_SHOWN);
  /** @param {number} take */
  const chip = (take) =>
    button(`−${say.text(take)}`, () => act('follow', [...takes, take]), {
      kind: 'chip',
      label: say('tree.take', { take }),
    });
  return html`<div part="controls moves"><div class="row"><small>${say('tree.moves')}</small>${items.map(chip)}</div>${paged ? pager : nothing}</div>`;
}

/** The moves made, and fainter, how the game could go on. @param {Ui} ui @param {TreeScene} scene */
function lineOfPlay({ say, words }, { path }) {
  const line = [...path];
  for (let next = onward(line[line.length - 1]); next; next = onward(next)) line.push(next);
  const rows = line.slice(1).map(({ position, takes }, at) => {
    const turn = words('tree.turn', {
      ...playersAfter(takes.length - 1),
      take: takes[takes.length - 1],
    });
    return html`<li class=${at + 1 < path.length ? 'made' : ''}><span>${turn}</span><small>${`${say.text(line[at].position)} → ${say.text(position)}`}</small></li>`;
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
  const { start, end, root, path, takes } = scene;
  const [winner, loser] = start.winning ? [0, 1] : [1, 0];
  const title = say.text(start.title);
  const dock = html`<div class="row" part="controls options">
    ${button(say('tree.start'), () => act('follow', []), { off: !takes.length })}
    ${ui.isFull ? button(say('tree.playFromHere'), () => ui.send({ type: 'mode', mode: 'play', changes: scene.intoPlay })) : nothing}
  </div>`;
  return {
    label: say('tree.picture'),
    under: html`<p class="sentence" part="sentence" aria-live="polite">${takes.length ? rich(end.caption) : ui.words('tree.hint')}</p>
      <ul class="unseen" aria-label=${say('tree.picture')}>${nestedList(ui, root, path.at(-1))}</ul>`,
    panel: hasControls
      ? panel(
          title,
          html`<p class="title">${title}</p>
            <p>${ui.words('tree.idea', { winner: { player: winner }, loser: { player: loser } })}</p>
            ${moveChips(ui, scene)}${lineOfPlay(ui, scene)}`,
        )
      : undefined,
    dock: hasControls ? dock : undefined,
  };
}

export { styles } from './styles.js';
