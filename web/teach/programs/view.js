// The place to drop programs, the progress of marking, and the table of marks.
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { button } from '../../practice/views/parts.js';
import { dropZone, filePicker } from '../drop-zone.js';
import { cellsOf } from './cells.js';
import { codeDialog } from './code.js';
import { droppedFiles, pickedFiles } from './dropped.js';
import { markOf, pendingIn } from './state.js';

/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Given } from './dropped.js' */
/** @import { Job, ProgramsEvent, Row, State } from './state.js' */

/**
 * @typedef {object} Ui
 * @property {State} state
 * @property {Speaker} say
 * @property {(event: ProgramsEvent) => void} send
 * @property {(files: Given[] | Promise<Given[]>) => void} add
 * @property {() => void} download
 * @property {() => void} clear
 */

/** @param {Ui} ui */
function intake({ say, add }) {
  /** @param {File[]} files */
  const pick = (files) => add(pickedFiles(files));
  return dropZone(
    html`<p>${say('programs.drop')}</p>
      <p class="row">${filePicker(say('programs.pickFiles'), pick)}
        ${filePicker(say('programs.pickFolder'), pick, { isFolder: true })}</p>`,
    (dropped) => add(droppedFiles(dropped)),
  );
}

/** @param {Ui} ui @param {number} done */
function summary({ state, say }, done) {
  const total = state.rows.length;
  if (state.reading) return say('programs.reading');
  if (!total) return '';
  if (done < total)
    return say(`programs.${state.isStopped ? 'stopped' : 'marking'}`, { done, total });
  const scores = state.rows.map((row) => markOf(state, row)?.score);
  const right = scores.filter((score) => score === 1).length;
  const count = scores.filter((score) => score === undefined).length;
  const finished = say('programs.finished', { right, count: total });
  return count ? `${finished} ${say('programs.unscored', { count })}` : finished;
}

/** What comes and goes is last, so that no other button moves. @param {Ui} ui @param {boolean} isPending */
function controls({ state, say, send, download, clear }, isPending) {
  const toggle = state.isStopped ? 'resume' : 'stop';
  const canRetry = state.rows.some((row) => markOf(state, row)?.obstacle);
  return html`<p class="row">
    ${button(say('programs.download'), download, { id: 'download-programs', look: isPending ? undefined : 'primary' })}
    ${button(say('programs.clear'), clear, { id: 'clear-programs' })}
    ${isPending ? button(say(`programs.${toggle}`), () => send({ type: toggle }), { id: toggle }) : nothing}
    ${canRetry ? button(say('programs.retry'), () => send({ type: 'retry' }), { id: 'retry' }) : nothing}</p>`;
}

/** @param {Ui} ui @param {Row} row @param {Job} [job] */
function tableRow({ state, say, send }, row, job) {
  const mark = markOf(state, row);
  const { score, verdict, failingCase, idea, notes } = cellsOf(say, row, mark);
  const name = row.path.slice(row.path.lastIndexOf('/') + 1);
  const open = () => send({ type: 'open', id: row.id });
  const look = score === undefined ? nothing : score === 100 ? 'good' : 'error';
  const isFlagged = row.problem || row.fileCount > 1 || (mark && score === undefined);
  return html`<tr class=${isFlagged ? 'flagged' : nothing}>
    <th scope="row"><bdi>${row.student.name}</bdi></th>
    <td class="number">${score === undefined ? '' : say('programs.percent', { score })}</td>
    <td><span class=${look}>${job ? say.text(job.note ?? say('result.running')) : verdict}</span>
      <p class="small">${notes}</p></td>
    <td>${failingCase}</td>
    <td>${idea}</td>
    <td class="small" title=${row.path}>${row.source?.trim() ? button(name, open, { look: 'link' }) : name}</td></tr>`;
}

/** @param {Ui} ui */
function table(ui) {
  const { state, say } = ui;
  const headings = ['student', 'score', 'verdict', 'failingCase', 'idea', 'file'];
  /** @param {Row} row */
  function drawn(row) {
    const job = state.jobs.find((each) => each.row.id === row.id);
    return guard([row, job, state.work], () => tableRow(ui, row, job));
  }
  return html`<div class="marks" role="region" tabindex="0" aria-label=${say('programs.table')}><table>
      <thead><tr>${headings.map((name) => html`<th scope="col">${say(`programs.${name}`)}</th>`)}</tr></thead>
      <tbody>${repeat(state.rows, ({ id }) => id, drawn)}</tbody></table></div>
    <p class="aside small">${say('programs.scoring')}</p>`;
}

/** @param {Ui} ui */
export function programsView(ui) {
  const { state, say } = ui;
  const { rows, litter, reading, failure } = state;
  const done = rows.length - pendingIn(state).length;
  const isPending = done < rows.length;
  const stage = reading || (isPending && !state.isStopped) ? 'busy' : 'idle';
  return html`<div class="stack" data-state=${stage}>${intake(ui)}
    <p id="programs-status" role="status">${summary(ui, done)}</p>
    ${
      rows.length
        ? html`<progress max=${rows.length} value=${done} aria-label=${say('programs.progress')}></progress>
          ${controls(ui, isPending)}`
        : nothing
    }
    <p class="error" role="alert" .textContent=${failure ? say.text(failure) : ''}></p>
    ${litter ? html`<p id="litter" class="aside small">${say('programs.litter', { count: litter })}</p>` : nothing}
    ${rows.length ? table(ui) : nothing}</div>
    ${codeDialog(ui)}`;
}
