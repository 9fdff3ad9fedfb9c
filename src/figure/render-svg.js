import { BUILT_IN } from '../lang/all.js';
import { runAtOnce } from '../lib/slices.js';
import { checkOptions, isIterable, wrongType } from '../lib/validate.js';
import { InputError } from '../text/input-error.js';
import { message } from '../text/speaker.js';
import { withName } from './attributes/problems.js';
import { writeValue } from './attributes/write.js';
import { PALETTES } from './drawing/palette.js';
import { writeSvg } from './drawing/svg.js';
import { inTwoThemes } from './drawing/two-themes.js';
import { modeOf } from './modes/index.js';
import { DECLARED } from './settings/declared.js';
import { sheetOf } from './sheet.js';
import { figureSpeaker } from './speaker.js';
import { settle } from './state/settle.js';
import { initialState } from './state/state.js';
import { computing } from './work/compute.js';

/** @typedef {import('./settings/declared.js').FigureOptions} FigureOptions */

const MAX_CELLS = 20_000;

/** An option as attribute text, once checked: as text, null or 1.234 would pass for something else.
 * @param {string} name @param {unknown} value */
function textOf(name, value) {
  if (value === null || value === undefined) return null;
  const { form } = DECLARED[name];
  if (typeof value === 'string' || (form === 'switch' && typeof value === 'boolean'))
    return writeValue(value);
  const isList = isIterable(value) && (form === 'numbers' || form === 'words');
  const entries = isList ? [...value] : [value];
  for (const entry of entries) {
    if (typeof entry === 'string' && form === 'words') continue;
    if (typeof entry !== 'number')
      throw wrongType(name, isList ? 'numbers' : 'text or a number', entry);
    if (!Number.isInteger(entry) && form !== 'fraction')
      throw new RangeError(
        `${name}: ${new InputError('notWhole', { text: String(entry) }).message}`,
      );
  }
  return writeValue(entries);
}

/**
 * Draws the figure's picture as a standalone SVG document.
 * @param {FigureOptions} [options] The attributes of `<stone-game>`.
 */
export function renderSvg(options = {}) {
  checkOptions(options, Object.keys(DECLARED));
  const attributes = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, textOf(name, value)]),
  );
  let state = settle({ ...initialState(), attributes });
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

  if (state.pending && !state.problems.length) {
    // Before the work, which for such a grid could take seconds.
    checkSize(modeOf(settings).lastCell?.(settings));
    state = settle({ ...state, store: runAtOnce(computing(state.pending)) });
  }
  if (state.problems.length || !state.shown)
    throw new RangeError(say.text(withName(state.problems[0])));
  const { scene } = state.shown;
  /** @param {'light' | 'dark'} theme */
  const sheet = (theme) => sheetOf(scene, PALETTES[theme], say);
  return writeSvg(
    settings.theme === 'auto' ? inTwoThemes(sheet('light'), sheet('dark')) : sheet(settings.theme),
  );
}
