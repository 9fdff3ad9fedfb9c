// An address is shared with whoever passes the link on.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../src/build/paths.js';
import { attributesIn } from '../../web/site/query.js';

test("other sites' parameters are ignored, even under names like ours", () => {
  const strangers = `utm_source=x fbclid=1 from=singlemessage from=timeline from=10A1193010 slide=3
    site=blog size=large sid=8f3a form=QBLH mod=hp_lead model=x node=12 code=4f9a long=2.35 wide=1`;
  for (const parameter of strangers.split(/\s+/))
    assert.deepEqual(attributesIn(`?n=7&${parameter}`), { n: '7' }, parameter);
});

test('our own are kept, for the figure to use or to say what is wrong with them', () => {
  const ours = `from=200 from=1e3 from=-5 n=abc mode=paly side=3 code=java mode=steps&code=jvaa
    mod=play mdoe=Play lan=zh sied=bob stpe=3 form=20 player=Ann move=1,3 postion=7 colour=red stones=7`;
  for (const query of ours.split(/\s+/))
    assert.deepEqual(attributesIn(query), Object.fromEntries(new URLSearchParams(query)));
});

test('every page has a title and a description for a chat to show', () => {
  for (const name of readdirSync(fromRoot('web')).filter((name) => name.endsWith('.html')))
    for (const property of ['title', 'description'])
      assert.match(
        readFileSync(fromRoot(`web/${name}`), 'utf8'),
        new RegExp(`<meta [^>]*property="og:${property}" content="[^"]+"`),
        name,
      );
});
