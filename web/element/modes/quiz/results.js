// How far a quiz has got, the ways on from there, and the results to hand in.
import { html, nothing } from 'lit/html.js';
import { resultLink } from '../../../../src/figure/modes/quiz/hand-in.js';
import { besideTheRight } from '../../../../src/figure/modes/quiz/marking.js';
import { button, copyButton } from '../../views/widgets.js';

/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { Ui } from './view.js' */

/** @param {Ui} ui @param {QuizScene} scene */
export function answerTable({ say }, { table, answers }) {
  const rows = answers.map((answer) => {
    const { n, mark, given, right } = besideTheRight(table, answer);
    return html`<tr class=${answer.correct ? '' : 'wrong'}><td>${say.text(n)}</td><td>${mark} ${say.text(given)}</td><td>${say.text(right)}</td></tr>`;
  });
  const headings = ['frame.stones', 'quiz.given', 'quiz.expected'];
  return html`<table class="results" part="score"><thead><tr>${headings.map((key) => html`<th>${say(key)}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** The unseen address is selected where there is no clipboard. @param {Ui} ui @param {QuizScene} scene */
function handIn(ui, { entries }) {
  const { say, state, surfaces } = ui;
  const link = () => resultLink(state.attributes, surfaces.grid.node.ownerDocument.URL);
  if (!link()) return say('quiz.noLink', { answers: entries.join(' ') });
  return html`${copyButton(ui, say('quiz.handIn'), () => `${link()}`, '.address')}
    <a class="result" href=${link()} target="_blank">${say('quiz.result')}</a>
    <span class="address unseen" aria-hidden="true">${link()}</span>`;
}

/** @param {Ui} ui @param {QuizScene} scene */
export function progress(ui, scene) {
  const { say, act, passing, isFull } = ui;
  const { settings, asking, answers, score, isFinished } = scene;
  const [isOver, count] = [asking === undefined, settings.positions?.length ?? 0];
  /** @param {string} key @param {'restart' | 'restore'} action */
  const link = (key, action) => button(say(key), () => act(action), { kind: 'link' });
  const counts = html`${count > 1 ? html`<small>${say('quiz.counter', { at: answers.length + 1, count })}</small>` : nothing}
    ${answers.length ? html`<small>${say('quiz.score', score)}</small>` : nothing}`;
  return html`<div class="row onward">
    ${isOver && !isFinished ? button(say('quiz.more'), () => act('more'), { kind: 'primary' }) : nothing}
    ${isOver ? link('quiz.tryAgain', 'restart') : nothing}
    ${count > 1 || answers.length ? html`<div class="row score" part="score">${isFinished ? handIn(ui, scene) : counts}</div>` : nothing}
    ${isFull && !isOver && answers.length ? link('quiz.again', 'restart') : nothing}
    ${passing.cleared && !answers.length ? link('quiz.restore', 'restore') : nothing}
  </div>`;
}
