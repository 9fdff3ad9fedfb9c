// What every view is handed: the state, the words, and the ways to send an event.
import { html } from 'lit/html.js';

/** @import { Attributes } from '../../../src/figure/attributes/kinds.js' */
/** @import { Action } from '../../../src/figure/drawing/picture.js' */
/** @import { ActionOf, Passing } from '../../../src/figure/modes/mode.js' */
/** @import { FigureEvent } from '../../../src/figure/state/next.js' */
/** @import { State } from '../../../src/figure/state/state.js' */
/** @import { Message, Speaker } from '../../../src/text/speaker.js' */

/**
 * @typedef {object} Slots What a mode's view puts around its picture.
 * @property {string} label The picture's name.
 * @property {string} [keys] In place of the mode's usual hint.
 * @property {boolean} [namesPile] Whether the headline says which pile it is about.
 * @property {boolean} [standsAlone] No tutorial need have told the reader the rules.
 * @property {unknown} [top] Across the figure, above all that follows.
 * @property {unknown} [above]
 * @property {unknown} [under]
 * @property {unknown} [tools] What the View menu holds.
 * @property {unknown} [panel] To the right of the picture, or under it where there is no room.
 * @property {unknown} [below] Across the figure, at its foot. What is above it may grow, and move it.
 */

/** @param {{ state: State, say: Speaker, send(event: FigureEvent): void, progressBar: HTMLElement,
 *   surfaces: import('../surfaces/index.js').Surfaces }} given */
export function uiOf(given) {
  const { say, send, state } = given;
  /** With its bold runs, and each player in their colour. @param {Message} said */
  const rich = (said) =>
    say.spans(said).map(({ text, bold, player }) => {
      const span =
        player === undefined ? text : html`<span class="player-${player}">${text}</span>`;
      return bold ? html`<b>${span}</b>` : span;
    });
  return {
    ...given,
    rich,
    /** Whether the reader gets controls beyond those without which the mode would not work. */
    hasControls: state.settings.controls !== 'none',
    isFull: state.settings.controls === 'full',
    /** @param {string} key @param {Message['facts']} [facts] @returns {unknown} */
    words: (key, facts) => rich({ key, facts }),
    /** @param {Message[]} sentences @returns {unknown} */
    prose: (sentences) => sentences.map((said) => [rich(said), ' ']),
    /** @param {Action} action */
    act: (...action) => send({ type: 'act', action }),
    /** @param {Attributes} changes @param {string} [field] */
    change: (changes, field) => send({ type: 'change', changes, field }),
    passing: state.passing,
    /** @param {Partial<Passing>} passing */
    pass: (passing) => send({ type: 'pass', passing }),
  };
}

/** For what any mode may show. @typedef {Omit<ReturnType<typeof uiOf>, 'act'>} Ui */

/**
 * For one mode's view, with its actions and its passing things.
 * @template {{ actions: any, passing?: object, preferences?: object }} Mode
 * @typedef {Omit<Ui, 'passing' | 'pass'> & {
 *   act(...action: ActionOf<Mode['actions']>): void,
 *   passing: OwnPassing<Mode>,
 *   pass(passing: Partial<OwnPassing<Mode>>): void }} ModeUi
 */

/** @template Mode @typedef {Passing & (Mode extends { passing: infer Own } ? Widened<Own> : unknown)
 *   & (Mode extends { preferences: infer Own } ? Widened<Own> : unknown)} OwnPassing */
/** @template Own @typedef {{ [Name in keyof Own]: Own[Name] extends boolean ? boolean : Own[Name] }} Widened */
