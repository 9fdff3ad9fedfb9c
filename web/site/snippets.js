// The link and the two snippets that reproduce a figure, or an exercise, elsewhere.
import { escapeMarkup } from '../../src/figure/drawing/markup.js';
import { queryOf } from './query.js';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;
// For a host that removes scripts. Elsewhere fit-frames.js gives the frame the height that it needs.
const IFRAME_HEIGHT = 640;
const PRACTICE_HEIGHT = 900;

/** Letters of any script stay as they are, for the author to read. @param {string} text */
const escapeReadably = (text) => text.replace(/[^\p{L}\p{M}]+/gu, escapeMarkup);

/** Likewise in an address. @param {string} query */
const withLetters = (query) =>
  query.replace(/(%[89A-F][\dA-F])+/g, (bytes) =>
    decodeURIComponent(bytes).replace(/[^\p{L}\p{M}]+/gu, encodeURIComponent),
  );

/** Whether other people can open it. @param {string} pageUrl */
export function isPublic(pageUrl) {
  const { protocol, hostname } = new URL(pageUrl);
  return /^https?:$/.test(protocol) && !LOOPBACK.test(hostname);
}

/** A file's whole address, with no password in it. @param {string} pageUrl @param {string} path */
const addressOf = (pageUrl, path) =>
  Object.assign(new URL(path, pageUrl), { username: '', password: '', search: '' }).href;

/** A file as a snippet names it. @param {string} pageUrl @param {string} path */
const locatedFrom = (pageUrl, path) => (isPublic(pageUrl) ? addressOf(pageUrl, path) : path);

/** @param {string} address @param {Record<string, string>} parameters @param {string} title @param {number} height */
function iframeOf(address, parameters, title, height) {
  const src = (address + withLetters(queryOf(parameters))).replaceAll('&', '&amp;');
  return `<iframe src="${src}" title="${title}" width="100%" height="${height}" frameborder="0"></iframe>`;
}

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
  const locate = (/** @type {string} */ path) => locatedFrom(pageUrl, path);
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeReadably(value)}"`,
  );
  /** @param {string} path */
  const scriptTag = (path) => `<script src="${escapeMarkup(locate(path))}"></script>\n`;
  const [script, addOn] = scripts;
  const notes = [
    say('share.filesToCopy', { script }),
    addOn && say('share.addOnToCopy', { addOn }),
  ];
  return {
    link: addressOf(pageUrl, '') + queryOf(attributes, defaults),
    script: `${scripts.map(scriptTag).join('')}<stone-game${written.join('')}>${say('share.fallback')}</stone-game>`,
    iframe:
      scriptTag('fit-frames.js') +
      iframeOf(locate('embed.html'), attributes, say('share.frameTitle'), IFRAME_HEIGHT),
    note: isPublic(pageUrl) ? '' : notes.join(' ').trim(),
  };
}

/**
 * @param {string} pageUrl The address of a page of the site.
 * @param {Record<string, string>} parameters Those that open the exercise.
 * @param {import('../../src/text/speaker.js').Speaker} say
 */
export const practiceSnippets = (pageUrl, parameters, say) => ({
  link: addressOf(pageUrl, 'practice.html') + queryOf(parameters),
  iframe: iframeOf(
    locatedFrom(pageUrl, 'practice.html'),
    parameters,
    say('share.practiceTitle'),
    PRACTICE_HEIGHT,
  ),
  note: isPublic(pageUrl) ? '' : say('share.siteToCopy'),
});
