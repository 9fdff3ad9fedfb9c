// The input that Run and Watch are given.
import { writeCase } from '../../src/check/asking/case-runner.js';
import { InputError } from '../../src/text/input-error.js';
import { announce, byId } from './dom.js';

/** @import { Case } from '../../src/check/shapes/shape.js' */
/** @import { Message, Speaker } from '../../src/text/speaker.js' */
/** @import { Task } from './course.js' */

export class Field {
  #say;
  #input = byId('input');
  /** What it last held for each exercise. @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Task | undefined} */
  #task;

  /** @param {Speaker} say */
  constructor(say) {
    this.#say = say;
    this.#input.oninput = () => this.refuse();
  }

  /** @param {Task} task */
  open(task) {
    if (this.#task) this.#texts.set(this.#task.id, this.#input.value);
    this.#task = task;
    const takesPiles = task.exercise.shape.parameter.type === 'list';
    byId('parameter').textContent = takesPiles ? 'piles =' : 'n =';
    // A keypad of digits has no space.
    this.#input.inputMode = takesPiles ? 'text' : 'numeric';
    this.#input.value =
      this.#texts.get(task.id) ??
      writeCase(task.exercise.examples[task.exercise.examples.length - 1]);
    this.refuse();
  }

  /** @param {Case} input */
  set(input) {
    this.#input.value = writeCase(input);
    this.refuse();
  }

  /** Nothing, if it is bad: then the field says why. @param {Task} task */
  read({ exercise }) {
    try {
      return exercise.shape.parse(exercise, this.#input.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refuse(error.said);
    }
  }

  /** @param {Message} [why] Without it, the last refusal goes. */
  refuse(why) {
    announce(byId('refusal'), this.#say, why);
    this.#input.setAttribute('aria-invalid', `${Boolean(why)}`);
    if (why) byId('refusal').scrollIntoView({ block: 'nearest' });
  }
}
