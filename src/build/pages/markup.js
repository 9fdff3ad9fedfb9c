// Writes HTML in which text stays text, and words that a page's script can say again in another language.
import { STEPS, titleOf } from '../../../web/site/course.js';

/** @import { Facts, Speaker } from '../../text/speaker.js' */
/** @import { Step } from '../../../web/site/course.js' */

/** HTML that needs no more escaping. */
export class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @param {unknown} value @returns {string} */
function written(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(written).join('');
  return `${value ?? ''}`.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** @param {TemplateStringsArray} strings @param {unknown[]} values */
export const markup = (strings, ...values) =>
  new Markup(String.raw({ raw: strings }, ...values.map(written)));

/** @param {Speaker} say @param {string} key @param {Facts} [facts] */
export const said = (say, key, facts) =>
  markup`<span data-say="${key}"${facts && markup` data-facts="${JSON.stringify(facts)}"`}>${say(key, facts)}</span>`;

/** @param {Speaker} say @param {Step} step */
export const stepTitle = (say, step) =>
  markup`<span data-title="${STEPS.indexOf(step)}">${titleOf(step, say)}</span>`;

/** Hidden until the page's script finds that the step is done. @param {Speaker} say @param {Step} step */
export const tick = (say, step) =>
  markup`<span class="done" data-tick="${STEPS.indexOf(step)}" role="img" data-label="course.done" aria-label="${say('course.done')}" hidden>✓</span>`;
