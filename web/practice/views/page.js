// The whole page: the exercises, the statement, the editor with its controls, and the result.
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import { LANGUAGES } from '../../../src/check/languages/index.js';
import { MOVES_NAMED } from '../../../src/game/rules.js';
import { message } from '../../../src/text/speaker.js';
import { draftName } from '../drafts/draft.js';
import { helpPanel } from '../help/view.js';
import { matchPanel } from '../match/view.js';
import { draftOf, fieldOf, isStale, languageOf, runningJob, sourceOf } from '../state/state.js';
import { courseBar } from './course.js';
import { draftControls } from './drafts.js';
import { button, commandFor, once, paragraph, worded } from './parts.js';
import { resultPanel } from './result.js';

/** @import { Task } from '../course.js' */
/** @import { Action } from '../state/state.js' */
/** @import { Ui } from './parts.js' */

/** @param {Ui} ui @param {Task} task */
function statement({ say }, { exercise, address }) {
  const { shape, examples } = exercise;
  const { rules, goal } = shape.statementOf(exercise);
  const truth = exercise.truth();
  // The rules name only the first few of a long list.
  const isLong = Array.isArray(exercise.rules.moves) && exercise.rules.moves.length > MOVES_NAMED;
  const moves = isLong ? address.moves?.replaceAll('-', '–').split(' ') : undefined;
  return html`<details id="task" class="panel" open>
    <summary id="question"><h2>${worded(say, message(`${shape.id}.question`))}</h2></summary>
    <div id="statement" class="stack" tabindex="0">
      ${[rules, moves && message('task.moves', { moves }), goal].map((said) => paragraph(say, said))}
      <dl class="inset">${examples.map(
        (input) =>
          html`<dt><code>${shape.parameter.name} = ${say.text(shape.show(input))} → ${shape.expectedAt(truth, input)}</code></dt>
            <dd class="aside">${worded(say, shape.remarkOn(truth, input))}</dd>`,
      )}</dl>
    </div>
  </details>`;
}

/** What the chosen language will download, and what it cannot do. @param {Ui} ui */
function about({ state, say }) {
  const { name, download, canWatch } = languageOf(state);
  const names = Object.values(state.languages).flatMap((each) => (each.canWatch ? each.name : []));
  const size =
    download && say('practice.download', { language: name, megabytes: download.megabytes });
  return [size, !canWatch && say('practice.watchOnly', { names })].filter(Boolean).join(' ');
}

/** @param {Ui} ui */
function workPanel(ui) {
  const { state, say, send, editor } = ui;
  const { parameter } = state.place.task.exercise.shape;
  /** @param {Action} action */
  const start = (action) => () => send({ type: 'start', action });
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => send({ type: 'field', text: target.value });
  return html`<section id="work" class="panel" aria-label=${say('practice.code')}>
    <div id="languages" role="radiogroup" aria-label=${say('practice.language')}>${Object.values(
      state.languages,
    ).map(
      ({
        id,
        name,
      }) => html`<label><input type="radio" name="language" value=${id} autocomplete="off"
        .checked=${live(id === state.place.language)} @change=${() => send({ type: 'go', language: id })}>${name}</label>`,
    )}</div>
    <div id="editor">${editor.node}</div>
    <div id="actions" class="row">
      <button type="button" id="check" class="main" aria-keyshortcuts="Control+Enter Meta+Enter"
        @click=${once(start('check'))}>${say('practice.check')}</button>
      <button type="button" id="stop" ?disabled=${!runningJob(state)}
        @click=${() => send({ type: 'stop' })}>${say('practice.stop')}</button>
      ${draftControls(ui)}
    </div>
    <div id="trial" class="row">
      <label for="input"><code>${parameter.name} =</code></label>
      <input id="input" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
        inputmode=${parameter.type === 'number' ? 'numeric' : 'text'} aria-describedby="refusal"
        aria-invalid=${Boolean(state.refusal)} .value=${live(fieldOf(state))} @input=${onInput}>
      ${button(say('practice.run'), start('run'), { id: 'run' })}
      <button type="button" id="watch" aria-describedby="about" ?disabled=${!languageOf(state).canWatch}
        @click=${once(start('watch'))}>${say('practice.watch')}</button>
    </div>
    <div id="notes">
      <p id="refusal" role="alert">${worded(say, state.refusal)}</p>
      <p id="unsaved" role="alert">${worded(say, warningOf(ui))}</p>
      <p id="notice" role="alert">${worded(say, state.notice)}</p>
      <p id="about" class="aside">${about(ui)}</p>
    </div>
  </section>`;
}

/** @param {Ui} ui */
function warningOf({ state }) {
  const trouble =
    draftOf(state).trouble ?? Object.values(state.drafts).find((draft) => draft.trouble)?.trouble;
  return trouble && message(`drafts.${trouble}`);
}

/** @param {Ui} ui */
export function page(ui) {
  const { state, say } = ui;
  const { task } = state.place;
  const check = `${/Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl'}+Enter`;
  const elsewhere = Object.values(LANGUAGES).filter(({ runsInPage }) => !runsInPage);
  return html`<main>
      <h1 class="unseen">${say('practice.heading')}</h1>
      ${courseBar(ui)}
      <div id="problems" role="alert">${state.problems.map((said) => paragraph(say, said, 'advice'))}</div>
      ${guard([task.id], () => keyed(task.id, statement(ui, task)))} ${workPanel(ui)}
      <div id="feedback">${resultPanel(ui)} ${matchPanel(ui)} ${helpPanel(ui)}</div>
    </main>
    <footer class="row aside">
      <p>${say('practice.private')}</p>
      <p id="keys">${say('practice.keys', { check })}</p>
      ${elsewhere.map(
        ({ name, extensions }) => html`<p>${say('practice.elsewhere', { language: name })}
          <code>${commandFor(task, `Solution${extensions[0]}`)}</code></p>`,
      )}
    </footer>`;
}

/** @param {Ui} ui @returns {import('../editor/editor.js').Shown} */
export function inEditor({ state, say }) {
  const [{ verdict, watch }, language] = [state.result, languageOf(state)];
  const line = watch ? watch.recording.steps[watch.at].line : verdict?.line;
  return {
    name: draftName(state.place),
    text: sourceOf(state),
    replacements: draftOf(state).replacements,
    language,
    label: say('practice.editor', { language: language.name }),
    line: isStale(state) ? undefined : line,
    look: watch ? 'lit' : 'at-fault',
  };
}
