// Shows a recording, one step at a time.
import { button, element, worded } from '../dom.js';
import { board } from './board.js';
import { columnsFor } from './columns.js';
import { factsOf } from './facts.js';
import { sentenceAt } from './sentences.js';
import { steady } from './steady.js';
import { adoptStyles } from './styles.js';
import { openingStep, tablesIn } from './tables.js';

/** @import { Exercise } from '../../../src/check/exercises.js' */
/** @import { Case } from '../../../src/check/input.js' */
/** @import { Speaker } from '../../../src/text/speaker.js' */
/** @import { Part } from './steady.js' */
/** @import { Recording } from './steps.js' */
/** @import { Table } from './tables.js' */

/**
 * @typedef {object} Shown
 * @property {Speaker} say
 * @property {Recording} recording
 * @property {Exercise} exercise
 * @property {Case} input
 * @property {(line: number | undefined) => void} onLine
 */

/** @param {Speaker} say @param {Table[]} tables @param {(table: Table) => void} onChoose */
function chooserOf(say, tables, onChoose) {
  /** @param {Table} table */
  const nameOf = ({ name, kind }) => (kind === 'cache' ? say('watch.cache', { name }) : name);
  if (!tables.length) return element('p', { class: 'aside' }, say('watch.noTable'));
  if (tables.length === 1)
    return element(
      'p',
      { class: 'chooser' },
      say('watch.table'),
      element('b', {}, nameOf(tables[0])),
    );
  const menu = element(
    'select',
    {},
    ...tables.map((table) => element('option', {}, nameOf(table))),
  );
  menu.onchange = () => onChoose(tables[menu.selectedIndex]);
  return element('label', { class: 'chooser' }, say('watch.table'), menu);
}

/** @param {Shown} shown @param {boolean} hasTable */
function legendOf({ say, exercise }, hasTable) {
  /** @param {string} shape @param {string} key */
  const sample = (shape, key) => element('span', {}, element('i', { class: shape }), say(key));
  const notes = [exercise.mostPiles > 0 && say('watch.nimValues'), hasTable && say('watch.press')];
  return element(
    'p',
    { class: 'aside key' },
    element('span', {}, notes.filter(Boolean).join(' ')),
    element('span', {}, sample('box', 'watch.wins'), sample('circle', 'watch.loses')),
  );
}

/** @param {Shown} shown @param {Table[]} tables */
function sentenceOf({ say, recording }, tables) {
  const { steps, report } = recording;
  const sentences = steps.map((_, at) => sentenceAt(recording, tables, at));
  /** @param {number} at */
  const errorAt = (at) => (steps[at].kind === 'end' && report.error) || '';
  const lengths = sentences.map((said, at) => say.text(said).length + 2 * errorAt(at).length);
  return steady(element('div', { class: 'sentence', 'aria-live': 'polite' }), lengths, (at) => [
    ...worded(say, sentences[at]),
    errorAt(at) && element('code', {}, errorAt(at)),
  ]);
}

class Watch {
  #shown;
  #tables;
  /** @type {Table | undefined} */
  #table;
  #at;
  #sentence;
  /** Those that depend on the choice of table. @type {Part[]} */
  #parts = [];
  #facts = element('dl', {});
  #drawing = element('div', { class: 'boards' });
  #position = element('p', { class: 'aside position' });
  #slider = element('input', { type: 'range', min: '0' });
  #buttons;

  /** @param {Shown} shown */
  constructor(shown) {
    const { say, recording, input } = shown;
    this.#shown = shown;
    this.#tables = tablesIn(recording.steps, input);
    this.#at = openingStep(recording, this.#tables[0], input);
    this.#sentence = sentenceOf(shown, this.#tables);
    const cut = recording.steps.findIndex(({ kind }) => kind === 'cut');
    this.node = element(
      'div',
      { class: 'watch', tabindex: '-1' },
      cut >= 0 && element('p', { class: 'cut' }, say('watch.tooLong', { step: cut + 1 })),
      element('div', {}, this.#position, this.#sentence.node),
      chooserOf(say, this.#tables, (table) => this.#draw(table)),
      this.#drawing,
      legendOf(shown, this.#tables.length > 0),
      this.#facts,
    );
    this.#buttons = Object.entries(this.#ways).map(([name, target]) => {
      const node = button(say(`watch.${name}`), () => this.#goTo(target()));
      node.dataset.go = name;
      return { node, target };
    });
    this.#slider.max = `${recording.steps.length - 1}`;
    this.#slider.setAttribute('aria-label', say('watch.step'));
    this.#slider.oninput = () => this.#goTo(this.#slider.valueAsNumber);
    const buttons = this.#buttons.map(({ node }) => node);
    this.controls = element('div', { class: 'watch-controls' }, ...buttons, this.#slider);
    for (const node of [this.node, this.controls]) node.onkeydown = (event) => this.#onKey(event);
    this.#draw(this.#tables[0]);
  }

  /** The step that each button leads to, if there is one. */
  #ways = {
    back: () => (this.#at > 0 ? this.#at - 1 : undefined),
    forward: () => (this.#at < this.#shown.recording.steps.length - 1 ? this.#at + 1 : undefined),
    nextWrite: () => this.#table?.nextWrite(this.#at),
  };

  /** @param {Table | undefined} table */
  #draw(table) {
    const { say, recording, exercise, input } = this.#shown;
    const { piles, others } = columnsFor(exercise, input, table);
    const options = {
      hasValues: exercise.mostPiles > 0,
      onPress: (/** @type {string} */ key) => this.#goTo(table?.lastWrite(key, this.#at)),
    };
    const isByPile = piles.some(({ key }) => table?.cells.has(key));
    this.#table = table;
    const boards = [
      board(say, piles, { ...options, table: isByPile ? table : undefined }),
      ...(others.length ? [board(say, others, { ...options, table })] : []),
    ];
    const facts = factsOf(say, recording, table?.name);
    this.#parts = [...boards, ...facts];
    this.#drawing.replaceChildren(...boards.map(({ node }) => node));
    this.#facts.replaceChildren(...facts.map(({ node }) => node));
    this.#goTo(this.#at);
  }

  /** @param {number | undefined} at */
  #goTo(at) {
    if (at === undefined) return;
    const { say, recording, onLine } = this.#shown;
    this.#at = at;
    for (const part of [this.#sentence, ...this.#parts]) part.show(at);
    const position = say('watch.position', { step: at + 1, count: recording.steps.length });
    this.#position.textContent = position;
    this.#slider.value = `${at}`;
    this.#slider.setAttribute('aria-valuetext', position);
    // A disabled button would lose the focus, and with it the arrow keys.
    for (const { node, target } of this.#buttons)
      node.setAttribute('aria-disabled', `${target() === undefined}`);
    onLine(recording.steps[at].line);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const hasOwnKeys = /** @type {Element} */ (event.target).matches('input, select');
    if (hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const target = {
      ArrowLeft: this.#ways.back,
      ArrowRight: this.#ways.forward,
      Home: () => 0,
      End: () => this.#shown.recording.steps.length - 1,
    }[event.key];
    if (!target) return;
    event.preventDefault();
    this.#goTo(target());
  }
}

/** @param {Shown} shown @returns {{ node: HTMLElement, controls: HTMLElement }} */
export function showWatch(shown) {
  adoptStyles();
  return new Watch(shown);
}
