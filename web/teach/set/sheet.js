// The work on paper. It is made from the form alone, so it can hold no outcome and nobody's answers.
import { html, nothing } from 'lit/html.js';
import { playersAfter } from '../../../src/game/explain.js';
import { describeRules, MOVES_NAMED } from '../../../src/game/rules.js';
import { message, speakerFor } from '../../../src/text/speaker.js';
import { parametersOf } from '../../practice/course.js';
import { worded } from '../../practice/views/parts.js';
import { TEACH_PAGE_WORDS } from '../words.js';
import { taskOf } from '../work.js';

/** @import { Rules } from '../../../src/lib/rules.js' */
/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Ui } from '../view.js' */
/** @import { ProgramWork, QuizWork } from '../work.js' */

/** An empty grid to work in is worth its paper up to this many rows of ten. */
const MOST_ROWS = 12;

/** The rules name only the first few moves of a long list. @param {Speaker} say @param {Rules} rules */
const allMoves = (say, { moves }) =>
  typeof moves !== 'string' && moves.length > MOVES_NAMED
    ? html`<p>${say('task.moves', { moves: `${parametersOf({ moves, misere: false }).moves}`.split(' ') })}</p>`
    : nothing;

/** @param {QuizWork} work @param {string} lang */
function worksheet(work, lang) {
  const say = speakerFor(TEACH_PAGE_WORDS, { lang, players: work.players });
  const rows = Math.floor(Math.max(...work.positions) / 10) + 1;
  const cells = Array.from({ length: rows > MOST_ROWS ? 0 : 10 * rows }, (_, pile) => pile);
  return html`<h2>${say('quiz.worksheet', playersAfter(0))}</h2>
    <p>${say('teach.nameLine')}</p>
    <p>${say.text(describeRules(work))}</p>
    ${allMoves(say, work)}
    <ol>${work.positions.map((n) => html`<li>${say('quiz.blank', { n })}</li>`)}</ol>
    <div id="working">${cells.map((pile) => html`<span>${pile}</span>`)}</div>`;
}

/** @param {ProgramWork} work @param {Speaker} say */
function statement(work, say) {
  const { exercise } = taskOf(work);
  const { shape, examples, functionName } = exercise;
  const { rules, goal } = shape.statementOf(exercise);
  const truth = exercise.truth();
  return html`<h2>${worded(say, message(`${shape.id}.question`))}</h2>
    <p>${worded(say, rules)}</p>
    ${allMoves(say, work)}
    <p>${worded(say, goal)}</p>
    ${examples.map(
      (
        input,
      ) => html`<p><code>${shape.parameter.name} = ${say.text(shape.show(input))} → ${shape.expectedAt(truth, input)}</code><br>
        ${worded(say, shape.remarkOn(truth, input))}</p>`,
    )}
    <p>${say('teach.functionName', { name: functionName })}</p>`;
}

/** @param {Ui} ui */
export function sheet({ state: { work }, say }) {
  if (!work) return html`<p>${say('teach.noSheet')}</p>`;
  return work.kind === 'quiz' ? worksheet(work, say.lang) : statement(work, say);
}
