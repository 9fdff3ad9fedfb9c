// The stones of a move are seen to leave. Each rises from the hollow that the picture already has,
// so with no motion the picture is just as whole.
import { VACATED } from '../../../src/figure/drawing/stone.js';

/** @typedef {{ start: number[], turns: unknown[] }} Game */

const LEAVING_MS = 600;
const LEAVING = { opacity: [1, 0.8, 0], transform: ['none', 'translateY(-30%) scale(0.4)'] };

/** @param {Game} game @param {number} [moves] How many to count. */
const nameOf = ({ start, turns }, moves) => JSON.stringify([start, turns.slice(0, moves)]);

export class Departure {
  /** @type {{ game: Game, picture: Element } | undefined} */
  #shown;
  #painted = '';
  #began = -LEAVING_MS;

  /** @param {Game} game @param {Element} picture */
  show(game, picture) {
    this.#shown = { game, picture };
  }

  paint() {
    if (!this.#shown) return;
    const { game, picture } = this.#shown;
    // Only a move that has just been made is shown: not one that a link or an undo brings.
    if (nameOf(game) !== this.#painted)
      this.#began = nameOf(game, -1) === this.#painted ? performance.now() : -LEAVING_MS;
    this.#painted = nameOf(game);
    // A hover draws the picture afresh, and the stones go on from where they were.
    const elapsed = performance.now() - this.#began;
    const window = picture.ownerDocument.defaultView;
    if (elapsed >= LEAVING_MS || window?.matchMedia('(prefers-reduced-motion)').matches) return;
    for (const hollow of picture.querySelectorAll(`.${VACATED}`)) {
      const stone = /** @type {SVGElement} */ (hollow.cloneNode());
      const look = { class: 'leaving', fill: hollow.getAttribute('stroke'), stroke: 'none' };
      for (const [name, text] of Object.entries(look)) stone.setAttribute(name, `${text}`);
      Object.assign(stone.style, { transformBox: 'fill-box', transformOrigin: 'center' });
      hollow.parentNode?.append(stone);
      const timing = { duration: LEAVING_MS, delay: -elapsed, easing: 'ease-in' };
      stone.animate(LEAVING, timing).onfinish = () => stone.remove();
    }
  }
}
