// The right outcomes, as in the figure, with the learner's answers marked on them.
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { element } from './dom.js';

/** @import { Exercise } from '../../src/check/exercises/exercise.js' */
/** @import { Report } from '../../src/check/report/report.js' */
/** @import { Speaker } from '../../src/text/speaker.js' */

const CELLS = 50;
const LARGE_CELLS = 20;
const BLANK_CELLS = 20;
/** A longer number does not fit a small cell. */
const LARGEST_IN_CELLS = 499;
const LONG = 1e6;

/** Gives the style sheets the figure's colours, such as --light-losing and --dark-losing. */
export function sharePalettes() {
  for (const [theme, palette] of Object.entries(PALETTES))
    for (const [name, color] of Object.entries(palette))
      document.documentElement.style.setProperty(`--${theme}-${name}`, color);
}

/** The neighbours of a small n, or else the cases that led up to it.
 * @param {number} n @param {Map<number, boolean>} answers */
function pilesAround(n, answers) {
  if (n > LARGEST_IN_CELLS)
    return [...answers.keys()]
      .filter((asked) => asked < n)
      .concat(n)
      .sort((a, b) => a - b)
      .slice(-LARGE_CELLS);
  return Array.from({ length: CELLS }, (_, at) => n - (n % CELLS) + at);
}

/** Lists of piles have no such grid. @param {Speaker} say @param {Exercise} exercise */
export function blankGrid(say, { shape }) {
  if (shape.parameter.type === 'list') return;
  const cells = Array.from({ length: BLANK_CELLS }, (_, pile) =>
    element('span', { class: 'unanswered' }, say.text(pile)),
  );
  const picture = element('div', { class: 'cells', 'aria-hidden': 'true' }, ...cells);
  return element('figure', {}, picture);
}

/** @param {Speaker} say @param {Exercise} exercise @param {Report} report */
export function grid(say, exercise, report) {
  const { verdict } = report;
  const answers = new Map(
    report.answers?.flatMap(({ input, answer }) =>
      answer === undefined ? [] : [[Number(input), answer]],
    ),
  );
  if (exercise.shape.parameter.type === 'list' || !answers.size) return;
  const table = exercise.truth();
  const n = Number(report.input ?? 0);
  const piles = pilesAround(n, answers);
  const wrong = piles.filter((pile) => answers.get(pile) === !table.isWinning(pile));
  /** @param {number} pile */
  const outcomeOf = (pile) => {
    // 0 is never asked, but the pattern starts there.
    if (pile && !answers.has(pile)) return 'unanswered';
    return table.isWinning(pile) ? 'wins' : 'loses';
  };
  const cells = piles.map((pile) => {
    const classes = [
      outcomeOf(pile),
      wrong.includes(pile) && 'wrong',
      pile && pile === n && 'first',
    ];
    return element('span', { class: classes.filter(Boolean).join(' ') }, say.text(pile));
  });
  const range = { from: piles[0], to: Number(piles.at(-1)), piles: wrong };
  const picture = {
    class: `cells ${piles.length < CELLS ? 'large' : ''} ${n >= LONG ? 'long' : ''}`,
    role: 'img',
    'aria-label': say(wrong.length ? 'grid.labelWrong' : 'grid.label', range),
  };
  const caption = wrong.length ? 'wrong' : verdict === 'right' ? 'right' : 'soFar';
  const legend = ['wins', 'loses', 'unanswered']
    .filter((outcome) => piles.some((pile) => outcomeOf(pile) === outcome))
    .map((outcome) =>
      element('span', {}, element('i', { class: outcome }), say(`grid.${outcome}`)),
    );
  return element(
    'figure',
    {},
    element('div', picture, ...cells),
    element(
      'figcaption',
      {},
      element('span', {}, say(`grid.${caption}`, { count: wrong.length })),
      element('span', { class: 'legend' }, ...legend),
    ),
  );
}
