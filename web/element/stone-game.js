// <stone-game>: feeds the figure's state with events, runs its effects, and renders it.
import { html } from 'lit/html.js';
import { differences } from '../../src/figure/attributes/write.js';
import { PALETTES } from '../../src/figure/drawing/palette.js';
import { writeSvg } from '../../src/figure/drawing/svg.js';
import { captionOf, pageLayout, printedOf, sheetOf } from '../../src/figure/sheet.js';
import { figureSpeaker } from '../../src/figure/speaker.js';
import { next } from '../../src/figure/state/next.js';
import { currentScene, initialState } from '../../src/figure/state/state.js';
import { attributesOf, setAttributes } from './attributes.js';
import { Colors } from './colors.js';
import { onChoice, onClick, onFocusOut, onKey } from './keyboard.js';
import { keep, pageAround, readdress, watchPage } from './page.js';
import { FigureProperties } from './properties.js';
import { Runner } from './runner.js';
import { Surfaces } from './surfaces/index.js';
import { revealMarked } from './surfaces/reveal-marked.js';
import { svgNode } from './surfaces/svg-node.js';
import { languageOf, watchSurroundings } from './surroundings.js';
import { frame } from './views/frame.js';
import { uiOf } from './views/ui.js';

/** @import { FigureEvent } from '../../src/figure/state/next.js' */
/** @import { Effect } from '../../src/figure/state/state.js' */

/** A figure that teaches Stone Game IV and other subtraction games. */
export class StoneGameElement extends FigureProperties {
  #state = initialState();
  /** The attributes that the author has set since the state last heard. @type {string[]} */
  #touched = [];
  #send = (/** @type {FigureEvent} */ event) => {
    this.#catchUp();
    this.#dispatch(event);
  };
  #runner = new Runner(this.#send);
  #colors = new Colors(() => this.#redraw());
  #surfaces = new Surfaces(this.#send, () => this.#redraw());
  #needsPaint = true;
  #paper = Object.assign(document.createElement('div'), { className: 'paper' });
  /** @type {(() => void) | undefined} */
  #stopWatching;
  /** @type {AbortController | undefined} */
  #visit;

  /** Resolves once the present attributes are drawn, or their error or their Solve button shows.
   * @returns {Promise<void>} */
  get ready() {
    this.#catchUp();
    this.wake();
    return this.updateComplete.then(async () => {
      const { ended } = this.#runner;
      await ended;
      if (ended || this.isUpdatePending) return this.ready;
    });
  }

  /** The mode and what it shows, in one line, as for a page's title. */
  get caption() {
    const [{ settings }, scene] = [this.#state, currentScene(this.#state)];
    const say = this.#speaker();
    const mode = say(`${settings.mode}.name`);
    return scene ? say('frame.title', { mode, caption: captionOf(scene) }) : mode;
  }

  /** The picture as it is in view, as an SVG document. Null if it is not laid out, or not yet solved. */
  toSvg() {
    this.wake();
    this.updateNow();
    const printed = printedOf(this.#state);
    if (!printed || !(this.#surfaces.laidOut || this.#state.pending)) return null;
    const inView = printed.isWhole ? undefined : this.#surfaces.grid.layout;
    return writeSvg(
      sheetOf(
        printed,
        this.#colors.palette(),
        this.#speaker(),
        (grid) => inView ?? pageLayout(grid, printed.settings),
      ),
    );
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    // Those set together count as one change.
    if (this.#touched.push(name) === 1) queueMicrotask(() => this.#catchUp());
  }

  connectedCallback() {
    super.connectedCallback();
    this.#stopWatching = watchSurroundings(this, {
      onChange: () => {
        this.#catchUp();
        this.#redraw();
      },
      onRules: (name) => this.#send({ type: 'rulesAdded', name }),
      onPrint: (printing) => this.#print(printing),
    });
    // Later, so that attributes set straight after insertion count as the first.
    queueMicrotask(() => this.isConnected && this.#send({ type: 'connected' }));
    this.#visit = new AbortController();
    watchPage(this, (page) => this.#send({ type: 'arrived', page }), this.#visit.signal);
    this.#redraw();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#surfaces.disconnect();
    this.#stopWatching?.();
    this.#visit?.abort();
    this.#send({ type: 'disconnected' });
  }

  /** Tells the state what the author has done. */
  #catchUp() {
    const attributes = attributesOf(this);
    const otherNames = this.getAttributeNames().filter((name) => !(name in attributes));
    // Attributes that are set while the element is upgraded come with no callback.
    const touched = [
      ...this.#touched.splice(0),
      ...Object.keys(differences(this.#state.attributes, attributes)),
    ];
    if (touched.length || String(otherNames) !== String(this.#state.otherNames))
      this.#dispatch({ type: 'attributes', attributes, touched, otherNames });
  }

  /** @param {FigureEvent} event */
  #dispatch(event) {
    const { state, effects } = next(this.#state, event);
    this.#state = state;
    setAttributes(this, differences(attributesOf(this), state.attributes));
    this.#touched.length = 0;
    // A measurement comes from the painting, and so cannot outdate it.
    if (event.type === 'measured') this.requestUpdate();
    else this.#redraw();
    for (const effect of effects) this.#run(effect);
  }

  #redraw() {
    this.#needsPaint = true;
    this.requestUpdate();
  }

  /** @param {Effect} effect */
  #run(effect) {
    if (effect.type === 'load') this.#runner.load(effect.lookup);
    else if (effect.type === 'timer') this.#runner.setTimer(effect.ms);
    else if (effect.type === 'reveal') this.#surfaces.grid.forgetPlace();
    else if (effect.type === 'scroll') this.ready.then(() => this.scrollIntoView());
    else if (effect.type === 'keep') keep(this, effect) || this.#send({ type: 'unsaved' });
    else if (effect.type === 'readdress') readdress(effect.address);
    else if (effect.type === 'recall') this.#send({ type: 'arrived', page: pageAround(this) });
    else if (effect.type === 'warn') console.warn(this.#speaker().text(effect.said));
    else {
      const { name, detail } = effect;
      this.dispatchEvent(
        new CustomEvent(`stone-game-${name}`, { detail, bubbles: true, composed: true }),
      );
    }
  }

  #speaker() {
    return figureSpeaker({ lang: languageOf(this), players: this.#state.settings.players });
  }

  /** @param {boolean} printing */
  #print(printing) {
    this.updateNow();
    const frame = window === parent ? undefined : { width: innerWidth, height: innerHeight };
    const printed = printing && printedOf(this.#state, frame);
    const sheet =
      printed &&
      sheetOf(printed, PALETTES.light, this.#speaker(), (grid) =>
        pageLayout(grid, printed.settings),
      );
    this.#paper.replaceChildren(sheet ? svgNode(sheet) : '');
  }

  /** @protected @param {(template: unknown) => void} render @param {ShadowRoot} root */
  update(render, root) {
    const hadFocus = root.activeElement;
    render(this.#template());
    const figure = /** @type {HTMLElement} */ (root.querySelector('.figure'));
    // A pressed button may be gone.
    if (hadFocus && !root.activeElement) figure.focus({ preventScroll: true });
    if (this.isAwake && this.#needsPaint) this.#paint(figure);
  }

  /** All that reads the page's style or layout. @param {HTMLElement} figure */
  #paint(figure) {
    this.#needsPaint = false;
    this.#colors.applyTheme(this.#state.settings.theme);
    this.#surfaces.paint(this.#colors.palette());
    revealMarked(figure);
  }

  #template() {
    const say = this.#speaker();
    const { settings } = this.#state;
    const ui = uiOf({
      state: this.#state,
      say,
      send: this.#send,
      surfaces: this.#surfaces,
      progressBar: this.#runner.progressBar,
    });
    /** @param {KeyboardEvent} event */
    const keyed = (event) => onKey(event, { ...ui, state: this.#state });
    return html`${this.#colors.hostProbe}${this.#paper}<div class="figure" tabindex="-1" lang=${say.lang}
      ?data-asleep=${!this.isAwake} data-controls=${settings.controls} data-hide=${settings.hide?.join(' ')}
      @keydown=${keyed} @keypress=${keyed} @keyup=${keyed} @click=${onClick} @change=${onChoice} @focusout=${onFocusOut}>${this.#colors.paletteProbe}${frame(ui)}</div>`;
  }
}
