// The algorithm's code, with the present line lit and the values of its variables.
import { html, nothing } from 'lit/html.js';
import { CODES, codeAt, sourceOf } from '../../../../src/figure/modes/steps/listings/index.js';
import { rulesOf } from '../../../../src/game/rules.js';
import { copyButton, select } from '../../views/widgets.js';

/** @param {import('../../views/ui.js').Ui} ui @param {import('../../../../src/figure/modes/steps/index.js').StepsScene} scene */
export function codePanel(ui, { settings, steps, index }) {
  const { say, change } = ui;
  const { code, algorithm, n } = settings;
  if (!steps.length) return nothing;
  const choice = { code, algorithm, rules: rulesOf(settings) };
  const { lines, variables } = codeAt({ ...choice, n, steps, index });
  const written = lines.map(({ tokens, lit }) => {
    const text = [
      ...tokens.map(({ kind, text }) =>
        kind === 'plain' ? text : html`<span class=${kind}>${text}</span>`,
      ),
      '\n',
    ];
    return lit ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
  });
  const languages = html`<div class="row heading unlabelled" part="controls">
    ${select(say('steps.language'), Object.entries(CODES), code, (code) => change({ code }))}
    ${copyButton(ui, say('frame.copy'), () => sourceOf(choice), 'pre')}
  </div>`;
  return html`<div class="panel code" part="panel code"><div class="listing">
    ${ui.isFull ? languages : nothing}
    <pre class="scrolls" tabindex="0" role="group" aria-label=${say('steps.code')}><code>${written}</code></pre>
    <div class="row variables" part="variables">${variables.map(({ name, value }) => html`<code>${name} = ${value}</code>`)}</div>
  </div></div>`;
}
