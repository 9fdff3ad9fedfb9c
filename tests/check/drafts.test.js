// Drafts without a browser: tabs are Draft objects over one storage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Draft, draftName } from '../../web/practice/draft.js';
import { storeIn } from '../../web/practice/storage.js';

/** Like a browser's, it refuses a write that takes it past its `room`. */
function fakeStorage() {
  const items = new Map();
  const storage = {
    room: Infinity,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const growth = value.length - (items.get(key)?.length ?? 0);
      if (growth > 0 && [...items.values()].join('').length + growth > storage.room)
        throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  return { storage, store: storeIn(() => storage) };
}

const textsOf = (draft) => [draft.text, ...draft.earlier.map(({ text }) => text)];

const NAMES = [draftName('squares', 'python'), draftName('squares', 'c'), draftName('nim', 'c')];
const EVENT = fc.record({
  // A tab hears of others only at `refresh`, so it may be as far behind as one in the cache.
  kind: fc.constantFrom('type', 'type', 'type', 'reset', 'restore', 'refresh', 'reload', 'room'),
  tab: fc.nat(2),
  name: fc.constantFrom(NAMES[0], ...NAMES),
  choice: fc.nat(200),
});

test('no order of tabs, typing, Reset, reloads and full storage loses a word', () => {
  const walk = (events) => {
    const { storage, store } = fakeStorage();
    const openDraft = (name, siteLanguage = 0) => new Draft(store, name, `start${siteLanguage}`);
    const openTab = (siteLanguage) =>
      new Map(NAMES.map((name) => [name, openDraft(name, siteLanguage)]));
    const tabs = [0, 0, 1].map(openTab);
    const typed = new Map(NAMES.map((name) => [name, []]));
    for (const [at, { kind, tab, name, choice }] of events.entries()) {
      const draft = tabs[tab].get(name);
      if (kind === 'type') {
        const text = `${draft.text} <${at}>`;
        typed.get(name).push(`<${at}>`);
        draft.edit(text);
        assert.equal(draft.text, text);
        if (!draft.trouble) assert.equal(openDraft(name).text, text);
      } else if (kind === 'reset') draft.reset();
      else if (kind === 'restore' && draft.earlier.length)
        draft.restore(draft.earlier[choice % draft.earlier.length].text);
      else if (kind === 'refresh') draft.refresh();
      else if (kind === 'room') storage.room = choice % 2 ? Infinity : choice;
      else if (kind === 'reload' && ![...tabs[tab].values()].some(({ trouble }) => trouble))
        tabs[tab] = openTab(choice % 2);

      // Each word is in storage, or in a tab that warns of it, and only in its own draft.
      for (const [name, words] of typed) {
        const warning = tabs.map((drafts) => drafts.get(name)).filter(({ trouble }) => trouble);
        const found = [openDraft(name), ...warning].flatMap(textsOf).join().match(/<\d+>/g);
        assert.deepEqual(new Set(found), new Set(words));
      }
    }
  };
  const events = fc.array(EVENT, { maxLength: 50, size: 'max' });
  fc.assert(fc.property(events, walk), { numRuns: 300, seed: 1510 });
});

test("a reset can be undone from a page in another of the site's languages", () => {
  const { store } = fakeStorage();
  const english = new Draft(store, 'python', '# here');
  english.edit('mine');
  english.reset();
  const spanish = new Draft(store, 'python', '# aquí');
  assert.deepEqual([spanish.text, spanish.beforeReset], ['# aquí', 'mine']);
});

test('an emptied draft stays empty, and a damaged list of earlier ones does no harm', () => {
  for (const damaged of ['{', 'null', '[null, 3, {"text": 1}]']) {
    const { store } = fakeStorage();
    store.set('python-earlier', damaged);
    new Draft(store, 'python', 'start').edit('');
    assert.deepEqual(textsOf(new Draft(store, 'python', 'start')), ['']);
  }
});
