// The row of exercises, with a tick on those that are passed.
import { addressOf } from './address.js';
import { COURSE } from './course.js';
import { byId, element } from './dom.js';
import { isPassed } from './passes.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Place } from './address.js' */
/** @import { Task } from './course.js' */

/** A real link, for a new tab. A plain click stays in this page, with its loaded compilers.
 * @param {Place} place @param {(task: Task) => void} open @param {(Node | string)[]} children */
export function linkToTask(place, open, ...children) {
  const link = element('a', { href: addressOf(place, location.href) }, ...children);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    open(place.task);
  };
  return link;
}

export class Chooser {
  #say;
  #open;
  /** A cousin's link stays once it has been shown. @type {Map<string, [Task, HTMLAnchorElement]>} */
  #links = new Map();

  /** @param {Speaker} say @param {(task: Task) => void} open */
  constructor(say, open) {
    this.#say = say;
    this.#open = open;
  }

  /** @param {Place} place */
  #add(place) {
    const { id, title, note, leetCode } = place.task;
    const source = leetCode ? `LeetCode ${leetCode}` : this.#say(note);
    const link = linkToTask(
      place,
      this.#open,
      element('span', { class: 'tick', role: 'img', 'aria-label': this.#say('exercise.passed') }),
      element('strong', {}, this.#say(title)),
      ' ',
      element('small', {}, source),
    );
    byId('exercises').append(link);
    this.#links.set(id, [place.task, link]);
  }

  /** @param {Place} place */
  show({ task: current, language }) {
    for (const task of [...Object.values(COURSE), current])
      if (!this.#links.has(task.id)) this.#add({ task, language });
    for (const [task, link] of this.#links.values()) {
      link.href = addressOf({ task, language }, location.href);
      link.classList.toggle('passed', isPassed(task));
      link.setAttribute('aria-current', `${task.id === current.id}`);
    }
  }

  /** Which also brings the top of the page back. @param {Task} task */
  focus({ id }) {
    this.#links.get(id)?.[1].focus();
  }
}
