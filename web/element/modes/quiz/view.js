import { html, nothing } from 'lit/html.js';
import { lookOf } from '../../../../src/figure/drawing/picture.js';
import { LONG_GRID } from '../../../../src/figure/modes/grid.js';
import { picture } from '../../../../src/figure/modes/quiz/index.js';
import { feedbackOn } from '../../../../src/figure/modes/quiz/marking.js';
import { field, typable } from '../../views/fields.js';
import { gridTools } from '../../views/legend.js';
import { button, pageOf, panel } from '../../views/widgets.js';
import { otherStarts, progress, summary } from './results.js';

/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { Look } from '../../../../src/figure/drawing/picture.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/quiz/index.js').quiz>} Ui */

const MOVES_SHOWN = 7;
const TARGETS_SHOWN = 9;

/** Nothing takes the place of homework's last answers, where a click too many would land.
 * @param {Ui} ui @param {QuizScene} scene @param {number[]} moves Those on the page. */
function choices(ui, { asking, players, isFinished, settings }, moves) {
  const { say, act } = ui;
  if (isFinished) return html`<small>${say('quiz.over')}</small>`;
  if (asking === undefined) return button(say('quiz.more'), () => act('more'), { kind: 'primary' });
  // An author's names may be too long for a button.
  const [no, yes] = settings.players
    ? ['quiz.noUnnamed', 'quiz.yesUnnamed']
    : ['quiz.no', 'quiz.yes'];
  return html`${button(say(no, players), () => act('take', 'L'))}
    ${moves.length ? nothing : button(say(yes, players), () => act('take', 'W'))}
    ${moves.map((take) => button(say('quiz.yesBy', { take }), () => act('take', take), { kind: String(take) === ui.passing.digits ? 'primary' : '' }))}`;
}

/** Where some of a pile's moves lead: always one that leaves a losing pile, if there is one.
 * @param {Ui} ui @param {number} n @param {number[]} takes @param {(position: number) => Look} look */
function reach({ say }, n, takes, look) {
  const decisive = takes.find((take) => look(n - take).outcome === 'losing');
  const isFar = decisive && takes.indexOf(decisive) >= TARGETS_SHOWN;
  const shown = isFar ? [...takes.slice(0, TARGETS_SHOWN - 1), decisive] : takes;
  const targets = shown
    .slice(0, TARGETS_SHOWN)
    .map(
      (take) =>
        html`<span><small>${`${say.text(n)} − ${say.text(take)} =`}</small><span class="cell ${look(n - take).outcome}">${say.text(n - take)}</span></span>`,
    );
  return html`<div class="row reach" aria-hidden="true">${targets}${takes.length > TARGETS_SHOWN ? '…' : ''}</div>`;
}

/** @param {Ui} ui @param {QuizScene} scene */
function prompt(ui, scene) {
  const { asking, moves, players } = scene;
  const look = picture(scene).grid?.look;
  if (asking === undefined || !look) return nothing;
  return html`<div class="feedback prompt" part="marks">
    <p>${ui.words(moves.length ? 'quiz.prompt' : 'quiz.promptStuck', { ...players, n: asking })}</p>${reach(ui, asking, moves, look)}
  </div>`;
}

/** It stays until the next answer, with the moves that it speaks of. @param {Ui} ui @param {QuizScene} scene */
function feedback(ui, { table, answers }) {
  const { digits } = ui.passing;
  const latest = digits ? undefined : answers.at(-1);
  const given = latest && feedbackOn(table, latest);
  const content = given
    ? html`<p>${ui.prose(given.said)}<br>${ui.rich(given.truth)}</p>${reach(ui, latest.position, given.takes, (at) => lookOf(table.isWinning(at)))}`
    : ui.say(digits ? 'quiz.typing' : 'quiz.unanswered', { take: digits });
  return html`<div class="feedback ${latest ? (latest.correct ? 'right' : 'wrong') : ''}" part="feedback" aria-live="polite">${content}</div>`;
}

/** @param {Ui} ui @param {QuizScene} scene */
const counter = ({ say }, { settings: { positions }, answers, isFinished }) =>
  positions && !isFinished
    ? html`<small part="score">${say('quiz.counter', { at: answers.length + 1, count: positions.length })}</small>`
    : nothing;

/** @param {import('../../views/ui.js').Ui} ui */
export function question(ui) {
  const { say, state, isFull } = ui;
  if (!isFull) return;
  return state.settings.positions
    ? field(ui, 'positions', say('quiz.positions'), `${state.valid.positions}`, { optional: true })
    : field(ui, 'n', say('quiz.startAt'), typable(ui, state.settings.n));
}

/** @param {Ui} ui @param {QuizScene} scene @returns {Slots} */
export function view(ui, scene) {
  const { say } = ui;
  const { items, pager, paged } = pageOf(ui, scene.moves, MOVES_SHOWN);
  return {
    label: say('grid.name', { last: scene.last }),
    namesPile: true,
    standsAlone: Boolean(scene.settings.positions),
    top: html`<div class="choices" part="controls moves">${choices(ui, scene, items)}</div>
      <div class="row tally"><p class="title" part="score">${say('quiz.score', scene.score)}</p>${counter(ui, scene)}${otherStarts(ui, scene)}${paged ? pager : nothing}</div>`,
    tools: ui.hasControls && (scene.asking ?? 0) >= LONG_GRID ? gridTools(ui) : undefined,
    panel: panel(
      say('quiz.name'),
      scene.isFinished
        ? [summary(ui, scene), feedback(ui, scene)]
        : [feedback(ui, scene), prompt(ui, scene), progress(ui, scene)],
    ),
  };
}

export { styles } from './styles.js';
