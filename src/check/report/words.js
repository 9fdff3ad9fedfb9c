// What a check says, on the Practice page and on the command line. Each shape, exercise, idea and
// language brings words of its own, which are gathered at the end.
import { LEFTOVERS } from '../asking/diagnosis.js';
import { EXERCISES } from '../exercises/index.js';
import { LANGUAGES } from '../languages/index.js';

/** @import { Words } from '../../text/speaker.js' */

const check = {
  right: { one: '**Right** on the one case.', other: '**Right** on all {count} cases.' },
  rightAt: '**Right {where}**: your code says {got}.',
  wrong: '**Wrong {where}**: your code says {got}.',
  smallest: 'It is the smallest n that fails.',
  smallerMayFail: 'A smaller n may fail too.',
  // One of these two is the {where} of another entry.
  at: 'at {name} = {n}',
  loading: 'before the first case',
  line: 'Line {line}',
  printed: 'Printed {where}',
};

const failure = {
  syntax: '**Your code does not compile.**',
  missing: '**There is no {functionName}** in your code.',
  misnamed: '**There is no {functionName}** in your code, but there is {name}.',
  otherExercise: '**There is no {functionName}** in your code: {name} belongs to another exercise.',
  uncallable: '**{functionName} cannot be called.**',
  misplaced: '**There is no class Solution**: {functionName} is in class {name}.',
  twoClasses: '**There is more than one class Solution**, on lines {lines}.',
  unreturned: '**No value is returned {where}**: a function comes to its end without a return.',
  bounds: '**Out of bounds {where}.**',
  overflow: '**Signed overflow {where}.**',
  value: '**Not a truth value {where}**: your code gives {got}.',
  silent: '**No answer {where}**: your code prints nothing.',
  exception: '**An exception {where}.**',
  fault: '**A crash {where}.**',
  exit: '**Your code quit {where}.**',
  stack: '**Out of stack {where}.**',
  memory: '**Out of memory {where}.**',
  flood: '**Too much output {where}.**',
  unsupported: '**This page cannot run your code.** That is a limit of the page, not your mistake.',
  timeout: {
    one: '**Out of time {where}**: no answer in {count} second.',
    other: '**Out of time {where}**: no answer in {count} seconds.',
  },
  slow: {
    one: '**Too slow {where}**: no answer in {count} second.',
    other: '**Too slow {where}**: no answer in {count} seconds.',
  },
};

const advice = {
  misnamed: 'Rename it: the spelling and the capitals must match.',
  misplaced: 'Name the class Solution, with a capital S.',
  otherExercise: 'Choose that exercise, or write {functionName} for this one.',
  twoClasses: 'Keep one, and delete or rename the rest.',
  unclosed: 'There is an unclosed brace: a { has no } to match it.',
  unopened: 'There is a brace too many: a } has no { to match it.',
  unsupplied: 'The judge supplies {name}, but this check does not. Use the language’s own library.',
  unreturned: 'Every path through it must return a value.',
  overflow:
    'A sum or a product is too large for its type. The judge stops there too. Use a wider type, such as long long, or keep the numbers smaller.',
  value: 'The answer must be true or false, on every path through the code.',
  fault:
    'Look for an index outside its array, a null pointer, a division by zero, or recursion too deep for the stack.',
  exit: 'It has to give its answer, and end without an error.',
  bottomless:
    'The recursion never ends. Check its base case, and that each call has a smaller pile.',
  deep: 'The recursion goes too deep, or never ends. Check its base case. A loop that fills a table needs no stack at all.',
  memory: 'One value for each size of pile is enough. Look for something that grows without end.',
  flood: 'Look for a print in a loop that runs very often, or never ends.',
  endless: 'Look for an endless loop.',
  uncached:
    'Your code may be working out the same answer again and again. Keep each answer in a cache or a table, and look it up the next time.',
  slow: 'Try only the legal moves, and stop at the first one that wins. Check that no answer is worked out twice, and that every loop ends.',
};

const note = {
  boolean: 'Your answers were read by their truth. Returning true or false would be clearer.',
  lastClass: 'There is more than one class Solution, on lines {lines}. The last one was checked.',
};

const exercises = Object.values(EXERCISES);
const ideas = [LEFTOVERS, ...exercises.flatMap((exercise) => exercise.ideas)];
const owners = [...exercises.map(({ shape }) => shape), ...exercises, ...Object.values(LANGUAGES)];

/** @type {Words} */
export const CHECK_WORDS = {
  check,
  failure,
  advice,
  note,
  idea: Object.fromEntries(ideas.map(({ id, name, says }) => [id ?? name, says])),
  ...Object.fromEntries(owners.flatMap(({ id, words }) => (words ? [[id, words]] : []))),
};
