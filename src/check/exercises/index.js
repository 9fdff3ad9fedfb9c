// The list of exercises. The order in which they are taught is in web/lessons/course.js.
import { divisors } from './divisors/index.js';
import { nim } from './nim/index.js';
import { squareMove } from './square-move/index.js';
import { squarePiles } from './square-piles/index.js';
import { squares } from './squares/index.js';
import { takeOneToThree } from './take-1-to-3/index.js';

/** @type {Record<string, import('./exercise.js').Exercise>} */
export const EXERCISES = Object.fromEntries(
  [takeOneToThree, divisors, squares, squareMove, nim, squarePiles].map((exercise) => [
    exercise.id,
    exercise,
  ]),
);
