// What an exercise asks.
import { MOVES_NAMED } from '../../src/game/rules.js';
import { message } from '../../src/text/speaker.js';
import { byId, element, fill, paragraph, worded } from './dom.js';
import { link } from './links.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */

/** The rules name only the first few of a long list. @param {Task} task */
function movesOf({ exercise: { rules }, address }) {
  if (!Array.isArray(rules.moves) || rules.moves.length <= MOVES_NAMED) return;
  return message('task.moves', { moves: address.moves.replaceAll('-', '–').split(' ') });
}

/** @param {Speaker} say @param {Task} task */
export function showStatement(say, task) {
  const { shape } = task.exercise;
  const { question, rules, goal, examples } = shape.statementOf(task.exercise);
  const moves = movesOf(task);
  document.title = `${say(task.title)} · ${say('practice.title')}`;
  fill(byId('question'), element('h2', {}, ...worded(say, question)));
  fill(
    byId('statement'),
    paragraph(say, rules),
    moves && paragraph(say, moves),
    paragraph(say, goal),
    element(
      'dl',
      {},
      ...examples.flatMap(({ input, expected, reason }) => [
        element(
          'dt',
          {},
          element('code', {}, `${shape.parameter.name} = ${shape.show(input)} → ${expected}`),
        ),
        element('dd', {}, ...worded(say, reason)),
      ]),
    ),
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
