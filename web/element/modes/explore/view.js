import { html, nothing } from 'lit/html.js';
import { largestPile } from '../../../../src/figure/attributes/problems.js';
import { describePeriod, reasonFor } from '../../../../src/figure/modes/explore/index.js';
import { colors } from '../../../../src/figure/modes/explore/words.js';
import { LONG_GRID, MAX_COLUMNS } from '../../../../src/figure/modes/grid.js';
import { startingAt } from '../../../../src/figure/modes/line.js';
import { replyTo } from '../../../../src/game/explain.js';
import { isOriginalGame } from '../../../../src/game/rules.js';
import { pileField } from '../../views/fields.js';
import { gridTools } from '../../views/legend.js';
import { button, checkbox, pageOf, panel, select } from '../../views/widgets.js';
import { OverviewView } from './overview-view.js';

/** @import { ExploreScene } from '../../../../src/figure/modes/explore/index.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/explore/index.js').explore>} Ui */

const MOVES_SHOWN = 5;
const LEAST_LINED_UP = 7;
/** With what is notable about them under the original rules. @type {[number, string?][]} */
const EXAMPLES = [
  [1],
  [2],
  [4],
  [7],
  [17],
  [8, 'greedFails'],
  [25, 'patternBreaks'],
  [11_356, 'rareLoss'],
  [100_000],
];

/** @param {Ui} ui @param {ExploreScene} scene @param {number} take */
function moveRow({ say, rich, act, pass }, { explanation, takes }, take) {
  const outcome = explanation.outcomeOf(take);
  const { leaves, wins } = outcome;
  /** @param {boolean} on */
  const onHover = (on) => pass({ hover: on ? take : null });
  return html`<tr class=${wins ? 'good' : ''} @pointerenter=${() => onHover(true)} @pointerleave=${() => onHover(false)}>
    <td>${say.text(take)}${wins ? ' ✓' : ''}</td>
    <td>${button(say.text(leaves), () => act('follow', [...takes, take]), { kind: 'link', label: say('explore.goTo', { n: leaves }), onHover })}</td>
    <td>${rich(replyTo(outcome, explanation.players))}</td>
  </tr>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function moveTable(ui, scene) {
  const { say } = ui;
  const { moves, move, players } = scene.explanation;
  if (!moves.length) return nothing;
  const winning = scene.winningMoves;
  const only = ui.passing.onlyWinning && Boolean(move);
  const listed = only ? winning : moves;
  const { items, pager, paged } = pageOf(ui, listed, MOVES_SHOWN, listed.indexOf(move ?? 0));
  const filter = checkbox(
    say('explore.onlyWinning', { count: winning.length }),
    only,
    (onlyWinning) => ui.pass({ onlyWinning, page: null }),
  );
  return html`<div class="moves" part="moves">
    ${move && moves.length > MOVES_SHOWN ? filter : nothing}
    <table>
      <thead><tr>${['takes', 'leaves', 'outcome'].map((name) => html`<th>${ui.words(`explore.${name}`, players)}</th>`)}</tr></thead>
      <tbody>${items.map((take) => moveRow(ui, scene, take))}</tbody>
    </table>
    ${paged ? pager : nothing}
  </div>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function periodNote({ say, rich, change }, scene) {
  const { period, explanation, settings } = scene;
  const said = describePeriod(scene);
  if (!said || !period) return said && html`<p>${rich(said)}</p>`;
  const { start, length } = period;
  const like = start + ((explanation.n - start) % length);
  const count = length * Math.ceil(LEAST_LINED_UP / length);
  const lineUp = button(
    say('explore.lineUp', { count }),
    () => change({ columns: String(count) }),
    {
      kind: 'chip',
      off: settings.columns === count,
    },
  );
  return html`<p class="note">${rich(said)} ${like < explanation.n ? say('explore.like', { n: explanation.n, like }) : nothing}
    ${count <= MAX_COLUMNS ? lineUp : nothing}</p>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function overviewOf({ say, surfaces }, { overview, last, explanation }) {
  if (!overview) return nothing;
  const { losingCount: count, width } = overview;
  const { x, y } = overview.pointOf(explanation.n);
  const [title, percent] = [
    say('explore.overview', { last }),
    Number(((100 * count) / (last + 1)).toPrecision(2)),
  ];
  return html`<div class="overview" part="overview">
    <p class="title">${title}</p>
    <div role="img" aria-label=${title}>${surfaces.of(OverviewView).show(overview)}<i .style=${`left:${100 * x}%;top:${100 * y}%`}></i></div>
    <small>${say('explore.overviewCaption', { count, percent, width })}</small>
  </div>`;
}

/** @param {Ui} ui @param {ExploreScene} scene */
function explanationPanel(ui, scene) {
  const { say, rich, act } = ui;
  const { explanation, analysis, settings, takes } = scene;
  const { n, players } = explanation;
  const { title, sentences } = reasonFor(scene);
  const back = () =>
    button(
      ui.words('explore.back', { ...players, n: n + Number(takes.at(-1)) }),
      () => act('follow', takes.slice(0, -1)),
      { kind: 'link' },
    );
  const values =
    analysis &&
    html`<p>${settings.misere || scene.working ? nothing : say('explore.nimValue', { value: analysis.nimValue(n) })}
      ${say('explore.remoteness', { count: analysis.remoteness(n) })}</p>`;
  return panel(
    say.text(title),
    html`${periodNote(ui, scene)}
      <div class="row heading"><p class="title" aria-live="polite">${rich(title)}</p>${takes.length ? back() : nothing}</div>
      <p class="reason">${ui.prose(sentences)}</p>
      ${values}${moveTable(ui, scene)}${overviewOf(ui, scene)}`,
  );
}

/** @param {Ui} ui @param {ExploreScene} scene */
function examples({ say, change }, { settings }) {
  /** @param {[number, string?]} example */
  const chip = ([n, note]) =>
    button(
      html`${say.text(n)}${note && isOriginalGame(settings) ? html` <small>${say(`explore.${note}`)}</small>` : nothing}`,
      () => change(startingAt(settings, n)),
      { kind: 'chip' },
    );
  const largest = largestPile(settings);
  const chips = EXAMPLES.filter(([n]) => n <= largest).map(chip);
  return html`<div class="row examples" part="controls examples">${say('explore.examples')}${chips}</div>`;
}

/** @param {Ui} ui @param {ExploreScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say, state, isFull, hasControls } = ui;
  const { color, misere } = state.settings;
  const choices = Object.keys(colors).map(
    (name) =>
      /** @type {[string, string, boolean]} */ ([
        name,
        say(`colors.${name}`),
        misere && name === 'nim-value',
      ]),
  );
  const colorMenu = isFull
    ? select(say('explore.color'), choices, color, (name) => ui.change({ color: name }))
    : nothing;
  return {
    label: say('grid.name', { last: scene.last }),
    namesPile: scene.takes.length > 0,
    above: html`<p class="note" aria-live="polite">${scene.note && say.text(scene.note)}</p>`,
    tools:
      isFull || (hasControls && scene.last >= LONG_GRID)
        ? html`${colorMenu}${gridTools(ui)}${isFull ? examples(ui, scene) : nothing}`
        : undefined,
    panel: hasControls ? explanationPanel(ui, scene) : undefined,
  };
}

export const question = pileField;

export { styles } from './styles.js';
