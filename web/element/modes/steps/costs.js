// Beside the plot of the algorithms' growth: the figures, and the bounds that they come under.
import { html, nothing } from 'lit/html.js';
import { SIZES_A_DECADE } from '../../../../src/figure/modes/steps/costs.js';
import { hasSquareMoves } from '../../../../src/game/rules.js';
import { dependsOnPile } from '../../../../src/lib/rules.js';
import { panel } from '../../views/widgets.js';

/** @import { Costs } from '../../../../src/figure/modes/steps/costs.js' */
/** @import { Ui } from '../../views/ui.js' */

const DECADES_APART = 2;

/** @param {Ui} ui @param {Costs['probes'][string][number]} count */
const countText = ({ say }, count) =>
  typeof count === 'number'
    ? say.text(count)
    : say(count.tooDeep ? 'costs.tooDeep' : 'steps.tooMany');

/** @param {Ui} ui @param {Costs} costs */
export function costsPanel(ui, { sizes, probes }) {
  const { say, state } = ui;
  const columns = [sizes.length - 1 - DECADES_APART * SIZES_A_DECADE, sizes.length - 1];
  const moves = hasSquareMoves(state.settings) ? '√n' : 'm';
  /** @type {Record<string, string>} */
  const times = { 'bottom-up': `O(n${moves})`, memo: `O(n${moves})`, sieve: `O(n + L${moves})` };
  const rows = Object.keys(probes).map(
    (name) => html`<tr class=${name === state.settings.algorithm ? 'good' : ''}>
      <td>${say(`algorithms.${name}`)}</td>
      ${columns.map((at) => html`<td>${countText(ui, probes[name][at])}</td>`)}
      <td>${times[name] ?? say('costs.exponential')}</td>
    </tr>`,
  );
  const [few, many] = columns.map((at) => Number(probes['bottom-up'][at]));
  const symbols = dependsOnPile(state.settings)
    ? [say('costs.symbolsByPile')]
    : [say('costs.symbols'), hasSquareMoves(state.settings) ? '' : say('costs.moveCount')];
  return panel(
    say('costs.compare'),
    html`${few ? html`<p>${ui.words('costs.growth', { times: 10 ** DECADES_APART, factor: Math.round(many / few) })}</p>` : nothing}
      <table class="costs">
        <thead><tr><th>${say('steps.algorithm')}</th>${columns.map((at) => html`<th>${say('costs.at', { n: sizes[at] })}</th>`)}<th>${say('costs.time')}</th></tr></thead>
        <tbody>${rows}</tbody>
      </table>
      ${state.settings.algorithm in probes ? nothing : html`<p>${say('costs.withoutMex')}</p>`}
      <small>${symbols.join(' ')}</small>`,
  );
}
