// The link and the two snippets that reproduce a figure elsewhere.
import { escapeMarkup } from '../../src/figure/drawing/markup.js';
import { queryOf } from './query.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
// For a host that removes scripts. Elsewhere fit-frames.js gives the frame the height that it needs.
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
 * @param {Record<string, string>} attributes All of the figure's, the page's defaults too. What the
 *   reader has put aside in other modes is hers, and is left out.
 * @param {object} page
 * @param {Record<string, string>} page.defaults Those that a link to the page need not carry.
 * @param {string[]} page.scripts The figure's, and its language's.
 * @param {import('../../src/text/speaker.js').Speaker} page.say
 */
export function snippetsFor(pageUrl, { aside: _, ...attributes }, { defaults, scripts, say }) {
  const page = new URL(pageUrl);
  const isPublic = /^https?:$/.test(page.protocol) && !LOOPBACK.test(page.hostname);
  page.username = page.password = '';
  /** @param {string} path */
  const locate = (path) => (isPublic ? new URL(path, page).href : path);
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeReadably(value)}"`,
  );
  /** @param {string} path */
  const scriptTag = (path) => `<script src="${escapeMarkup(locate(path))}"></script>\n`;
  const framed = (locate('embed.html') + withLetters(queryOf(attributes))).replaceAll('&', '&amp;');
  const [script, addOn] = scripts;
  const notes = [
    say('share.filesToCopy', { script }),
    addOn && say('share.addOnToCopy', { addOn }),
  ];
  return {
    link: page.href.replace(/[?#].*/s, '') + queryOf(attributes, defaults),
    script: `${scripts.map(scriptTag).join('')}<stone-game${written.join('')}>${say('share.fallback')}</stone-game>`,
    iframe: `${scriptTag('fit-frames.js')}<iframe src="${framed}" title="${say('share.frameTitle')}" width="100%" height="${IFRAME_HEIGHT}" frameborder="0"></iframe>`,
    note: isPublic ? '' : notes.join(' ').trim(),
  };
}
