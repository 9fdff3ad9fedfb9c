// A figure with no browser: its state, driven by events, with its effects run at once.

import { withName } from '../../src/figure/attributes/problems.js';
import { differences } from '../../src/figure/attributes/write.js';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { writeSvg } from '../../src/figure/drawing/svg.js';
import { modeOf } from '../../src/figure/modes/index.js';
import { pageLayout, printedOf, sheetOf } from '../../src/figure/sheet.js';
import { figureSpeaker } from '../../src/figure/speaker.js';
import { next } from '../../src/figure/state/next.js';
import { initialState, statusOf } from '../../src/figure/state/state.js';
import { computing } from '../../src/figure/work/compute.js';
import { runAtOnce } from '../../src/lib/slices.js';

export class Machine {
  state = initialState();
  /** Events as `[name, detail]`. */
  emitted = [];
  warnings = [];
  isScrolledTo = false;
  /** The delay of the timer that is set, or null. */
  timer = null;
  #page;

  /** `before` and `after` are the attributes of the page's other figures. */
  constructor(attributes = {}, page = {}) {
    const { address = 'https://example.org/', otherNames = [], before = [], after = [] } = page;
    this.storage = page.storage ?? new Map();
    this.address = address;
    this.#page = { before, after, answers: attributes.answers, isInAddress: !!page.isInAddress };
    this.set(attributes, otherNames);
    this.send({ type: 'connected' });
    this.look(true);
  }

  /** At its page: as that opens, or after another tab has saved something. */
  look(isOpening = false) {
    const { attributes, address } = this;
    const { before, after, answers, isInAddress } = this.#page;
    const figures = () => ({
      figures: [...before, { ...attributes, answers }, ...after],
      index: before.length,
    });
    const recall = (key) => this.storage.get(key) ?? null;
    const query = isInAddress ? [] : [...new URL(address).searchParams];
    const page = { address, query, isOpening, isInAddress, attributes, figures, recall };
    return this.send({ type: 'arrived', page });
  }

  send(event) {
    const { state, effects } = next(this.state, event);
    this.state = state;
    for (const effect of effects) {
      if (effect.type === 'emit') this.emitted.push([effect.name, effect.detail]);
      if (effect.type === 'warn') this.warnings.push(this.say.text(effect.said));
      if (effect.type === 'keep') this.storage.set(effect.key, effect.text);
      if (effect.address) this.address = effect.address;
      if (effect.type === 'recall') this.look();
      if (effect.type === 'scroll') this.isScrolledTo = true;
      if (effect.type === 'timer') this.timer = effect.ms;
      if (effect.type === 'load' && effect.lookup)
        this.send({ type: 'loaded', results: runAtOnce(computing(effect.lookup)) });
    }
    return this;
  }

  /** As an author does, in one task. */
  set(changes, otherNames = this.state.otherNames) {
    const attributes = differences({}, { ...this.state.attributes, ...changes });
    return this.send({ type: 'attributes', attributes, touched: Object.keys(changes), otherNames });
  }

  type(field, text) {
    this.send({ type: 'draft', field, text });
    return this.send({ type: 'change', changes: { [field]: text }, field });
  }

  act(...action) {
    return this.send({ type: 'act', action });
  }

  keys(...keys) {
    for (const key of keys) this.send({ type: 'key', key });
    return this;
  }

  open(mode) {
    return this.send({ type: 'mode', mode });
  }

  /** Lets the timer ring, if one is set. */
  wait() {
    return this.timer === null ? this : this.send({ type: 'timer' });
  }

  /** Takes the first way on that is offered. */
  remedy() {
    const { refusal, problems } = this.state;
    return this.send({ type: 'change', changes: (refusal ?? problems[0]).remedies[0].changes });
  }

  get say() {
    return figureSpeaker(this.state.settings);
  }

  get attributes() {
    return differences({}, this.state.attributes);
  }

  get scene() {
    return this.state.scene;
  }

  get picture() {
    return modeOf(this.scene.settings).picture(this.scene, this.state.passing);
  }

  get status() {
    return this.say.text(statusOf(this.state));
  }

  get alert() {
    const { refusal, problems } = this.state;
    return (
      refusal
        ? [refusal.said]
        : problems.map((problem) => (problem.isUnreadable ? withName(problem) : problem.said))
    )
      .map(this.say.text)
      .join(' ');
  }

  get svg() {
    const printed = printedOf(this.state);
    if (!printed) return null;
    return writeSvg(
      sheetOf(printed, PALETTES.light, this.say, (grid) => pageLayout(grid, printed.settings)),
    );
  }
}
