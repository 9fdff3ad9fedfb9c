// A picture on its own, for paper or a file: its title, the rules, the picture and a whole legend.

import { describeRules } from '../game/rules.js';
import { message } from '../text/speaker.js';
import { layoutGrid, MARGIN } from './drawing/grid/layout.js';
import { paintGrid, rangeOf } from './drawing/grid/paint.js';
import { legendOf, SAMPLE } from './drawing/legend.js';
import { FONT_FAMILY, ShapePen, textWidth } from './drawing/pen.js';
import { modeOf } from './modes/index.js';
import { AT_REST } from './state/state.js';

/** @import { Speaker } from '../text/speaker.js' */
/** @import { ShownScene as Scene, State } from './state/state.js' */
/** @import { Layout } from './drawing/grid/layout.js' */
/** @import { Palette } from './drawing/palette.js' */
/** @import { Shape } from './drawing/pen.js' */
/** @import { Drawing, Grid, Picture, Size } from './drawing/picture.js' */

/** @typedef {{ columns: number, zoom: number, from: number | null }} Place */
/** One that `isWhole` is not the picture on screen, and so is not cut to what is in view.
 * @typedef {import('./modes/mode.js').Printout & { settings: State['settings'], isWhole: boolean }} Printed */

const INSET = MARGIN + 4;
const PITCH = 48;
const [MIN_WIDTH, MAX_WIDTH] = [320, 1040];
const DRAWING_ROOM = { width: 720, height: 360 };
const STRIP_HEIGHT = 76;
const ROWS_A_PAGE = 30;
// A line may break at a space, or after any Chinese character that punctuation does not follow.
const PIECES = /[^\s\u2e80-\u9fff]*[\u2e80-\u9fff][，。：；？、）]*\s*|\S+\s*/g;

/** Lays things out from the top down. */
class Sheet extends ShapePen {
  y = INSET;

  /** @param {number} width @param {Palette} palette */
  constructor(width, palette) {
    super();
    this.width = width;
    this.palette = palette;
  }

  /** @param {string} text @param {number} size @param {string} color */
  paragraph(text, size, color) {
    const lines = [''];
    for (const piece of text.match(PIECES) ?? []) {
      const line = lines[lines.length - 1];
      if (line && textWidth(line + piece.trimEnd(), size * 0.94) > this.width - 2 * INSET)
        lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    for (const line of lines) {
      this.text(
        line.trimEnd(),
        { x: INSET, y: this.y + size * 0.7 },
        { size, color, align: 'start' },
      );
      this.y += size * 1.4;
    }
  }

  /** An inner svg clips the rows that are only partly in view.
   * @param {{ shapes: Shape[], width: number, height: number }} part */
  inset({ shapes, width, height }) {
    this.add('svg', { y: this.y, x: (this.width - width) / 2 || undefined, width, height }, shapes);
    this.y += height + 2;
  }

  /** @param {import('./drawing/legend.js').Entry[]} entries @param {Speaker} say */
  keys(entries, say) {
    let x = INSET;
    for (const { label, paint } of entries) {
      const text = say.text(label);
      const room = SAMPLE.width + 16 + textWidth(text, 11);
      if (x > INSET && x + room > this.width) [x, this.y] = [INSET, this.y + 20];
      paint(this, { x: x + SAMPLE.width / 2, y: this.y + 10 }, this.palette);
      this.text(
        text,
        { x: x + SAMPLE.width + 3, y: this.y + 10 },
        { size: 12, color: this.palette.muted, align: 'start' },
      );
      x += room;
    }
    if (entries.length) this.y += 22;
  }
}

/**
 * What goes on paper or in a file, if anything can yet.
 * @param {State} state @param {Size} [frame] The iframe that is being printed.
 * @returns {Printed | undefined}
 */
export function printedOf({ settings, scene, pending }, frame) {
  const mode = modeOf(settings);
  const worksheet = (scene || pending) && mode.worksheet?.(settings, frame);
  if (worksheet) return { ...worksheet, settings, isWhole: true };
  if (!scene || pending) return;
  const own = mode.printed?.(scene);
  const picture = own ?? mode.picture(scene, AT_REST);
  return { ...picture, caption: captionOf(scene), settings, isWhole: Boolean(own) };
}

/** @param {Scene} scene */
export function captionOf(scene) {
  const mode = modeOf(scene.settings);
  return mode.worksheet?.(scene.settings)?.caption ?? (mode.caption ?? mode.headline)(scene);
}

/** The grid from `from` to its end. @param {Grid} grid @param {Place} settings @returns {Layout} */
function wholeLayout({ last, noted }, { columns, zoom, from }) {
  const width = Math.max(MIN_WIDTH, Math.min(columns * PITCH + 2 * MARGIN, MAX_WIDTH));
  const window = { last, columns, noted, zoom, width, height: Number.POSITIVE_INFINITY };
  const { rows, rowHeight, contentWidth } = layoutGrid(window);
  const topRow = Math.floor(Math.min(from ?? 0, last) / columns);
  const layout = layoutGrid({ ...window, topRow });
  const height = Math.ceil((rows - topRow) * rowHeight + 2 * MARGIN);
  return {
    ...layout,
    width: Math.max(width, Math.round(contentWidth)),
    height,
    firstRow: topRow,
    lastColumn: columns - 1,
  };
}

/** The whole grid if it fits on a page, or else the rows around those in view.
 * @param {Grid} grid @param {Place} settings */
export function pageLayout(grid, settings) {
  const { columns, from } = settings;
  const fitting = Math.max(ROWS_A_PAGE, columns) * columns;
  if (grid.last < fitting) return wholeLayout(grid, { ...settings, from: 0 });
  const first = Math.floor((from ?? Math.max(0, grid.selected - fitting / 2)) / columns) * columns;
  return wholeLayout(
    {
      ...grid,
      last: Math.min(grid.last, first + Math.floor((0.6 * fitting) / columns) * columns - 1),
    },
    { ...settings, from: first },
  );
}

/** @param {Sheet} sheet @param {Picture} picture @param {Speaker} say */
function paintLegend(sheet, picture, say) {
  const { values, meaning, keys } = legendOf(picture);
  sheet.keys(values, say);
  if (meaning) sheet.paragraph(say.text(meaning), 12, sheet.palette.muted);
  sheet.keys(keys, say);
}

/**
 * @param {Printed} picture @param {Palette} palette @param {Speaker} say
 * @param {(grid: Grid) => Layout} [layoutOf] The part of a grid to draw, if not all of it.
 * @returns {Shape}
 */
export function sheetOf(
  picture,
  palette,
  say,
  layoutOf = (grid) => wholeLayout(grid, picture.settings),
) {
  const { settings } = picture;
  let legend = [...picture.legend, ...(picture.printedKeys ?? [])];
  /** @param {Drawing} drawing @param {Size} room */
  const drawn = (drawing, room) => {
    const pen = new ShapePen();
    return { ...drawing({ pen, room, palette, say }), shapes: pen.shapes };
  };
  /** @param {Grid} grid */
  const painted = (grid) => {
    const [pen, layout] = [new ShapePen(), layoutOf(grid)];
    paintGrid({ pen, layout, palette, say }, grid);
    const marks = grid.marksIn(...rangeOf(layout));
    if (!marks.some(([, { good }]) => good)) legend = legend.filter((key) => key !== 'good');
    return { ...layout, shapes: pen.shapes };
  };
  /** @param {(typeof import('./names.js').PARTS)[number]} part */
  const shows = (part) => !settings.hide?.includes(part);

  const main = picture.drawing
    ? drawn(picture.drawing, DRAWING_ROOM)
    : painted(/** @type {Grid} */ (picture.grid));
  const sheet = new Sheet(Math.ceil(main.width) + (picture.drawing ? 2 * INSET : 0), palette);
  const [title, rules] = [
    say.text(picture.caption),
    describeRules(settings, Boolean(picture.story)),
  ];
  if (picture.story && shows('verdict')) sheet.paragraph(say.text(picture.story), 14, palette.text);
  if (shows('verdict')) sheet.paragraph(title, 16, palette.text);
  if (shows('rules')) sheet.paragraph(say.text(rules), 12, palette.muted);
  sheet.y += 4;
  sheet.inset(main);
  if (picture.strip && shows('strip'))
    sheet.inset(drawn(picture.strip, { width: main.width, height: STRIP_HEIGHT }));
  if (shows('legend')) paintLegend(sheet, { ...picture, legend }, say);
  for (const note of picture.notes ?? []) {
    sheet.y += 6;
    sheet.paragraph(say.text(note), 14, palette.text);
  }

  const size = { width: sheet.width, height: Math.ceil(sheet.y + INSET) };
  const description = picture.grid
    ? message('grid.description', { rules, last: picture.grid.last })
    : rules;
  return {
    tag: 'svg',
    attributes: {
      xmlns: 'http://www.w3.org/2000/svg',
      role: 'img',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      'xml:lang': say.lang,
      'font-family': FONT_FAMILY,
      'stroke-linejoin': 'round',
    },
    content: [
      {
        tag: 'title',
        attributes: {},
        content: shows('verdict') ? title : say(`${settings.mode}.name`),
      },
      {
        tag: 'desc',
        attributes: {},
        content: [description, picture.description ?? ''].map(say.text).join(' ').trim(),
      },
      { tag: 'rect', attributes: { ...size, fill: palette.background } },
      ...sheet.shapes,
    ],
  };
}
