// What an exercise asks.
import { showPiles } from '../../src/check/input.js';
import { reasonFor } from '../../src/check/report.js';
import { describeRules, MOVES_NAMED } from '../../src/game/rules.js';
import { message } from '../../src/text/speaker.js';
import { DEFAULT_TASK } from './course.js';
import { byId, element, fill, paragraph, worded } from './dom.js';
import { link } from './links.js';

/** @import { Case } from '../../src/check/input.js' */
/** @import { PilesTruth } from '../../src/check/truth.js' */
/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */

/** @param {Task} task */
function rulesOf(task) {
  const { rules, mostPiles } = task.exercise;
  if (task === DEFAULT_TASK) return message('task.rules');
  const onePile = describeRules(rules);
  return mostPiles ? message('task.pilesRules', onePile.facts) : onePile;
}

/** The rules name only the first few of a long list. @param {Task} task */
function movesOf({ exercise: { rules }, address }) {
  if (!Array.isArray(rules.moves) || rules.moves.length <= MOVES_NAMED) return;
  return message('task.moves', { moves: address.moves.replaceAll('-', '–').split(' ') });
}

/** @param {Task} task */
function goalOf({ exercise: { functionName, limit, mostPiles } }) {
  const key = mostPiles ? 'task.pilesGoal' : 'task.goal';
  return message(key, { functionName, limit, mostPiles });
}

/** A check's reason would give the method away. @param {PilesTruth} truth @param {number[]} piles */
function outcomeOf(truth, piles) {
  const [move] = truth.solvePiles(piles).winningMoves;
  if (!move) return message('task.pilesLoss');
  return message('task.pilesWin', { take: move.take, size: piles[move.pile] });
}

/** @param {Speaker} say @param {Task} task @param {Case} input */
function example(say, { exercise }, input) {
  const truth = exercise.truth();
  const [given, reason] = Array.isArray(input)
    ? [`piles = ${showPiles(input)}`, outcomeOf(truth, input)]
    : [`n = ${input}`, reasonFor(truth, input)];
  return [
    element('dt', {}, element('code', {}, `${given} → ${truth.isWinning(input)}`)),
    element('dd', {}, ...worded(say, reason)),
  ];
}

/** @param {Speaker} say @param {Task} task */
export function showStatement(say, task) {
  const question = message(task.exercise.mostPiles ? 'task.pilesQuestion' : 'task.question');
  const moves = movesOf(task);
  document.title = `${say(`exercise.${task.words}`)} · ${say('practice.title')}`;
  fill(byId('question'), element('h2', {}, ...worded(say, question)));
  fill(
    byId('statement'),
    paragraph(say, rulesOf(task)),
    moves && paragraph(say, moves),
    paragraph(say, goalOf(task)),
    element('dl', {}, ...task.examples.flatMap((input) => example(say, task, input))),
    task.leetCode !== undefined && element('small', {}, `LeetCode ${task.leetCode}`),
    task.lesson && element('p', {}, link(task.lesson, say('task.lesson'))),
  );
  byId('task').toggleAttribute('open', true);
}

/** Beside the editor a result needs the whole column. On a phone, folding would move the controls. */
export function foldStatement() {
  const [task, work] = ['task', 'work'].map((id) => byId(id).getBoundingClientRect());
  if (task.bottom > work.top) byId('task').removeAttribute('open');
}
