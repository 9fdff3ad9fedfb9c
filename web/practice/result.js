// The panels around the editor: the task, the progress of a check, and what the check found.
import { SHALLOW } from '../../src/check/report.js';
import { message } from '../../src/text/speaker.js';
import { linkTo } from '../site/language.js';
import { button, element, worded } from './dom.js';
import { grid } from './grid.js';
import { Blocked } from './policy.js';

/** @import { Report } from '../../src/check/report.js' */
/** @import { Table } from '../../src/lib/table.js' */
/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @import { Unavailable } from './run.js' */

/** @typedef {Node | false | undefined} Part */

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

const NOT_VERDICTS = ['idle', 'busy', 'unavailable'];

/** @param {Speaker} say @param {unknown} error Why the page itself cannot work. */
export function showNoStart(say, error) {
  part('#result').dataset.state = 'unavailable';
  part('#headline p').replaceChildren(...worded(say, message('run.noStart')));
  part('#details').replaceChildren(element('pre', {}, `${error}`));
  part('#work').inert = true;
}

export class Result {
  #say;
  #table;
  #status = part('#headline p');
  #progress = /** @type {HTMLProgressElement} */ (part('#headline progress'));
  #isStale = false;

  /** @param {Speaker} say @param {Table} table */
  constructor(say, table) {
    this.#say = say;
    this.#table = table;
    part('#task').replaceChildren(
      element('h2', {}, ...worded(say, message('task.question'))),
      ...['rules', 'examples', 'goal'].map((name) =>
        this.#paragraph(message(`task.${name}`, { limit: table.limit })),
      ),
    );
  }

  /** @param {Message} said @param {string} [kind] */
  #paragraph(said, kind = '') {
    return element('p', { class: kind }, ...worded(this.#say, said));
  }

  /** @param {string} address @param {string} key */
  #link(address, key) {
    return element('a', { href: linkTo(address) }, this.#say(key));
  }

  /** @param {string} state @param {Message} headline @param {Part[]} parts */
  #show(state, headline, ...parts) {
    part('#result').dataset.state = state;
    // A screen reader would say it again at every step of a check.
    if (this.#status.textContent !== this.#say.text(headline))
      this.#status.replaceChildren(...worded(this.#say, headline));
    this.#progress.hidden = state !== 'busy';
    part('#details').replaceChildren(...parts.flatMap((node) => node || []));
    this.#markStale();
  }

  /** @param {boolean} isStale Whether the code is other than what was last checked. */
  set stale(isStale) {
    this.#isStale = isStale;
    this.#markStale();
  }

  #markStale() {
    const isMarked = this.#isStale && !NOT_VERDICTS.includes(`${part('#result').dataset.state}`);
    const words = isMarked ? this.#say('run.stale') : '';
    if (part('#stale').textContent !== words) part('#stale').textContent = words;
  }

  /** @param {'grid.blank' | 'run.stopped'} [headline] */
  blank(headline = 'grid.blank') {
    this.#show('idle', message(headline), grid(this.#say, this.#table));
  }

  interrupted() {
    this.#show(
      'crash',
      message('run.interrupted'),
      this.#paragraph(message('run.interruptedNote')),
    );
  }

  /** @param {number} bytes @param {number} [total] */
  loading(bytes, total) {
    const megabytes = Math.round(Number(total) / 1e6);
    const note = megabytes > 0 && this.#paragraph(message('run.loadingNote', { megabytes }));
    this.#show('busy', message('run.loading'), note);
    this.#progress.value = total ? bytes / total : 0;
  }

  /** @param {number} [n] @param {number} [fraction] */
  checking(n, fraction = 0) {
    const note = n !== undefined && this.#paragraph(message('run.case', { n }));
    this.#show('busy', message('run.checking'), note);
    this.#progress.value = fraction;
  }

  /** @param {Unavailable} error @param {() => void} useJavaScript */
  noPython({ reason, message: detail }, useJavaScript) {
    this.#show(
      'unavailable',
      message('run.noPython'),
      this.#paragraph(message(`run.${reason}`)),
      Boolean(detail) && element('pre', {}, detail),
      element('p', {}, button(this.#say('run.useJavaScript'), useJavaScript)),
    );
  }

  /** @param {unknown} error */
  noWorker(error) {
    const isBlocked = error instanceof Blocked;
    this.#show(
      'unavailable',
      message(isBlocked ? 'run.blocked' : 'run.noWorker'),
      isBlocked &&
        this.#paragraph(message('run.blockedNote', { header: 'Content-Security-Policy' })),
      element('pre', {}, isBlocked ? error.message : `${error}`),
    );
  }

  /** @param {Report} report @param {(line: number) => void} goTo */
  report(report, goTo) {
    const say = this.#say;
    const { verdict, failure, n = 0, line, error, reason, advice, outputs = [] } = report;
    const { scope, notes = [] } = report;
    const why = reason && this.#paragraph(reason);
    if (verdict === 'wrong')
      why?.append(' ', this.#link(`index.html?mode=tree&n=${n}`, 'run.seeTree'));
    const place = line ? button(say('check.line', { line }), () => goTo(line)) : undefined;
    this.#show(
      verdict,
      report.headline,
      (place || Boolean(error)) &&
        element('p', { class: 'error' }, place, error && element('code', {}, error)),
      scope && this.#paragraph(scope),
      why,
      advice && this.#paragraph(advice, 'advice'),
      failure === 'stack' && Number(n) > SHALLOW && this.#paragraph(message('run.smallStack')),
      ...notes.map((note) => this.#paragraph(note)),
      ...outputs
        .filter(({ text }) => text.trim())
        .flatMap(({ label, text }) => [
          element('h2', {}, say.text(label)),
          element('pre', { tabindex: '0' }, text),
        ]),
      Boolean(report.answers?.size) && grid(say, this.#table, report),
      verdict === 'right' &&
        element('p', {}, this.#link('index.html?mode=play&moves=1,3,4&n=20', 'run.next')),
    );
  }
}
