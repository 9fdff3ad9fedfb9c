// What the element tells its page. The descriptions also go into the custom-elements manifest.

/**
 * @typedef {{ position: number, winning: boolean, move: number | null, correct: boolean }} Answer
 *   `winning` and `move` are the reader's claim.
 *
 * @typedef {object} EventDetails The `detail` of each `stone-game-*` event.
 * @property {{ attributes: Record<string, string | null>, transient: boolean }} change The reader changed attributes.
 * @property {{ player: string, pile: number, take: number, piles: number[] }} move A player moved.
 * @property {{ winner: string }} end A move ended the game.
 * @property {Answer} answer The reader answered in the quiz.
 * @property {{ correct: number, total: number, answers: Answer[] }} finish The reader finished a quiz of set `positions`.
 */

/** @typedef {{ [Name in keyof EventDetails]: { type: 'emit', name: Name, detail: EventDetails[Name] } }[keyof EventDetails]} Emit */

/** Each is fired as `stone-game-` and its name. */
export const EVENTS = /** @type {const} */ (['change', 'move', 'end', 'answer', 'finish']);
