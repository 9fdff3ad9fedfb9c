// The figure as a standalone SVG document, and the attributes that make no difference to one.
import { BUILT_IN } from '../lang/all.js';
import { runAtOnce } from '../lib/slices.js';
import { message } from '../text/speaker.js';
import { withName } from './attributes/problems.js';
import { PALETTES } from './drawing/palette.js';
import { writeSvg } from './drawing/svg.js';
import { inTwoThemes } from './drawing/two-themes.js';
import { modeOf } from './modes/index.js';
import { DECLARED } from './settings/declared.js';
import { ignoredIn } from './settings/read.js';
import { printedOf, sheetOf } from './sheet.js';
import { figureSpeaker } from './speaker.js';
import { settle } from './state/settle.js';
import { initialState } from './state/state.js';
import { computing } from './work/compute.js';

/** @import { Attributes } from './attributes/kinds.js' */

const MAX_CELLS = 20_000;

/** Throws a RangeError if the attributes cannot be drawn.
 * @param {Attributes} attributes @param store What an earlier drawing has solved. */
export function drawFile(attributes, store = initialState().store) {
  let state = settle({ ...initialState(), attributes, store });
  const { settings } = state;
  const say = figureSpeaker({ ...settings, builtIn: BUILT_IN });
  /** @param {number | undefined} last */
  function checkSize(last = 0) {
    const count = last + 1 - (settings.from ?? 0);
    if (count > MAX_CELLS)
      throw new RangeError(
        say.text(message('problems.tooLargeToDraw', { count, limit: MAX_CELLS })),
        // With room to spare, since a mode may go on to the end of a row.
        { cause: { fittingFrom: 1000 * Math.floor((last - MAX_CELLS / 2) / 1000) } },
      );
  }

  // A worksheet can be drawn with no solving.
  if (state.pending && !state.problems.length && !printedOf(state)) {
    // Before the work, which for such a grid could take seconds.
    checkSize(modeOf(settings).lastCell?.(settings));
    state = settle({ ...state, store: { ...store, ...runAtOnce(computing(state.pending)) } });
  }
  const printed = printedOf(state);
  if (state.problems.length || !printed)
    throw new RangeError(say.text(withName(state.problems[0])));
  /** @param {'light' | 'dark'} theme */
  const sheet = (theme) => sheetOf(printed, PALETTES[theme], say);
  const svg = writeSvg(
    settings.theme === 'auto' ? inTwoThemes(sheet('light'), sheet('dark')) : sheet(settings.theme),
  );
  return { svg, state };
}

/**
 * The names of the attributes that the mode heeds, but without which the picture is the same. One
 * that only spells out its default is not among them.
 * @param {ReturnType<typeof drawFile>} drawn
 */
export function needlessIn({ svg, state }) {
  const { attributes, settings, store } = state;
  /** @param {string} name */
  function isSameWithout(name) {
    const { role, fallback } = DECLARED[name];
    // These always show, and to draw without them would solve a second game.
    if (name === 'mode' || role === 'rules') return false;
    const byDefault = (name === 'n' ? modeOf(settings).defaultN : undefined) ?? fallback;
    if (Reflect.get(settings, name) === byDefault) return false;
    try {
      return drawFile({ ...attributes, [name]: null }, store).svg === svg;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  }
  const ofOtherModes = ignoredIn(state);
  return Object.keys(attributes).filter(
    (name) => attributes[name] !== null && !ofOtherModes.includes(name) && isSameWithout(name),
  );
}
