import { html } from 'lit/html.js';

/** The two parts of a control for a move, in the order of the language: Chinese names the pile first.
 * @param {import('./ui.js').Ui['say']} say @param {unknown} take @param {unknown} from */
export const inMoveOrder = (say, take, from) =>
  /<from>.*<take>/.test(say('play.order', { take: '<take>', from: '<from>' }))
    ? html`${from} ${take}`
    : html`${take} ${from}`;
