// Taken stones travel to their player. The chip already holds them as a square, so each of its
// stones sets off from the hollow that it left, and with no motion the picture is just as whole.
import { VACATED } from '../../../../src/figure/modes/play/stones.js';

/** @import { PlayScene } from '../../../../src/figure/modes/play/scene.js' */

const [TRAVEL_MS, STAGGER_MS] = [550, 200];

/** @param {PlayScene} scene @param {number} [moves] How many to count. */
const gameOf = ({ start, turns }, moves = turns.length) =>
  JSON.stringify([start, turns.slice(0, moves)]);

/** @param {Element} node */
function placeOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

/** @param {HTMLElement} chip @param {Element[]} hollows */
function fly(chip, hollows) {
  const stones = [...chip.querySelectorAll('i')];
  const [origins, places] = [hollows.map(placeOf), stones.map(placeOf)];
  // A slide may be scaled.
  const zoom = placeOf(chip).width / chip.offsetWidth;
  stones.forEach((stone, at) => {
    const [from, to] = [origins[at % origins.length], places[at]];
    const translate = `${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`;
    stone.animate([{ offset: 0, translate, transform: `scale(${from.width / to.width})` }], {
      duration: TRAVEL_MS,
      delay: (STAGGER_MS * at) / stones.length,
      easing: 'ease-in-out',
      fill: 'backwards',
    });
  });
}

export class Flight {
  /** @type {{ scene: PlayScene, picture: Element } | undefined} */
  #shown;
  #paintedGame = '';

  /** @param {PlayScene} scene @param {Element} picture */
  show(scene, picture) {
    this.#shown = { scene, picture };
  }

  /** Only a move that has just been made flies: not one that a link or an undo brings. */
  paint() {
    if (!this.#shown) return;
    const { scene, picture } = this.#shown;
    const latest = scene.turns.length - 1;
    const isNew = latest >= 0 && gameOf(scene, latest) === this.#paintedGame;
    this.#paintedGame = gameOf(scene);
    const window = picture.ownerDocument.defaultView;
    if (!isNew || window?.matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const chip = /** @type {HTMLElement | null | undefined} */ (
      picture.closest('.stage')?.querySelector(`.card.player-${latest % 2}`)
    );
    const hollows = [...picture.querySelectorAll(`.${VACATED}`)];
    if (chip?.offsetWidth && picture.clientWidth && hollows.length) fly(chip, hollows);
  }
}
