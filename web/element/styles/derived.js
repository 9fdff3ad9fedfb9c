// The few rules that are made from JavaScript's lists. No formatter or linter sees these.
import { PALETTES } from '../../../src/figure/drawing/palette.js';
import { CSS_PROPERTIES, PARTS } from '../../../src/figure/names.js';
import { CARRIERS, inSrgb } from '../colors.js';

/** @param {import('../../../src/figure/drawing/palette.js').Palette} palette */
const variables = (palette) =>
  Object.entries(palette)
    .map(([name, color]) => {
      const value = CSS_PROPERTIES.includes(name) ? `var(--stone-game-${name}, ${color})` : color;
      return `--${name}: ${value};`;
    })
    .join('');

const carried = Object.entries(CARRIERS)
  .map(([name, carrier]) => `${carrier}: ${inSrgb(`var(--${name})`)};`)
  .join('');

const hiddenParts = PARTS.map((part) => `[data-hide~="${part}"] [part~="${part}"]`).join();

export const derived = `
  .figure { ${variables(PALETTES.light)} }
  .figure[data-theme="dark"] { ${variables(PALETTES.dark)} }
  .probe i { background-color: ${inSrgb('currentColor')}; }
  .palette i { ${carried} }
  ${hiddenParts} { display: none !important; }
`;
