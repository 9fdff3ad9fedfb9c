// The figure's colours, for the canvas, the SVG and the style sheet alike. All are #rrggbb.

const light = {
  background: '#ffffff',
  text: '#1c2430',
  muted: '#566070',
  line: '#c9d0da',
  winning: '#dfe9f5',
  losing: '#b8431c',
  accent: '#155fb8',
  first: '#0a7263',
  second: '#6b40c7',
};

/** @typedef {typeof light} Palette */

/** @type {{ light: Palette, dark: Palette }} */
export const PALETTES = {
  light,
  dark: {
    background: '#171c24',
    text: '#e8ecf2',
    muted: '#a3adbc',
    line: '#414b5a',
    winning: '#304460',
    losing: '#f2915f',
    accent: '#7db7ff',
    first: '#4fd1b8',
    second: '#bba3ff',
  },
};

/**
 * The colours of values, from the least that has each. The first eight have a hue each, chosen to
 * stay apart for eyes that lack any one kind of cone. Ranges are greys. The last range has no end, so
 * it goes round three colours of its own, or a long game would be all of one.
 * @type {[least: number, ...colors: string[]][]}
 */
const VALUE_SCALE = [
  [0, '#c1430f'],
  [1, '#b0e4ff'],
  [2, '#ffe74d'],
  [3, '#206ecf'],
  [4, '#2ea67e'],
  [5, '#e39625'],
  [6, '#c38abb'],
  [7, '#482289'],
  [8, '#e4e4e4'],
  [16, '#a5a5a5'],
  [32, '#656565'],
  [64, '#833840', '#3b330f', '#123f4e'],
];

export const [CYCLE_FROM] = VALUE_SCALE[VALUE_SCALE.length - 1];

/** Each key says which values have it: "4", "8–15" or "64+". */
export const VALUE_KEYS = VALUE_SCALE.map(([least, ...colors], at) => {
  const most = VALUE_SCALE[at + 1]?.[0] - 1;
  const label = least === CYCLE_FROM ? `${least}+` : [...new Set([least, most])].join('–');
  return { least, label, colors };
});

/** @param {number} value */
export function valueColor(value) {
  const { colors } = VALUE_KEYS.findLast(({ least }) => least <= value) ?? VALUE_KEYS[0];
  return colors[value % colors.length];
}

/** Red, green and blue, from 0 to 255. @param {string} color */
export const channelsOf = (color) =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** @param {number[]} channels */
export const colorOf = (channels) =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, '0')).join('')}`;

/** @param {string} color @param {string} backdrop @param {number} share Of the colour, from 0 to 1. */
export function mix(color, backdrop, share) {
  const behind = channelsOf(backdrop);
  return colorOf(
    channelsOf(color).map((channel, at) => share * channel + (1 - share) * behind[at]),
  );
}

/** @param {Palette} palette @param {number} player */
export const playerColor = (palette, player) => (player ? palette.second : palette.first);

/** As WCAG defines it. @param {string} color */
export function luminance(color) {
  const [red, green, blue] = channelsOf(color).map((byte) => {
    const channel = byte / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever stands out more: always at least 4.5 to 1. @param {string} fill */
export const inkOn = (fill) => (luminance(fill) > 0.179 ? '#000000' : '#ffffff');
