// Finds hand-in links in text, however a form, a platform or a mail program has wrapped them.

/** Two links may have only a comma between them. */
const ADDRESS = /(?:https?|file):\/\/(?:(?![,;](?:https?|file):\/\/)[^\s"<>，。；！）」”])+/gi;
/** A link's visible text may be cut short, so only its target counts. */
const ANCHOR = /<a\s[^<>]*?href=["']([^"']*\?[^"']*)["'][^<>]*>.*?<\/a>/gis;
const AMPERSAND = /&(?:amp;|#0*38;|#x26;)+/gi;
const SPACE = /&(?:nbsp|quot|lt|gt);/gi;
const PUNCTUATION = `.,;:!?)]}'’…`;
const LIST_OF_ANSWERS = /[?&]answers=[\dLW+,;]*$/i;

/** Without what followed it in a sentence, or in a row of cells. The figure writes no bare comma
 * or semicolon in a link, though a person may, between answers. @param {string} address */
function trimmed(address) {
  let end = address.length;
  while (PUNCTUATION.includes(address[end - 1])) end--;
  const text = address.slice(0, end);
  const last = text.lastIndexOf('=') + 1;
  return LIST_OF_ANSWERS.test(text)
    ? text
    : text.slice(0, last) + text.slice(last).split(/[,;]/)[0];
}

/** Outlook's Safe Links and google.com/url hold the real address in a parameter.
 * @param {string} address @returns {URL[]} */
function unwrapped(address) {
  let url;
  try {
    url = new URL(address);
  } catch {
    return [];
  }
  const given = url.searchParams;
  return given.has('positions') || given.has('answers')
    ? [url]
    : [...given.values()].flatMap(linksIn);
}

/** Each link once. Other addresses, such as those in a signature, are left out.
 * @param {string} text @returns {URL[]} */
export function linksIn(text) {
  const plain = text.replace(ANCHOR, ' $1 ').replace(AMPERSAND, '&').replace(SPACE, ' ');
  const links = (plain.match(ADDRESS) ?? []).map(trimmed).flatMap(unwrapped);
  return [...new Map(links.map((link) => [`${link.searchParams}`, link])).values()];
}
