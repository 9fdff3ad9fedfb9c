// The whole page: its two steps, and the sheet that is printed in their place.
import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { quizMarking } from './quizzes/view.js';
import { fields, kindChoice } from './set/form.js';
import { offer } from './set/offer.js';
import { sheet } from './set/sheet.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { State, TeachEvent } from './state.js' */

/** @typedef {{ state: State, say: Speaker, send: (event: TeachEvent) => void }} Ui */

/** @param {Ui} ui */
export function page(ui) {
  const { state, say } = ui;
  const { form, work, lacksScript } = state;
  return html`<main>
      <h1>${say('teach.heading')}</h1>
      <p class="aside">${say('teach.private')}</p>
      <section id="set" class="stack">
        <h2>${say('teach.set')}</h2>
        ${guard(
          [form],
          () => html`${kindChoice(ui)}
            <div class="columns"><div class="stack">${fields(ui)}</div>${offer(ui)}</div>`,
        )}
      </section>
      <section id="mark" class="stack">
        <h2>${say('teach.mark')}</h2>
        ${lacksScript ? html`<p class="error" role="alert">${say('teach.notLoaded')}</p>` : nothing}
        ${form.kind === 'program' ? nothing : quizMarking(ui)}
        ${work ? nothing : html`<p id="no-work" class="aside">${say('teach.noWork')}</p>`}
        <div id="programs" ?hidden=${work?.kind !== 'program'}></div>
      </section>
    </main>
    <div id="sheet">${guard([form], () => sheet(ui))}</div>`;
}
