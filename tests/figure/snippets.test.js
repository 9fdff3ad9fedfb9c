import assert from 'node:assert/strict';
import { test } from 'node:test';
import { speakerFor } from '../../src/text/speaker.js';
import { share } from '../../web/site/page-words.js';
import { snippetsFor as snippetsOn } from '../../web/site/snippets.js';

const snippetsFor = (url, attributes, defaults = {}) =>
  snippetsOn(url, attributes, { defaults, scripts: ['stone-game.js'], say: speakerFor({ share }) });

test("snippets carry the page's own defaults, which its link need not", () => {
  const { link, script, iframe } = snippetsFor(
    'https://example.org/',
    { n: '7', limit: '99' },
    { limit: '99' },
  );
  assert.equal(link, 'https://example.org/?n=7');
  assert.match(script + iframe, /limit="99".*limit=99/s);
});

test('on a public host, everything points at that host and folder', () => {
  const { link, script, iframe, note } = snippetsFor(
    'https://me:secret@example.org/game/?n=1#top',
    { n: '7', mode: 'play' },
  );
  assert.equal(link, 'https://example.org/game/?n=7&mode=play');
  assert.match(
    script,
    /^<script src="https:\/\/example.org\/game\/stone-game.js"><\/script>\n<stone-game n="7" mode="play">/,
  );
  assert.match(
    iframe,
    /^<script src="https:\/\/example.org\/game\/fit-frames.js"><\/script>\n<iframe src="https:\/\/example.org\/game\/embed.html\?n=7&amp;mode=play" title=/,
  );
  assert.equal(note, '');
  assert.doesNotMatch(script + iframe, /style=/); // MDX would refuse it.
});

test('on loopback or from disk, paths are relative and the files to copy are named', () => {
  for (const page of [
    'http://127.0.0.1:8000/',
    'http://localhost/a/',
    'http://[::1]/',
    'file:///site/index.html',
  ]) {
    const { script, iframe, note } = snippetsFor(page, {});
    assert.match(script, /src="stone-game.js"/);
    assert.match(iframe, /src="embed.html"/);
    assert.match(note, /stone-game.js.*embed.html, embed.js, embed.css and fit-frames.js/);
  }
});

test('what a user typed stays text', () => {
  const typed = '"><script>alert(1)</script>{x}&\u202e';
  const { link, script, iframe } = snippetsFor('https://example.org/', { n: typed });
  assert.equal(new URL(link).searchParams.get('n'), typed);
  assert.doesNotMatch(script + iframe, /<script>|\{|\u202e/);
});

test('names in any script can be read in both snippets, and are the same names', () => {
  const players = '小红，Íñigo 민수';
  const { script, iframe } = snippetsFor('https://example.org/', { players });
  for (const snippet of [script, iframe]) assert.match(snippet, /小红.+Íñigo.민수/);
  assert.equal(new URL(/<iframe src="(.*?)"/.exec(iframe)[1]).searchParams.get('players'), players);
});

test("the note says to keep a language's add-on in its folder", () => {
  const page = {
    defaults: {},
    scripts: ['stone-game.js', 'lang/zh.js'],
    say: speakerFor({ share }),
  };
  const { note } = snippetsOn('http://localhost/', {}, page);
  assert.match(note, /Copy stone-game.js from .* lang\/zh.js too, and keep it in its folder/);
});

test('games that the reader has put aside are not shared', () => {
  const shared = snippetsFor('https://example.org/', { n: '7', aside: 'mode=play&played=1' });
  assert.doesNotMatch(Object.values(shared).join(), /aside/);
});
