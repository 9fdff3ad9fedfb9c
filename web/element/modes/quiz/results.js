// A quiz's answers so far and, once homework is finished, the way to hand it in.
import { html, nothing } from 'lit/html.js';
import { resultLink } from '../../../../src/figure/modes/quiz/hand-in.js';
import { besideTheRight } from '../../../../src/figure/modes/quiz/marking.js';
import { button, copyButton } from '../../views/widgets.js';

/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { ModeUi } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/quiz/index.js').quiz>} Ui */

// 8 catches those who take the most, and 25 those who trust the early pattern.
const STARTS = [0, 8, 25];
const MOST_LISTED = 200;

/** @param {Ui} ui @param {QuizScene} scene */
function answerTable({ say }, { table, answers }) {
  const rows = answers.map((answer) => {
    const { n, mark, given, right } = besideTheRight(table, answer);
    return html`<tr class=${answer.correct ? '' : 'wrong'}><td>${say.text(n)}</td><td>${mark} ${say.text(given)}</td><td>${say.text(right)}</td></tr>`;
  });
  const headings = ['frame.stones', 'quiz.given', 'quiz.expected'];
  return html`<table class="results"><thead><tr>${headings.map((key) => html`<th>${say(key)}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** @param {Ui} ui @param {QuizScene} scene */
function handIn(ui, { entries }) {
  const { say, state, surfaces } = ui;
  const link = () => resultLink(state.attributes, surfaces.grid.node.ownerDocument.URL);
  if (!link()) return html`<p>${say('quiz.noLink', { answers: entries.join(' ') })}</p>`;
  return html`<div>${copyButton(ui, say('quiz.handIn'), () => `${link()}`, '.result')}</div>
    <small>${say('quiz.result')}: <a class="result" href=${link()} target="_blank">${link()}</a></small>`;
}

/** @param {Ui} ui @param {QuizScene} scene */
export const summary = (ui, scene) =>
  html`<div class="score" part="score">${handIn(ui, scene)}${answerTable(ui, scene)}
    <div>${button(ui.say('quiz.again'), () => ui.act('restart'), { kind: 'link' })}</div></div>`;

/** Set positions are someone's homework, which a new start would replace.
 * @param {Ui} ui @param {QuizScene} scene */
export function otherStarts({ say, act, hasControls }, { settings }) {
  if (settings.positions || !hasControls) return nothing;
  /** @param {number} n */
  const start = (n) =>
    button(say.text(n), () => act('startAt', n), {
      kind: 'chip',
      label: `${say('quiz.againAt')} ${n}`,
    });
  return html`<div class="row" part="controls examples"><small>${say('quiz.againAt')}</small>${STARTS.map(start)}</div>`;
}

/** Starting again comes last, far from where an answer is pressed.
 * @param {Ui} ui @param {QuizScene} scene */
export function progress({ say, act, passing, hasControls }, { answers }) {
  const marks = answers
    .slice(-MOST_LISTED)
    .map(
      ({ position, correct }) =>
        html`<li class=${correct ? 'right' : 'wrong'}>${say.text(position)} ${correct ? '✓' : '✗'}</li>`,
    );
  const again = button(say('quiz.again'), () => act('restart'), { kind: 'link' });
  const restore = button(say('quiz.restore'), () => act('restore'), { kind: 'link' });
  return html`<div class="score" part="score"><ol class="row results">${marks}</ol>
    <div>${answers.length && hasControls ? again : nothing}${!answers.length && passing.cleared ? restore : nothing}</div></div>`;
}
