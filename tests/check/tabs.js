// The Practice page without a browser: each tab is a state, and the tabs share one storage.
import { COURSE } from '../../web/practice/course.js';
import { sync } from '../../web/practice/drafts/sync.js';
import { next } from '../../web/practice/state/next.js';
import { draftOf, initialState, sourceOf } from '../../web/practice/state/state.js';
import { storeIn } from '../../web/site/storage.js';

const starter = (name, _, comment) => `${name} ${comment}`;
const LANGUAGES = { python: { starter, canWatch: true }, c: { starter } };
export const SQUARES = { task: COURSE.squares, language: 'python' };

/** Like a browser's, it refuses a write that takes it past its `room`. */
export function fakeStore() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      const growth = value.length - (items[key]?.length ?? 0);
      if (growth > 0 && store.used() + growth > store.room)
        throw new DOMException('No room', 'QuotaExceededError');
      items[key] = value;
    },
  });
  const store = {
    ...storeIn(() => items),
    room: Infinity,
    used: () => Object.values(items).join('').length,
  };
  return store;
}

let clock = 0;

export class Tab {
  /** The job that the page would be running, and the history entry that it would be at. */
  job;
  entry;

  constructor(store = fakeStore(), place = SQUARES, { placeholder = 'here', entry } = {}) {
    this.store = store;
    this.state = initialState(LANGUAGES, placeholder, place);
    this.send({ type: 'arrived', place, problems: [], entry });
  }

  /** Returns the types of the effects. */
  send(event) {
    const { state, effects } = next(this.state, { time: ++clock, ...event });
    this.state = state;
    for (const effect of effects) {
      if (effect.type === 'sync') this.sync();
      if (effect.type === 'work') this.job = effect.job;
      if (effect.type === 'record') this.entry = structuredClone(effect.entry);
    }
    return effects.map(({ type }) => type);
  }

  sync() {
    this.send(sync(this.store, this.state, ++clock));
  }

  get source() {
    return sourceOf(this.state);
  }

  get earlier() {
    return draftOf(this.state).earlier.map(({ text }) => text);
  }
}
