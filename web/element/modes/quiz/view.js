import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { LONG_GRID } from '../../../../src/figure/modes/grid.js';
import { feedbackOn, OUTCOMES } from '../../../../src/figure/modes/quiz/marking.js';
import { field, sentence, typable } from '../../views/fields.js';
import { gridTools, withChips } from '../../views/legend.js';
import { panel } from '../../views/widgets.js';
import { choices } from './choices.js';
import { answerTable, owner, progress, reviewTable, unsaved } from './results.js';

/** @import { QuizScene } from '../../../../src/figure/modes/quiz/index.js' */
/** @import { ModeUi, Slots } from '../../views/ui.js' */

/** @typedef {ModeUi<typeof import('../../../../src/figure/modes/quiz/index.js').quiz>} Ui */

/** Why the last answer was right or wrong, or a hint before the first. @param {Ui} ui @param {QuizScene} scene */
function reason(ui, { table, answers, asking, moves, players, isSealed }) {
  const [{ digits }, latest] = [ui.passing, answers.at(-1)];
  /** @param {string} text */
  const outcomeOf = (text) => (text === ui.say.text(OUTCOMES.wins) ? 'winning' : 'losing');
  if (digits) return html`<span part="feedback">${ui.say('quiz.typing', { take: digits })}</span>`;
  if (isSealed) return ui.say(asking === undefined ? 'quiz.review' : 'quiz.sealed');
  if (!latest) {
    const key = moves.length ? 'quiz.prompt' : 'quiz.promptStuck';
    return html`<span part="feedback marks">${withChips(ui.say, { key, facts: { ...players, ...OUTCOMES } }, outcomeOf)}</span>`;
  }
  const { said, truth } = feedbackOn(table, latest);
  return keyed(
    answers.length,
    html`<span class="reason ${latest.correct ? '' : 'mistaken'}" part="feedback">${ui.prose(said)}${withChips(ui.say, truth, outcomeOf)}</span>`,
  );
}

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
  // Where all the marks come at once, the last question matters no more than the others.
  const isSummary = scene.isFinished && scene.settings.reveal === 'end';
  const latest = isSummary ? nothing : [choices(ui, scene), sentence(ui, reason(ui, scene))];
  const content = [latest, progress(ui, scene), unsaved(ui)];
  if (scene.isSealed && scene.asking === undefined) content.push(reviewTable(ui, scene));
  if (isSummary || (scene.isFinished && scene.answers.length > 1))
    content.push(answerTable(ui, scene));
  return {
    label: ui.say('grid.name', { last: scene.last }),
    top: owner(ui, scene),
    namesPile: true,
    standsAlone: Boolean(scene.settings.positions),
    tools: ui.hasControls && scene.last >= LONG_GRID ? gridTools(ui) : undefined,
    panel: panel(ui.say('quiz.name'), content),
  };
}

export { styles } from './styles.js';
