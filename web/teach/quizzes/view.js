// Marking a quiz: where the hand-ins go in, and the marks that come out.
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { once } from '../../practice/views/parts.js';
import { downloadCsv } from '../csv.js';
import { dropZone, filePicker } from '../drop-zone.js';
import { MOST_MEGABYTES, openFile } from './files.js';
import { hardestOf, scoreOf } from './marks.js';
import { inWords, spreadsheetOf } from './table.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Ui } from '../view.js' */
/** @import { QuizWork } from '../work.js' */
/** @import { Mark } from './marks.js' */

/** @param {Ui} ui */
function inputs({ state: { handed }, say, send }) {
  /** @param {File[]} files */
  const add = async (files) => send({ type: 'add', files: await Promise.all(files.map(openFile)) });
  /** A link may be dragged here from another window. @param {DataTransfer} dropped */
  function onDrop(dropped) {
    if (dropped.files.length) return add([...dropped.files]);
    send({ type: 'paste', text: `${handed.pasted}\n${dropped.getData('text')}`.trimStart() });
  }
  /** @param {{ target: HTMLTextAreaElement }} event */
  const onInput = ({ target }) => send({ type: 'paste', text: target.value });
  return html`<div class="columns">
    <div class="field">
      <label for="pasted">${say('marks.paste')}</label>
      <textarea id="pasted" autocomplete="off" spellcheck="false" .value=${live(handed.pasted)} @input=${onInput}></textarea>
    </div>
    ${dropZone(html`<p>${say('marks.drop')}</p>${filePicker(say('marks.pick'), add)}`, onDrop)}
  </div>`;
}

/** @param {Ui} ui */
const fileList = ({ state: { handed }, say, send }) =>
  html`<ul id="files" aria-live="polite">${handed.files.map((file) => {
    const { name, refusal } = file;
    return html`<li class="row">
      <span class=${refusal ? 'error' : nothing}>${refusal ? say(refusal, { name, most: MOST_MEGABYTES }) : name}</span>
      <button type="button" class="link" aria-label=${say('marks.removeFile', { name })}
        @click=${once(() => send({ type: 'remove', file }))}>${say('marks.remove')}</button>
    </li>`;
  })}</ul>`;

/** @param {Mark[]} marks @param {QuizWork} quiz @param {Speaker} say */
function hardest(marks, quiz, say) {
  const questions = hardestOf(marks, quiz);
  if (!questions.length) return nothing;
  return html`<div id="hardest">
    <h3>${say('marks.hardest')}</h3>
    <ul>${questions.map(
      (question) => html`<li>
        <span>${say('marks.pile', question)}</span>
        <progress aria-hidden="true" max=${question.answered} value=${question.wrong}></progress>
        <span class="aside small">${say('marks.wrongCount', question)}</span>
      </li>`,
    )}</ul>
  </div>`;
}

/** @param {Mark} mark @param {QuizWork} quiz @param {Speaker} say */
function row(mark, { positions }, say) {
  const { results } = mark;
  const { name, note, source } = inWords(mark, say);
  const piles = positions.filter((_, at) => results?.[at] === false);
  const wrong = piles.length ? say('marks.wrongAt', { piles, count: piles.length }) : '';
  return html`<tr class=${note ? 'flagged' : nothing}>
    <th scope="row">${name}</th>
    <td class="number">${results ? say('marks.scoreOf', { right: scoreOf(results), total: positions.length }) : say('marks.noScore')}</td>
    <td>${note} ${wrong} ${note || !mark.name ? html`<span class="aside small">${source}</span>` : nothing}</td>
  </tr>`;
}

/** @param {Ui} ui @param {Mark[]} marks @param {QuizWork} quiz */
function results({ say, send }, marks, quiz) {
  const flagged = marks.filter(({ notes }) => notes.length).length;
  const save = () =>
    downloadCsv('quiz-marks.csv', spreadsheetOf(marks, quiz, say)).catch(() =>
      send({ type: 'notLoaded' }),
    );
  return html`<div class="row">
      <button type="button" id="download" class="primary" @click=${once(save)}>${say('marks.download')}</button>
      <p id="summary" role="status">${say('marks.count', { count: marks.length })}
        ${flagged ? say('marks.flagged', { count: flagged }) : nothing}</p>
    </div>
    ${hardest(marks, quiz, say)}
    <div id="marks" class="marks" tabindex="0" role="region" aria-label=${say('marks.table')}><table>
      <thead><tr>${['name', 'score', 'note'].map((key) => html`<th scope="col">${say(`marks.${key}`)}</th>`)}</tr></thead>
      <tbody>${marks.map((mark) => row(mark, quiz, say))}</tbody>
    </table></div>`;
}

/** @param {Ui} ui */
function outcome(ui) {
  const { state, say } = ui;
  const { marks, failure, progress } = state.result;
  if (failure) return html`<p class="error" role="alert">${say.text(failure)}</p>`;
  if (progress !== undefined)
    return html`<label>${say('marks.busy')}<progress value=${progress}></progress></label>`;
  return marks?.length && state.work?.kind === 'quiz' ? results(ui, marks, state.work) : nothing;
}

/** @param {Ui} ui */
export const quizMarking = (ui) =>
  html`<div id="quizzes" class="stack">
    ${inputs(ui)} ${fileList(ui)}
    ${ui.state.isUnsaved ? html`<p id="unsaved" class="error" role="alert">${ui.say('teach.notKept')}</p>` : nothing}
    ${guard([ui.state.result], () => outcome(ui))}
  </div>`;
