// How far a quiz has got, the ways on from there, and the results to hand in.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { resultLink } from '../../../../src/figure/modes/quiz/hand-in.js';
import { besideTheRight, givenIn } from '../../../../src/figure/modes/quiz/marking.js';
import { isVisiting } from '../../../../src/figure/state/arrival.js';
import { button, copyButton, inputOf } from '../../views/widgets.js';

/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { Ui } from './view.js' */

/** @param {Ui} ui @param {string[]} headings @param {unknown[]} rows @param {string} part */
const tableOf = ({ say }, headings, rows, part) =>
  html`<table class="results" part=${part}><thead><tr>${headings.map((key) => html`<th>${say(key)}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;

/** @param {Ui} ui @param {QuizScene} scene */
export function answerTable(ui, { table, answers }) {
  const { say } = ui;
  const rows = answers.map((answer) => {
    const { n, mark, given, right } = besideTheRight(table, answer);
    return html`<tr class=${answer.correct ? '' : 'wrong'}><td>${say.text(n)}</td><td>${mark} ${say.text(given)}</td><td>${say.text(right)}</td></tr>`;
  });
  return tableOf(ui, ['frame.stones', 'quiz.given', 'quiz.expected'], rows, 'score');
}

/** The reader's answers, unmarked, each of which leads back to its question.
 * @param {Ui} ui @param {QuizScene} scene */
export function reviewTable(ui, { answers }) {
  const { say, act } = ui;
  const rows = answers.map((answer, at) => {
    const [n, given] = [answer.position, givenIn(answer)];
    const label = say('quiz.change', { n, given });
    return html`<tr><td>${say.text(n)}</td><td>${button(say.text(given), () => act('turn', at), { kind: 'link', label })}</td></tr>`;
  });
  return tableOf(ui, ['frame.stones', 'quiz.given'], rows, 'moves');
}

/** The unseen address is selected where there is no clipboard. @param {Ui} ui @param {QuizScene} scene */
function handIn(ui, { entries, settings: { learner, reveal } }) {
  const { say, act, pass, passing, state, surfaces } = ui;
  const link = () => resultLink(state.attributes, surfaces.grid.node.ownerDocument.URL);
  if (!link()) return say('quiz.noLink', { answers: entries.join(' ') });
  // Nobody hands in a lesson's quiz.
  if (reveal === 'each' && !learner && !passing.isHandingIn)
    return button(say('quiz.startHandIn'), () => pass({ isHandingIn: true }), { kind: 'link' });
  const name = html`<label class="field learner"><span>${say('quiz.learner')}</span>
    <input name="learner" autocomplete="name" spellcheck="false" dir="auto" .value=${live(learner)}
      @input=${(/** @type {Event} */ event) => act('sign', inputOf(event).value)}></label>`;
  return html`${isVisiting(state) && learner && !passing.isHandingIn ? nothing : name}
    ${copyButton(ui, say('quiz.handIn'), () => `${link()}`, '.address')}
    <a class="result" href=${link()} target="_blank">${say('quiz.result')}</a>
    <span class="address unseen" aria-hidden="true">${link()}</span>`;
}

/** Says whose answers these are, where they are not the reader's own. @param {Ui} ui @param {QuizScene} scene */
export const owner = ({ say, state, passing }, { settings: { learner }, isFinished }) =>
  isVisiting(state) && isFinished && learner && !passing.isHandingIn
    ? html`<p class="owner">${say('quiz.whose', { learner })}</p>`
    : nothing;

/** Says why the answers are not being saved, if they are not. @param {Ui} ui */
export function unsaved({ say, state, change }) {
  const own = state.saved?.own;
  if (own && isVisiting(state)) {
    const label = say(own.answers ? 'quiz.showOwn' : 'quiz.takeIt');
    return html`<p class="unsaved"><small>${say('quiz.visiting')}</small> ${button(label, () => change(own), { kind: 'link' })}</p>`;
  }
  return state.isStorageRefused
    ? html`<p class="unsaved" role="note"><small>${say('quiz.notSaved')}</small></p>`
    : nothing;
}

/** @param {Ui} ui @param {QuizScene} scene */
export function progress(ui, scene) {
  const { say, act, isFull } = ui;
  const { settings, asking, at, answers, score, isFinished, isSealed } = scene;
  const [isOver, count] = [asking === undefined, settings.positions?.length ?? 0];
  /** @param {string} key @param {'restart' | 'restore'} action */
  const link = (key, action) => button(say(key), () => act(action), { kind: 'link' });
  /** @param {string} key @param {number} to */
  const turn = (key, to) =>
    button(say(key), () => act('turn', to), { off: to < 0 || to > answers.length, repeats: true });
  const counter =
    count > 1 && !isOver
      ? html`<small>${say('quiz.counter', { at: at + 1, count })}</small>`
      : nothing;
  const undo = settings.cleared && !answers.length ? link('quiz.restore', 'restore') : nothing;
  if (isSealed)
    return html`<div class="row onward">
      ${answers.length ? turn('quiz.previous', at - 1) : nothing}
      ${at < answers.length ? turn('quiz.next', at + 1) : nothing}
      <div class="row score" part="score">${counter}</div>
      ${isOver ? button(say('quiz.finish'), () => act('finish'), { kind: 'primary' }) : undo}
    </div>`;
  const counts = html`${counter}
    ${answers.length ? html`<small>${say('quiz.score', score)}</small>` : nothing}`;
  return html`<div class="row onward">
    ${isOver && !isFinished ? button(say('quiz.more'), () => act('more'), { kind: 'primary' }) : nothing}
    ${isOver ? link('quiz.tryAgain', 'restart') : nothing}
    ${count > 1 || answers.length ? html`<div class="row score" part="score">${isFinished ? handIn(ui, scene) : counts}</div>` : nothing}
    ${isFull && !isOver && answers.length ? link('quiz.again', 'restart') : nothing}
    ${undo}
  </div>`;
}
