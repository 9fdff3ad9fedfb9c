// The right outcomes, as in the figure, with the learner's answers marked on them.
import { classMap } from 'lit/directives/class-map.js';
import { html } from 'lit/html.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Verdict } from '../state/verdict.js' */
/** @import { Ui } from './parts.js' */

/** @param {Speaker} say @param {string[]} outcomes */
export const legend = (say, outcomes) =>
  outcomes.map(
    (outcome) =>
      html`<span class="legend"><i class=${outcome}></i> ${say(`grid.${outcome}`)}</span> `,
  );

/** @param {Ui} ui @param {Verdict} verdict */
export function grid({ state, say }, { cells, input: failed }) {
  if (!cells.length) return;
  const { shape } = state.place.task.exercise;
  const drawn = cells.map(({ input, wins, answer }) => ({
    text: say.text(shape.show(input)),
    // An empty pile is never asked, but the pattern starts there.
    outcome: answer === undefined && shape.sizeOf(input) ? 'unanswered' : wins ? 'wins' : 'loses',
    marks: { wrong: answer === !wins, first: `${input}` === `${failed}` },
  }));
  const piles = drawn.flatMap(({ text, marks }) => (marks.wrong ? text : []));
  const [from, to] = [drawn[0].text, drawn[drawn.length - 1].text];
  const outcomes = ['wins', 'loses', 'unanswered'].filter((name) =>
    drawn.some(({ outcome }) => outcome === name),
  );
  return html`<figure class="stack">
    <div class="cells ${to.length > 3 ? 'large' : ''}" .style=${`--characters: ${to.length}`} role="img"
      aria-label=${say(piles.length ? 'grid.labelWrong' : 'grid.label', { from, to, piles })}>${drawn.map(
        ({ text, outcome, marks }) =>
          html`<span class=${classMap({ [outcome]: true, ...marks })}>${text}</span>`,
      )}</div>
    <figcaption class="aside">${say(piles.length ? 'grid.wrong' : 'grid.soFar', { count: piles.length })}
      <div>${legend(say, outcomes)}</div></figcaption>
  </figure>`;
}
