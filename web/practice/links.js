// Links from an exercise to the figure that explains it, and to its lesson.
import { linkTo } from '../site/language.js';
import { parametersOf } from './course.js';
import { element } from './dom.js';

/** @import { Case } from '../../src/check/shapes/shape.js' */
/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */

/** @param {string} address @param {string} text */
export const link = (address, text) => element('a', { href: linkTo(address) }, text);

/** @param {Task} task @param {Record<string, string>} view */
const figureOf = ({ exercise }, view) =>
  `index.html?${new URLSearchParams({ ...view, ...parametersOf(exercise.rules) })}`;

/** Where a case's right answer comes from. @param {Speaker} say @param {Task} task @param {Case} input */
export const reasonLink = (say, task, input) =>
  link(
    figureOf(task, task.exercise.shape.figureOf(input)),
    say(`${task.exercise.shape.id}.seeFigure`),
  );

/** @param {Speaker} say @param {Task} task */
export const patternLink = (say, task) => link(figureOf(task, {}), say('run.seePattern'));
