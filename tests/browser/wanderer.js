// A reader who clicks, types and scrolls at random, but the same way for the same seed.
import fc from 'fast-check';

const KEYS = [
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageDown', 'Home', 'End'],
  ...['1', '4', '9', 'l', 'u', 'Enter', 'Escape', 'Backspace', ' '],
];
const TYPED = {
  n: ['0', '7', '18', '60', '1e3', 'abc', '2e9'],
  columns: ['4', '13', '200', '0'],
  moves: ['1 3 4', '2, 5', '0'],
  piles: ['4 7 29', '9', 'x'],
  positions: ['7 8 25', '0-5', '-1'],
};
const TAKEN = ['1', '4', '99', 'x'];
const WRITTEN = {
  ...TYPED,
  moves: [...TYPED.moves, 'primes', 'squares'],
  mode: ['explore', 'tree', 'play', 'steps', 'quiz', 'dance'],
  algorithm: ['memo', 'recursion', 'brute-force', 'sieve'],
  color: ['nim-value', 'remoteness'],
  limit: ['5', '5000'],
  from: ['0', '400'],
  zoom: ['0.25', '3'],
  step: ['3', '99999'],
  played: ['1', '4 1', 'B4', '3'],
  answers: ['L', 'L 1 L', '77'],
  side: ['bob', 'both'],
  misere: ['', 'false'],
  hints: [''],
  controls: ['none', 'compact', 'full'],
  hide: ['legend', 'grid', 'panel keys'],
  theme: ['dark'],
};

/** Runs in the page: a point on one of the nodes that a selector finds and nothing covers. */
function pointOnAny(root, selector, [which, across, down]) {
  const points = [...root.querySelectorAll(selector)].flatMap((node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width * (0.1 + 0.8 * across), top + height * (0.1 + 0.8 * down)];
    const name = node.name || node.getAttribute('aria-label') || node.textContent.trim();
    return node.contains(root.elementFromPoint(x, y)) ? [{ x, y, name }] : [];
  });
  return points[Math.floor(which * points.length)];
}

export class Wanderer {
  /** What has been done, for the message of a failure. */
  trail = [];
  #figure;
  #shares;

  constructor(figure, seed) {
    this.#figure = figure;
    this.#shares = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 5000 }).map((n) => n / 1000);
  }

  #pick(choices) {
    return choices[Math.floor(this.#shares.pop() * choices.length)];
  }

  async #click(selector, options) {
    const point = await this.#figure.inside(pointOnAny, selector, this.#shares.splice(-3));
    if (!point) return;
    this.trail.push(`click ${point.name.slice(0, 20)}`);
    await this.#figure.page.mouse.click(point.x, point.y, options);
    return point.name;
  }

  async #press() {
    const key = this.#pick(KEYS);
    this.trail.push(`key ${key}`);
    await this.#figure.inside((root) => root.querySelector('[part~=grid]')?.focus());
    await this.#figure.keys(key);
  }

  async #type() {
    const name = await this.#click('input[name]');
    if (!name) return;
    const text = this.#pick(name === 'take' ? TAKEN : TYPED[name]);
    this.trail.push(`type ${text}`);
    await this.#figure.inside((root) => root.activeElement?.select?.());
    await this.#figure.page.keyboard.type(`${text}\n`);
  }

  async #choose() {
    const chosen = await this.#figure.inside((root, shares) => {
      const pick = (all) => all[Math.floor(shares.pop() * all.length)];
      const menu = pick(root.querySelectorAll('select'));
      if (!menu) return;
      menu.value = pick(menu.querySelectorAll('option:enabled')).value;
      menu.dispatchEvent(new Event('change', { bubbles: true }));
      return menu.value;
    }, this.#shares.splice(-2));
    this.trail.push(`choose ${chosen}`);
  }

  async #scroll() {
    const top = this.#pick([-300, 170, 900]);
    this.trail.push(`scroll ${top}`);
    await this.#figure.inside(
      (root, top) => root.querySelector('[part~=grid]')?.scrollBy({ top }),
      top,
    );
    await this.#figure.nextFrames();
  }

  /** Does one thing in the present mode. */
  act() {
    const control = () =>
      this.#click(':is(.main, .menu) :is(button, [type=checkbox], [type=range]), .why li, summary');
    return this.#pick([
      ...[control, control, control, control],
      () => this.#click('[part~=grid], [part~=strip], .overview canvas'),
      () => this.#press(),
      () => this.#press(),
      () => this.#type(),
      () => this.#choose(),
      () => this.#scroll(),
    ])();
  }

  /** Does one thing of any kind, as the reader or as the page's author. */
  meddle() {
    return this.#pick([
      () => this.act(),
      () => this.act(),
      () => this.#click('button', { count: 2 }),
      () => this.#click('[part~=modes] button'),
      () => this.#rewrite(),
    ])();
  }

  #rewrite() {
    const names = [1, 2].map(() => this.#pick(Object.keys(WRITTEN)));
    const changes = names.map((name) => [name, this.#pick([null, ...WRITTEN[name]])]);
    this.trail.push(`set ${JSON.stringify(changes)}`);
    return this.#figure.set(Object.fromEntries(changes));
  }
}
