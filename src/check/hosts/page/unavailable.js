// Why a language cannot run in this page.

const words = {
  fromFile:
    'A browser will not load it into a page that was opened as a file. Serve the site’s folder over HTTP.',
  absent:
    'This copy of the site has no folder called {folder}. The npm package leaves it out for its size; “make site” builds it.',
  offline: 'It could not be downloaded. See that you are online, and try again.',
  cutOff: 'The download was cut off. Try again.',
  busy: 'The site is too busy to send it, or has a fault of its own. Wait a moment, and try again.',
  denied: 'The site refused to send it.',
  refused: 'This browser could not start it.',
};

export const UNAVAILABLE_WORDS = { unavailable: words };

/** @typedef {keyof typeof words} Reason */

export class Unavailable extends Error {
  /** @param {Reason} reason The name of the words that say why. @param {string} [detail] */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }

  get isWorthRetrying() {
    return this.reason !== 'fromFile' && this.reason !== 'absent';
  }
}

/** What is wrong with a host's response, if anything. @param {Response} response */
export function problemWith({ ok, status, url, headers }) {
  // Some hosts answer every unknown address with their front page.
  if (ok && !headers.get('content-type')?.includes('html')) return;
  const isBusy = status === 408 || status === 429 || status >= 500;
  const reason = ok || status === 404 || status === 410 ? 'absent' : isBusy ? 'busy' : 'denied';
  return new Unavailable(reason, `HTTP ${status}: ${url}`);
}

/** What a worker tells the page when it cannot start. @param {unknown} error */
export function refusalOf(error) {
  // Emscripten throws objects that are not errors, and some have no message.
  const { reason = 'refused', message, name } = Object(error);
  return { reason, detail: typeof error === 'string' ? error : message || name };
}
