// The panel that says what came of Check, Run or Watch, and the ways on from there.
import { html, nothing } from 'lit/html.js';
import { message } from '../../../src/text/speaker.js';
import { canPlay, canWatch, isStale, languageOf } from '../state/state.js';
import { watchView } from '../watch/view.js';
import { nextLink } from './course.js';
import { downloadButton } from './drafts.js';
import { grid } from './grid.js';
import { button, commandFor, figureLink, fileNameOf, paragraph, worded } from './parts.js';

/** @import { Message, Speaker } from '../../../src/text/speaker.js' */
/** @import { Job, Obstacle } from '../state/state.js' */
/** @import { Verdict } from '../state/verdict.js' */
/** @import { Ui } from './parts.js' */

/** @param {Ui} ui */
const playButton = ({ state, say, send }) =>
  canPlay(state) && !state.result.match
    ? button(say('match.title'), () => send({ type: 'newMatch' }), { id: 'play' })
    : undefined;

/** @param {Ui} ui @param {Verdict} verdict */
const printed = ({ say }, { outputs }) =>
  outputs.map(
    ({ label, text }) =>
      html`<div><p class="aside">${say.text(label)}</p><pre tabindex="0">${text}</pre></div>`,
  );

/** @param {Ui} ui @param {Verdict} verdict */
function pass(ui, verdict) {
  const { say, send } = ui;
  const askMore = () => send({ type: 'start', action: 'thorough' });
  return html`${verdict.notes.map((note) => paragraph(say, note))}
    <p class="ways row">${nextLink(ui, 'main')} ${playButton(ui)}
      ${verdict.canAskMore ? button(say('run.askMore'), askMore, { id: 'thorough', look: 'quiet' }) : nothing}</p>
    ${verdict.outputs.length ? html`<details><summary class="aside">${say('run.printed')}</summary>${printed(ui, verdict)}</details>` : nothing}`;
}

/** Why the right answer is right. @param {Ui} ui @param {Verdict} verdict */
function explanation({ state: { place }, say }, { reason, input }) {
  const { shape } = place.task.exercise;
  const link =
    reason && figureLink(place.task, shape.figureOf(input), say(`${shape.id}.seeFigure`));
  return paragraph(say, reason, undefined, link);
}

/** A failure, or the outcome of one case. @param {Ui} ui @param {Verdict} verdict @param {Job} job */
function findings(ui, verdict, job) {
  const { state, say, send, editor } = ui;
  const [{ task }, { line, error, input, expected }] = [state.place, verdict];
  const [isRight, isLimit] = [verdict.verdict === 'right', verdict.verdict === 'unsupported'];
  const place = line && button(say('check.line', { line }), () => editor.goTo(line));
  const pattern = verdict.needsPattern ? figureLink(task, {}, say('run.seePattern')) : undefined;
  const watch = () => send({ type: 'start', action: 'watch', input });
  const isWatchable = !isRight && !isLimit && input !== undefined && canWatch(state, input);
  const ways = [isWatchable && button(say('run.watchThis'), watch), playButton(ui)].filter(Boolean);
  const parts = [
    (place || error) && html`<p class="error">${place}<code>${error}</code></p>`,
    job.action === 'run' &&
      !isRight &&
      expected !== undefined &&
      paragraph(say, message('run.expected', { expected: `${expected}` })),
    explanation(ui, verdict),
    paragraph(say, verdict.scope, 'aside'),
    paragraph(say, verdict.advice, 'advice', pattern),
    verdict.notes.map((note) => paragraph(say, note)),
    isLimit &&
      html`<p>${say('run.useCommand')}</p><pre>${commandFor(task, fileNameOf(state))}</pre><p>${downloadButton(ui)}</p>`,
    ways.length > 0 && html`<p class="ways row">${ways}</p>`,
    printed(ui, verdict),
    isRight && paragraph(say, message('run.oneCase'), 'aside'),
    grid(ui, verdict),
  ];
  return parts.map((part) => part || nothing);
}

/** @param {Ui} ui @param {Obstacle} obstacle @param {Job} job */
function remedies({ state, say, send }, { note, detail, canRetry }, { action, input }) {
  const other =
    languageOf(state).download && Object.values(state.languages).find(({ download }) => !download);
  const retry = () => send({ type: 'start', action, input });
  return html`${paragraph(say, note)} ${detail && html`<pre>${detail}</pre>`}
    <p class="row">${canRetry ? button(say('run.retry'), retry, { id: 'retry', look: 'main' }) : nothing}
      ${other && button(say('run.useOther', { language: other.name }), () => send({ type: 'go', language: other.id }))}</p>`;
}

/** @param {Ui} ui @returns {{ look: string, headline: Message, details?: unknown, controls?: unknown }} */
function contentOf(ui) {
  const { kind, job, progress, obstacle, verdict, watch } = ui.state.result;
  if (kind === 'interrupted')
    return {
      look: 'crash',
      headline: message('run.interrupted'),
      details: paragraph(ui.say, message('run.interruptedNote')),
    };
  if (!job) return { look: kind, headline: message(`run.${kind}`) };
  if (obstacle)
    return { look: kind, headline: obstacle.headline, details: remedies(ui, obstacle, job) };
  if (!verdict) {
    const headline = progress?.headline ?? message(`busy.${job.action}`);
    return {
      look: kind,
      headline,
      details: html`<p class="aside">${worded(ui.say, progress?.note)}&nbsp;</p>`,
    };
  }
  // One case is no pass, even when it is right.
  const look = verdict.verdict === 'right' && job.input !== undefined ? 'ran' : verdict.verdict;
  const { headline } = verdict;
  if (!watch)
    return {
      look,
      headline,
      details: look === 'right' ? pass(ui, verdict) : findings(ui, verdict, job),
    };
  const { controls, details } = watchView(ui, watch, job);
  return { look, headline, controls, details: [details, explanation(ui, verdict)] };
}

/** @param {Ui} ui */
export function resultPanel(ui) {
  const { state, say } = ui;
  const { look, headline, details, controls } = contentOf(ui);
  return html`<section id="result" class="panel" data-state=${look} ?data-stale=${isStale(state)} aria-label=${say('practice.result')}>
    <p id="headline" role="status">${worded(say, headline)}</p>
    <progress ?hidden=${look !== 'busy'} value=${state.result.progress?.fraction ?? nothing} aria-label=${say('practice.progress')}></progress>
    <p id="stale" aria-live="polite">${isStale(state) ? say('run.stale') : nothing}</p>
    ${controls} ${details && html`<div id="details" class="stack" tabindex="0">${details}</div>`}
  </section>`;
}

/** @param {Speaker} say @param {unknown} error */
export const cannotStart = (say, error) =>
  html`<main><div id="result" data-state="unavailable">${paragraph(say, message('run.noStart'))}<pre>${`${error}`}</pre></div></main>`;
