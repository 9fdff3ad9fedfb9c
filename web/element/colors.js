// Follows the colours of the host page, however it changes them: by class, media query or sheet.
// An invisible probe inherits a colour with a short transition, whose end tells us of the change.
// A twin without one is read, because a colour in transition still has its old value.
import { colorOf, luminance, mix, PALETTES } from '../../src/figure/drawing/palette.js';

/** @import { Palette } from '../../src/figure/drawing/palette.js' */
/** @import { Settings } from '../../src/figure/settings/declared.js' */

/** The property of the palette probe that carries each colour.
 * @type {Record<keyof Palette, string>} */
export const CARRIERS = {
  text: 'color',
  background: 'background-color',
  muted: 'border-top-color',
  line: 'border-right-color',
  winning: 'border-bottom-color',
  losing: 'border-left-color',
  accent: 'outline-color',
  first: 'column-rule-color',
  second: 'text-decoration-color',
};

/** Has the browser convert any colour to sRGB. Reading back a painted pixel would do the same, but
 * browsers that resist fingerprinting scramble it. @param {string} color */
export const inSrgb = (color) => `color-mix(in srgb,${color},${color})`;

/** A computed colour as #rrggbb, over a backdrop. @param {string} color @param {string} backdrop */
function toHex(color, backdrop) {
  const [red, green, blue, alpha = 1] = color.match(/-?[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  if (blue === undefined) return backdrop;
  const scale = color.startsWith('rgb') ? 1 : 255;
  return mix(
    colorOf([red, green, blue].map((channel) => Math.max(0, Math.min(channel * scale, 255)))),
    backdrop,
    alpha,
  );
}

/** @param {string} name @param {() => void} onChange */
function makeProbe(name, onChange) {
  const probe = document.createElement('span');
  probe.className = name;
  probe.append(document.createElement('i'), document.createElement('i'));
  probe.addEventListener('transitionend', onChange);
  return probe;
}

/** @param {Element} probe */
const styleOf = (probe) => getComputedStyle(probe.children[0]);

export class Colors {
  /** @type {'light' | 'dark'} */
  #theme = 'light';

  /** @param {() => void} onChange */
  constructor(onChange) {
    /** Goes outside the figure's box, where it inherits the host's text colour. */
    this.hostProbe = makeProbe('probe', onChange);
    /** Goes inside it, where it sees the CSS properties that an author has set. */
    this.paletteProbe = makeProbe('probe palette', onChange);
  }

  /** @param {Settings['theme']} theme */
  applyTheme(theme) {
    const lightText = () =>
      luminance(toHex(styleOf(this.hostProbe).backgroundColor, '#777777')) > 0.25;
    this.#theme = theme === 'auto' ? (lightText() ? 'dark' : 'light') : theme;
    this.paletteProbe.parentElement?.setAttribute('data-theme', this.#theme);
  }

  palette() {
    const style = styleOf(this.paletteProbe);
    const backdrop = PALETTES[this.#theme].background;
    const colors = Object.entries(CARRIERS).map(([name, carrier]) => [
      name,
      toHex(style.getPropertyValue(carrier), backdrop),
    ]);
    return /** @type {Palette} */ (Object.fromEntries(colors));
  }
}
