import { html, nothing } from 'lit/html.js';
import { largestPile } from '../../../../src/figure/attributes/problems.js';
import { describePeriod, reasonFor } from '../../../../src/figure/modes/explore/index.js';
import { colors } from '../../../../src/figure/modes/explore/words.js';
import { LONG_GRID, MAX_COLUMNS } from '../../../../src/figure/modes/grid.js';
import { startingAt } from '../../../../src/figure/modes/line.js';
import { isOriginalGame } from '../../../../src/game/rules.js';
import { isFirstClick } from '../../surfaces/pointer.js';
import { pileField } from '../../views/fields.js';
import { gridTools, withChips } from '../../views/legend.js';
import { button, checkbox, pageOf, panel, select } from '../../views/widgets.js';
import { OverviewView } from './overview-view.js';

/** @import { ExploreScene } from '../../../../src/figure/modes/explore/index.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/explore/index.js').explore>} Ui */

const MOVES_SHOWN = 5;
const LEAST_LINED_UP = 7;
/** With what is notable about them under the original rules. @type {[number, string?][]} */
const EXAMPLES = [[8, 'greedFails'], [25, 'patternBreaks'], [11_356, 'rareLoss'], [100_000]];

/** A press does what a press on the pile's cell does. The keys reach that cell, so a row is no tab stop.
 * @param {Ui} ui @param {ExploreScene} scene @param {number} take */
function moveRow({ say, act, pass }, { explanation, table }, take) {
  const n = explanation.n - take;
  const wins = table.isWinning(n);
  /** @param {MouseEvent} event */
  const pick = (event) => isFirstClick(event) && act('pick', n);
  const left = withChips(say, { key: 'explore.left', facts: { n } }, () =>
    wins ? 'winning' : 'losing',
  );
  return html`<li class=${wins ? '' : 'good'} @click=${pick} @pointerenter=${() => pass({ hover: take })} @pointerleave=${() => pass({ hover: null })}>
    ${say('explore.take', { take })} <span>${left} <span class="unseen">${say(wins ? 'legend.winning' : 'legend.losing')}</span></span>
  </li>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function moveList(ui, scene) {
  const { n, moves, move } = scene.explanation;
  if (!moves.length) return nothing;
  const listed =
    move && ui.passing.onlyWinning
      ? moves.filter((take) => !scene.table.isWinning(n - take))
      : moves;
  const { items, pager, paged } = pageOf(ui, listed, MOVES_SHOWN, listed.indexOf(move ?? 0));
  return html`<div part="moves"><ol>${items.map((take) => moveRow(ui, scene, take))}</ol>${paged ? pager : nothing}</div>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function periodNote({ say, rich, change, isFull }, scene) {
  const { period, settings } = scene;
  const said = describePeriod(scene);
  if (!said) return nothing;
  const count = period ? period.length * Math.ceil(LEAST_LINED_UP / period.length) : 0;
  const lineUp = () => change({ columns: String(count) });
  const canLineUp = isFull && count && count <= MAX_COLUMNS;
  const off = count === settings.columns;
  return html`<p class="period">${rich(said)}
    ${canLineUp ? button(say('explore.lineUp', { count }), lineUp, { kind: 'link', off }) : nothing}</p>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function overviewOf({ say, surfaces }, { overview, last, explanation }) {
  if (!overview) return nothing;
  const { losingCount: count, width } = overview;
  const { x, y } = overview.pointOf(explanation.n);
  const title = say('explore.everyPile', { last });
  return html`<div class="overview" part="overview">
    <p class="title">${title}</p>
    <div role="img" aria-label=${title}>${surfaces.of(OverviewView).show(overview)}<i .style=${`left:${100 * x}%;top:${100 * y}%`}></i></div>
    <small>${say('explore.marks', { count, width })}</small>
  </div>`;
}

/** A compact figure gives the reason alone. @param {Ui} ui @param {ExploreScene} scene */
function explanationPanel(ui, scene) {
  const { title, sentences } = reasonFor(scene);
  const reason = html`<p class="reason">${ui.prose(sentences)}</p>`;
  const why = ui.isFull
    ? html`<div class="why ${scene.overview ? 'steady' : ''}">
        <p class="title" aria-live="polite">${ui.rich(title)}</p>${reason}${moveList(ui, scene)}
      </div>`
    : reason;
  return panel(ui.say.text(title), html`${periodNote(ui, scene)}${why}`);
}

/** @param {Ui} ui @param {ExploreScene} scene */
function examples({ say, change }, { settings }) {
  /** @param {[number, string?]} example */
  const link = ([n, note]) =>
    button(
      html`${say.text(n)}${note && isOriginalGame(settings) ? html` <small>${say(`explore.${note}`)}</small>` : nothing}`,
      () => change(startingAt(settings, n)),
      { kind: 'link' },
    );
  const largest = largestPile(settings);
  const links = EXAMPLES.filter(([n]) => n <= largest).map(link);
  return html`<div class="examples" part="controls examples">${say('explore.examples')}${links}</div>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function allTools(ui, scene) {
  const { say, passing, pass } = ui;
  const { color, misere } = ui.state.settings;
  /** @type {[string, string, boolean][]} */
  const choices = Object.keys(colors).map((name) => [
    name,
    say(`colors.${name}`),
    misere && name === 'nim-value',
  ]);
  return html`${select(say('explore.color'), choices, color, (name) => ui.change({ color: name }))}
    ${gridTools(ui)}
    ${checkbox(say('explore.listWinning'), passing.onlyWinning, (onlyWinning) => pass({ onlyWinning, page: null }))}
    ${examples(ui, scene)}`;
}

/** @param {Ui} ui @param {ExploreScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, isFull, hasControls } = ui;
  const isLong = hasControls && scene.last >= LONG_GRID;
  return {
    label: say('grid.name', { last: scene.last }),
    above: scene.note && html`<small>${say.text(scene.note)}</small>`,
    tools: isFull ? allTools(ui, scene) : isLong ? gridTools(ui) : undefined,
    panel: hasControls ? explanationPanel(ui, scene) : undefined,
    below: overviewOf(ui, scene),
  };
}

export const question = pileField;

export { styles } from './styles.js';
