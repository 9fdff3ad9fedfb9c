// The link and the two snippets that reproduce a figure elsewhere.
import { escapeMarkup } from '../../src/figure/drawing/markup.js';
import { queryOf } from './query.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
// Any mode works at this height and any width. The figure fills it, unless the host resizes it.
const IFRAME_HEIGHT = 640;

/** Letters of any script stay as they are, for the author to read. @param {string} text */
const escapeReadably = (text) => text.replace(/[^\p{L}\p{M}]+/gu, escapeMarkup);

/** Likewise in an address. @param {string} query */
const withLetters = (query) =>
  query.replace(/(%[89A-F][\dA-F])+/g, (bytes) =>
    decodeURIComponent(bytes).replace(/[^\p{L}\p{M}]+/gu, encodeURIComponent),
  );

/**
 * @param {string} pageUrl The address of a page of the site.
 * @param {Record<string, string>} attributes All of the figure's, the page's defaults too.
 * @param {object} page
 * @param {Record<string, string>} page.defaults Those that a link to the page need not carry.
 * @param {string[]} page.scripts The figure's, and its language's.
 * @param {import('../../src/text/speaker.js').Speaker} page.say
 */
export function snippetsFor(pageUrl, attributes, { defaults, scripts, say }) {
  const page = new URL(pageUrl);
  const isPublic = /^https?:$/.test(page.protocol) && !LOOPBACK.test(page.hostname);
  page.username = page.password = '';
  /** @param {string} path */
  const locate = (path) => (isPublic ? new URL(path, page).href : path);
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeReadably(value)}"`,
  );
  const tags = scripts.map((path) => `<script src="${escapeMarkup(locate(path))}"></script>\n`);
  const framed = (locate('embed.html') + withLetters(queryOf(attributes))).replaceAll('&', '&amp;');
  const [script, addOn] = scripts;
  const notes = [
    say('share.filesToCopy', { script }),
    addOn && say('share.addOnToCopy', { addOn }),
  ];
  return {
    link: page.href.replace(/[?#].*/s, '') + queryOf(attributes, defaults),
    script: `${tags.join('')}<stone-game${written.join('')}>${say('share.fallback')}</stone-game>`,
    iframe: `<iframe src="${framed}" title="${say('share.frameTitle')}" width="100%" height="${IFRAME_HEIGHT}" frameborder="0"></iframe>`,
    note: isPublic ? '' : notes.join(' ').trim(),
  };
}
