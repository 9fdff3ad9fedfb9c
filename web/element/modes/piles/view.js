import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { placeName } from '../../../../src/figure/drawing/columns.js';
import { pileName } from '../../../../src/figure/modes/line.js';
import { MOST_DRAWN } from '../../../../src/figure/modes/piles/heaps.js';
import { intoPlay } from '../../../../src/figure/modes/piles/index.js';
import {
  commentary,
  factsOf,
  oddPlaces,
  reasonsFor,
  titleOf,
} from '../../../../src/figure/modes/piles/reasons.js';
import { chosenPile, hasWorking, startOf } from '../../../../src/figure/modes/piles/scene.js';
import { columnsOf } from '../../../../src/figure/modes/sum.js';
import { limitOf } from '../../../../src/lib/rules.js';
import { Departure } from '../../surfaces/departure.js';
import { field, sentence } from '../../views/fields.js';
import { inMoveOrder } from '../../views/move-order.js';
import { button, inputOf, pageOf, panel, select } from '../../views/widgets.js';

/** @import { PilesScene } from '../../../../src/figure/modes/piles/scene.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/piles/index.js').piles>} Ui */

const MOVES_SHOWN = 4;

/** The picture for a screen reader. @param {Ui} ui @param {PilesScene} scene */
function table({ say }, scene) {
  const { rows, sum, count, valueIsSize } = columnsOf(scene);
  const places = oddPlaces(scene).map(placeName);
  /** @param {number} value */
  const cells = (value) =>
    html`${valueIsSize ? nothing : html`<td part="columns">${say.text(value)}</td>`}
      <td part="columns">${[...value.toString(2).padStart(count, '0')].join(' ')}</td>`;
  return html`<div class="unseen"><table aria-label=${say('piles.picture')}>
    <tr><th scope="col">${say('piles.pile')}</th><th scope="col">${say('frame.stones')}</th>
      ${valueIsSize ? nothing : html`<th scope="col" part="columns">${say('sum.value')}</th>`}
      <th scope="col" part="columns">${say('piles.binary')}</th></tr>
    ${rows.map(({ name, size, value }) => html`<tr><th scope="row">${name}</th><td>${say.text(size)}</td>${cells(value)}</tr>`)}
    <tr part="columns"><th scope="row">${say('sum.xor')}</th><td>${valueIsSize ? say.text(sum) : nothing}</td>${cells(sum)}</tr>
  </table><p part="columns">${say(places.length ? 'piles.oddColumns' : 'piles.noOddColumns', { places })}</p></div>`;
}

/** @param {Ui} ui @param {PilesScene} scene */
function winningMoves(ui, scene) {
  const { say, act, pass } = ui;
  if (!scene.winningMoves.length) return nothing;
  const { items, pager, paged } = pageOf(ui, [...scene.winningMoves.keys()], MOVES_SHOWN);
  /** @param {number} at */
  function moveButton(at) {
    const move = scene.winningMoves[at];
    return button(say('piles.move', factsOf(scene, move)), () => act('move', move), {
      kind: 'good',
      onHover: (on) => pass({ hover: on ? at : null }),
    });
  }
  return html`<div class="wins" part="moves">
    <div class="row" role="group" aria-label=${say('piles.winningMoves')}>${items.map(moveButton)}</div>${paged ? pager : nothing}</div>`;
}

/** @param {Ui} ui @param {PilesScene} scene */
function workings({ say, act }, scene) {
  const links = scene.piles.flatMap((n, pile) =>
    hasWorking(scene, n)
      ? button(pileName(pile), () => act('workOut', pile), {
          kind: 'chip',
          label: say('play.pile', { pile: pileName(pile), n }),
        })
      : [],
  );
  return links.length
    ? html`<div class="row" part="controls columns" role="group" aria-label=${say('piles.working')}><small>${say('piles.working')}</small>${links}</div>`
    : nothing;
}

/** @param {Ui} ui @param {PilesScene} scene */
function playFromHere({ say, send }, scene) {
  const { open, start, settings } = scene;
  // Play lists its moves, and so needs a table.
  if (!open.length || Math.max(...start) > limitOf('analyze', settings)) return nothing;
  const changes = intoPlay(scene);
  return html`<div part="controls playback">${button(say('tree.playFromHere'), () => send({ type: 'mode', mode: 'play', changes }), { kind: 'link' })}</div>`;
}

/** @param {Ui} ui @param {PilesScene} scene */
function explanation(ui, scene) {
  const title = ui.say.text(titleOf(scene));
  const { lead, steps, close } = reasonsFor(scene);
  /** @param {typeof lead} paragraphs */
  const prose = (paragraphs) =>
    paragraphs.map((said) => html`<p class="reason" part="columns">${ui.prose(said)}</p>`);
  return panel(
    title,
    html`<p class="title">${title}</p>${prose(lead)}
      ${steps.length ? html`<ol part="columns">${steps.map((said) => html`<li>${ui.prose(said)}</li>`)}</ol>` : nothing}
      ${prose(close)}${winningMoves(ui, scene)}${workings(ui, scene)}${playFromHere(ui, scene)}`,
  );
}

/** Any move, for a pile too large to draw, or a reader who cannot press a stone.
 * @param {Ui} ui @param {PilesScene} scene */
function moveField({ say, act, pass, passing }, scene) {
  const names = scene.piles.map(
    (_, pile) =>
      /** @type {[number, string, boolean]} */ ([pile, pileName(pile), !scene.open.includes(pile)]),
  );
  const take = html`<label class="field"><span>${say('piles.take')}</span>
    <input name="take" inputmode="numeric" autocomplete="off" enterkeyhint="go" .value=${live(passing.entry)}
      @input=${(/** @type {Event} */ event) => pass({ entry: inputOf(event).value })}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === 'Enter' && !event.isComposing && act('enter')}></label>`;
  const from = select(say('piles.from'), names, chosenPile(scene, passing), (pile) =>
    act('choose', pile),
  );
  return html`<div class="row entry" part="controls options" .style=${`--digits:${String(Math.max(...scene.start)).length}`}>
    ${inMoveOrder(say, take, from)}
    ${button(say('piles.try'), () => act('enter'), { off: !passing.entry })}
  </div>`;
}

/** @param {Ui} ui @param {PilesScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, act, isFull, surfaces } = ui;
  const needsField = ui.hasControls && Math.max(...scene.start) > MOST_DRAWN;
  /** @param {string} key @param {number} count */
  const rewind = (key, count) =>
    scene.turns.length
      ? html`<div part=${ui.hasControls ? 'controls playback' : nothing}>${button(say(key), () => act('rewind', count), { repeats: true })}</div>`
      : nothing;
  const tools = html`${needsField ? nothing : moveField(ui, scene)}${rewind('play.restart', 0)}`;
  surfaces.of(Departure).show(scene, surfaces.drawing.node);
  return {
    label: say('piles.picture'),
    namesPile: true,
    above: needsField ? moveField(ui, scene) : undefined,
    under: html`<div class="steer">${sentence(ui, ui.prose(commentary(scene, ui.passing)))}${rewind('play.undo', -1)}</div>
      ${table(ui, scene)}`,
    tools: isFull && (!needsField || scene.turns.length) ? tools : undefined,
    panel: isFull ? explanation(ui, scene) : undefined,
  };
}

/** @param {import('../../views/ui.js').Ui} ui */
export const question = (ui) =>
  field(ui, 'piles', ui.say('piles.name'), startOf(ui.state.settings).join(', '), {
    optional: true,
  });

export { styles } from './styles.js';
