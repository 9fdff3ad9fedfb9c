// The dialog that shows one student's code, with the line at fault.
import { html, nothing } from 'lit/html.js';
import { button, paragraph } from '../../practice/views/parts.js';
import { markOf } from './state.js';

/** @import { Row } from './state.js' */
/** @import { Ui } from './view.js' */

/** @param {string} source @param {number} [faulty] */
const lines = (source, faulty) =>
  source
    .trimEnd()
    .split('\n')
    .map(
      (text, at) => html`<span>${at + 1 === faulty ? html`<mark>${text}</mark>` : text}\n</span>`,
    );

/** @param {Ui} ui @param {Row} row */
function content({ state, say, send }, row) {
  const { feedback, line, error = '', obstacle } = markOf(state, row) ?? {};
  const fault = [line && say('check.line', { line }), error || obstacle?.detail].filter(Boolean);
  return html`<div class="heading"><h2 id="code-heading">${row.student.name}</h2>
      ${button(say('programs.close'), () => send({ type: 'open' }))}</div>
    <div class="stack"><p class="aside small">${row.path}</p>
      ${feedback ? html`<h3>${say('programs.feedback')}</h3>${feedback.map((said) => paragraph(say, said))}` : nothing}
      ${fault.length ? html`<pre class="error">${fault.join(': ')}</pre>` : nothing}
      <h3>${say('programs.code')}</h3>
      <pre id="code">${lines(row.source ?? '', line)}</pre></div>`;
}

/** @param {Ui} ui */
export function codeDialog(ui) {
  const row = ui.state.rows.find(({ id }) => id === ui.state.openId);
  return html`<dialog aria-labelledby="code-heading" @close=${() => ui.send({ type: 'open' })}>${row ? content(ui, row) : nothing}</dialog>`;
}
