// Whatever the reader has done, what Share offers gives the same view from a published site.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PUBLIC_HOST } from '../support/browser.js';
import { DESKTOP, MODES, PHONE, useSite } from '../support/figure.js';
import { examples } from '../support/manual.js';
import { Wanderer } from './wanderer.js';

const SITE = { hostName: PUBLIC_HOST, folder: '/games/week-3' };
const { open, publish, origin } = useSite(SITE);
const SEEDS = Number(process.env.SEEDS ?? 1);
const ACTIONS = 16;

/** At one size and with the same border and scroll bars, so that pictures can be compared. */
async function viewOf(figure) {
  await figure.frame.addStyleTag({
    content: `stone-game { position: fixed; top: 0; width: 900px; height: 620px !important; font-size: 16px !important; --stone-game-frame: 0px }
      stone-game::part(grid) { overflow: auto }`,
  });
  await figure.nextFrames();
  await figure.nextFrames();
  return figure.inside((root) => ({
    attributes: Object.fromEntries(
      [...root.host.attributes]
        // These two are the page's own, and no part of the view.
        .filter(({ name }) => name !== 'style' && name !== 'data-in-address')
        .map(({ name, value }) => [name, value]),
    ),
    said: [...root.querySelectorAll('[role=status], [role=alert], [part~=score], pre')].map(
      (node) => node.textContent.replace(/http\S+/, ''),
    ),
    picture: root.host.toSvg().split('\n'),
  }));
}

/** Lets go of what lasts only while the reader's hand is there. */
async function comeToRest(figure) {
  await figure.inside((root) => root.querySelector('[part~=grid]').focus());
  await figure.keys('Escape');
  if ((await figure.text('.either :not([hidden])')) === 'Pause') await figure.click('Pause');
  await figure.inside((root) => root.querySelector('.alert button')?.click());
  await figure.until(/^(?!.*\(solver\) to move[:,])/);
  await figure.status();
}

for (let round = 0; round < SEEDS; round++)
  for (const [at, mode] of MODES.entries())
    test(`after random actions in ${mode}, the link and both snippets show the same view`, async (t) => {
      const figure = await open(t, `${SITE.folder}/?mode=${mode}`);
      const before = await figure.query();
      const wanderer = new Wanderer(figure, 1510 + MODES.length * round + at);
      for (let done = 0; done < ACTIONS || (await figure.query()) === before; done++)
        await wanderer.act();
      await comeToRest(figure);
      const { link, script, iframe } = await figure.shared();
      await figure.keys('Escape');
      const view = await viewOf(figure);
      for (const text of [link, script, iframe])
        assert.ok(text.includes(`${origin()}${SITE.folder}/`), text);

      const assertSame = async (copy, what) =>
        assert.deepEqual(
          { what, trail: wanderer.trail, ...(await viewOf(copy)) },
          { what, trail: wanderer.trail, ...view },
        );
      await figure.visit(publish(script));
      await assertSame(figure, script);
      await figure.visit(link);
      await assertSame(figure, link);
      await figure.visit(publish(iframe));
      await assertSame(await figure.framed(), iframe);
    });

/** Runs in the frame: what is left blank, and what would need scrolling to. */
function misfit(root) {
  const figure = root.querySelector('.figure');
  const { scrollWidth, scrollHeight, clientWidth } = document.documentElement;
  return {
    blank: Math.max(0, innerHeight - Math.ceil(figure.getBoundingClientRect().height)),
    below: scrollHeight - innerHeight,
    beside: scrollWidth - clientWidth,
    spilt: figure.scrollHeight - figure.clientHeight,
  };
}
const FITS = { blank: 0, below: 0, beside: 0, spilt: 0 };

async function showIn(framed, mode) {
  await framed.inside(
    (root, at) => root.querySelectorAll('[part~=modes] button')[at].click(),
    MODES.indexOf(mode),
  );
  await framed.nextFrames();
}

/** As a host that allows no scripts would keep it. */
const withoutScript = (snippet) => snippet.replace(/<script.*<\/script>/, '');

test('without its script, the iframe fits its figure in every mode, wide and narrow', async (t) => {
  const figure = await open(t, `${SITE.folder}/?n=12`);
  const { iframe } = await figure.shared();
  await figure.visit(publish(withoutScript(iframe)));
  const framed = await figure.framed();
  for (const viewport of [DESKTOP, PHONE]) {
    await figure.page.setViewport(viewport);
    for (const mode of MODES) {
      await showIn(framed, mode);
      const where = { mode, ...viewport };
      // A narrow figure is not squeezed: what the frame lacks lies below, and scrolls as a whole.
      const lacking = await framed.inside(({ host }) => host.offsetHeight - innerHeight);
      const below = viewport === PHONE ? lacking : 0;
      assert.deepEqual({ where, ...(await framed.inside(misfit)) }, { where, ...FITS, below });
    }
  }
});

const COURSE_PAGES = {
  'a page with the script of the manual': examples('docs/sharing.md', 'html')[0]
    .replace(/<iframe.*<\/iframe>/, '')
    .replace('src="', `$&${SITE.folder}/`),
  'a learning platform': `<script>onmessage = ({ data }) => {
    if (data.subject === 'lti.frameResize') document.querySelector('iframe').style.height = data.height + 'px';
  }</script>`,
};

for (const [name, script] of Object.entries(COURSE_PAGES))
  test(`${name} resizes the frame as the figure changes`, async (t) => {
    const figure = await open(t, `${SITE.folder}/?n=12`);
    const { iframe } = await figure.shared();
    await figure.visit(publish(script + withoutScript(iframe)));
    const framed = await figure.framed();
    const heights = new Set();
    for (const [viewport, mode] of [
      [DESKTOP, 'explore'],
      [DESKTOP, 'steps'],
      [PHONE, 'tree'],
      [PHONE, 'quiz'],
    ]) {
      await figure.page.setViewport(viewport);
      await showIn(framed, mode);
      await framed.frame.waitForFunction(() => {
        const figure = document.querySelector('stone-game');
        return (
          !figure.style.height && Math.ceil(figure.getBoundingClientRect().height) === innerHeight
        );
      });
      assert.deepEqual({ mode, ...(await framed.inside(misfit)) }, { mode, ...FITS });
      heights.add(await framed.frame.evaluate('innerHeight'));
    }
    assert.ok(heights.size > 2, `${[...heights]}`);
  });
