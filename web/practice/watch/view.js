// Shows a recording, one step at a time.
import { button, element, fill, paragraph, worded } from '../dom.js';
import { board } from './board.js';
import { columnsFor } from './columns.js';
import { factsOf } from './facts.js';
import { sentenceAt } from './sentences.js';
import { steady } from './steady.js';
import { adoptStyles } from './styles.js';
import { openingStep, tablesIn } from './tables.js';

/** @import { Exercise } from '../../../src/check/exercises/exercise.js' */
/** @import { Case } from '../../../src/check/shapes/shape.js' */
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

const OWN_ARROWS = 'input, select, .cm-editor';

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
  const notes = [
    exercise.shape.parameter.type === 'list' && say('watch.nimValues'),
    hasTable && say('watch.press'),
  ];
  return element(
    'p',
    { class: 'aside key' },
    element('span', {}, notes.filter(Boolean).join(' ')),
    element('span', {}, sample('box', 'watch.wins'), sample('circle', 'watch.loses')),
  );
}

/** @param {Shown} shown @param {Table[]} tables */
function sentenceOf({ say, recording }, tables) {
  const sentences = recording.steps.map((_, at) => sentenceAt(recording, tables, at));
  return steady(
    element('div', { class: 'sentence', 'aria-live': 'polite' }),
    sentences.map((said) => say.text(said).length),
    (at) => worded(say, sentences[at]),
  );
}

/** What holds of the whole run: why it failed, and whether it was cut short. @param {Shown} shown */
function noticeOf({ say, recording: { steps, report } }) {
  const { failure, error, advice } = report;
  const cut = steps.findIndex(({ kind }) => kind === 'cut');
  const parts = [
    error && element('p', {}, element('code', {}, error)),
    failure && advice && paragraph(say, advice),
    cut >= 0 && element('p', {}, say('watch.tooLong', { step: cut + 1 })),
  ];
  return parts.some(Boolean) && element('div', { class: 'notice' }, ...parts);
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
  #variables = element('dl', {});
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
    this.node = element(
      'div',
      { class: 'watch' },
      noticeOf(shown),
      element('div', { class: 'now' }, this.#position, this.#sentence.node),
      this.#variables,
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
    addEventListener('keydown', this.#onKey);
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
      hasValues: exercise.shape.parameter.type === 'list',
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
    fill(this.#drawing, ...boards.map(({ node }) => node));
    // The variables belong with the sentence, and a long table would push them out of sight.
    fill(this.#variables, ...facts.map(({ name, node }) => name === 'variables' && node));
    fill(this.#facts, ...facts.map(({ name, node }) => name !== 'variables' && node));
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

  /** The arrows work wherever they mean nothing else, so also straight after Watch is pressed.
   * @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (!this.node.isConnected) return removeEventListener('keydown', this.#onKey);
    const way = { ArrowLeft: this.#ways.back, ArrowRight: this.#ways.forward }[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!way || isModified || /** @type {Element} */ (event.target).closest(OWN_ARROWS)) return;
    event.preventDefault();
    this.#goTo(way());
  };
}

/** @param {Shown} shown @returns {{ node: HTMLElement, controls: HTMLElement }} */
export function showWatch(shown) {
  adoptStyles();
  return new Watch(shown);
}
