// The panel that says what came of Check, Run or Watch, and whether the code has changed since.
import { message } from '../../src/text/speaker.js';
import { announce, byId, fill } from './dom.js';

/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @import { Part } from './dom.js' */

/**
 * @typedef {object} View
 * @property {string} state A verdict, or `idle`, `busy`, `stopped`, `unavailable` or `ran`.
 * @property {Message} headline
 * @property {Part[]} [parts]
 * @property {Part[]} [controls] They stay put while the parts change.
 * @property {number} [progress] From 0 to 1, while it is busy. Absent if that is not known.
 * @property {string} [source] The code that it is about.
 */

export class Result {
  #say;
  /** @type {View | undefined} */
  #view;
  #code = '';

  /** @param {Speaker} say */
  constructor(say) {
    this.#say = say;
  }

  /** @param {View} view */
  show(view) {
    const { state, headline, parts = [], controls = [], progress } = view;
    this.#view = view;
    byId('result').dataset.state = state;
    announce(byId('status'), this.#say, headline);
    byId('progress').hidden = state !== 'busy';
    if (progress === undefined) byId('progress').removeAttribute('value');
    else byId('progress').setAttribute('value', `${progress}`);
    fill(byId('details'), ...parts);
    fill(byId('controls'), ...controls);
    this.#markStale();
  }

  /** @param {string} code What the editor holds now. */
  set code(code) {
    this.#code = code;
    this.#markStale();
  }

  #markStale() {
    const isStale = (this.#view?.source ?? this.#code) !== this.#code;
    announce(byId('stale'), this.#say, isStale && message('run.stale'));
  }

  /** Controls are of use only with all that they control in sight. */
  bringIntoView() {
    byId('headline').scrollIntoView({ block: this.#view?.controls ? 'start' : 'nearest' });
    if (document.activeElement === byId('watch'))
      byId('controls').querySelector('button')?.focus({ preventScroll: true });
  }
}
