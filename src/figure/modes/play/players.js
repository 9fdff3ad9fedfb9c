// The players' chips: what each says, and their drawing for paper and files.
import { message } from '../../../text/speaker.js';
import { mix, playerColor } from '../../drawing/palette.js';
import { ShapePen, textWidth } from '../../drawing/pen.js';
import { paintStone } from '../../drawing/stone.js';
import { isWinning } from './game.js';
import { playerLabel } from './scene.js';
import { MOST_DRAWN } from './trays.js';

/** @import { Point } from '../../drawing/pen.js' */
/** @import { Drawing, Easel } from '../../drawing/picture.js' */
/** @import { PlayScene } from './scene.js' */

const [HEIGHT, SQUARE, PADDING, FONT] = [56, 42, 18, 15];

/** @param {PlayScene} scene @param {number} player */
export function chipOf(scene, player) {
  const { over, turns, players, piles } = scene;
  const moving = players.mover.player === player;
  const won = over && isWinning(scene, piles) === moving;
  const take = turns.findLast((_, turn) => turn % 2 === player)?.take ?? 0;
  const doing = take ? 'took' : moving ? 'toMove' : 'waits';
  return {
    name: message('play.card', { player: playerLabel(scene, player) }),
    doing: message(`play.${over ? (won ? 'wins' : 'loses') : doing}`, {
      take,
      subject: { player },
    }),
    active: over ? won : moving,
    /** The stones of the player's latest move. */
    take,
  };
}

/** Stones, as nearly a square as they will go. Too many to draw become a block, with a label.
 * @param {number} count */
export function squareOf(count) {
  const side = Math.ceil(Math.sqrt(count));
  return {
    side,
    isBlock: count > MOST_DRAWN,
    label: side * side === count ? `${side}²` : `${count}`,
  };
}

/** @param {Easel} easel @param {Point} center @param {number} count @param {string} color */
function paintSquare(easel, center, count, color) {
  const { pen, palette } = easel;
  const { side, isBlock, label } = squareOf(count);
  if (isBlock) {
    pen.box(center, SQUARE, SQUARE, 4, { fill: color });
    const size = Math.min(12, SQUARE / textWidth(label, 1));
    pen.text(label, center, { size, color: palette.background });
    return;
  }
  const pitch = SQUARE / Math.max(side, 3);
  for (let stone = 0; stone < count; stone++) {
    const x = center.x + ((stone % side) - (side - 1) / 2) * pitch;
    const y = center.y + (Math.floor(stone / side) - (Math.ceil(count / side) - 1) / 2) * pitch;
    paintStone(easel, { x, y }, pitch * 0.86, color);
  }
}

/** @param {Easel} easel @param {PlayScene} scene @param {number} player */
function paintChip(easel, scene, player) {
  const { pen, room, palette, say } = easel;
  const { active, take, ...chip } = chipOf(scene, player);
  const [name, doing] = [say.text(chip.name), say.text(chip.doing)];
  const color = playerColor(palette, player);
  const beside = 2 * PADDING + (take ? SQUARE + PADDING / 2 : 0);
  const size = Math.min(FONT, (room.width / 2 - 8 - beside) / textWidth(name, 1));
  const width = beside + Math.max(textWidth(name, size), textWidth(doing, 12));
  /** @param {number} inward From the player's own edge. @param {number} down */
  const at = (inward, down = 0) => ({
    x: player ? room.width - 2 - inward : 2 + inward,
    y: HEIGHT / 2 + 2 + down,
  });
  const fill = mix(color, palette.background, 0.09);
  pen.box(at(width / 2), width, HEIGHT, PADDING, {
    fill,
    ...(active && { stroke: color, width: 2 }),
  });
  const align = player ? 'end' : 'start';
  pen.text(name, at(PADDING, -9), { size, color, align, bold: true });
  pen.text(doing, at(PADDING, 11), { size: 12, color, align });
  if (take) paintSquare(easel, at(width - PADDING - SQUARE / 2), take, color);
}

/** @param {PlayScene} scene @param {Drawing} below @returns {Drawing} */
export const withChips = (scene, below) => (easel) => {
  for (const player of [0, 1]) paintChip(easel, scene, player);
  const [top, pen] = [HEIGHT + 12, new ShapePen()];
  const room = { ...easel.room, height: easel.room.height - top };
  const { width, height } = below({ ...easel, pen, room });
  easel.pen.add('g', { transform: `translate(0 ${top})` }, pen.shapes);
  return { width, height: top + height };
};
