// Finds what the host's Content-Security-Policy withholds from a run. The browser tells the run
// nothing, so that it would look like code that never answers, or like a lost connection.
import { RELAY } from './relay.js';

/** A browser reports a violation a moment after it has refused the request. */
const MS_TO_REPORT = 100;

export class Blocked extends Error {
  /** @param {string[]} needs Each is a directive, and the source that it must allow. */
  constructor(needs) {
    super(needs.join('\n'));
  }
}

/** The directives that have refused a file of the site. @type {Set<string>} */
const refusing = new Set();
addEventListener('securitypolicyviolation', ({ disposition, blockedURI, effectiveDirective }) => {
  if (disposition === 'enforce' && blockedURI.startsWith(location.origin))
    refusing.add(effectiveDirective);
});

function allowsEval() {
  try {
    return Function('return true')();
  } catch {
    return false;
  }
}

/** The relay sets `onmessage`, which the page itself does not use. */
function allowsRelay() {
  const script = Object.assign(document.createElement('script'), { text: RELAY });
  document.head.appendChild(script).remove();
  const ran = Boolean(window.onmessage);
  window.onmessage = null;
  return ran;
}

/** @returns {Promise<boolean>} */
function allowsBlobWorker() {
  const address = URL.createObjectURL(new Blob(['postMessage(0)'], { type: 'text/javascript' }));
  return new Promise((resolve) => {
    const worker = new Worker(address);
    worker.onmessage = worker.onerror = (/** @type {Event} */ { type }) => {
      worker.terminate();
      resolve(type === 'message');
    };
  })
    .catch(() => false)
    .finally(() => URL.revokeObjectURL(address));
}

async function needsOfFrame() {
  return [
    allowsRelay() ? [] : `script-src '${RELAY_HASH}'`,
    (await allowsBlobWorker()) ? [] : 'worker-src blob:',
  ].flat();
}

/** @type {Promise<string[]> | undefined} */
let ofFrame;

/** A frame made by the page has the page's policy, so the page can try each thing for it.
 * @param {boolean} needsEval */
export async function policyAgainstSandbox(needsEval) {
  ofFrame ??= needsOfFrame();
  const ofEval = needsEval && !allowsEval() ? ["script-src 'unsafe-eval'"] : [];
  const needs = [...ofEval, ...(await ofFrame)];
  return needs.length ? new Blocked(needs) : undefined;
}

/** To be asked once a worker of the site, or its download, has failed. */
export async function policyAgainstDownloads() {
  await fetch('icon.svg').catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, MS_TO_REPORT));
  const needs = ['worker-src', 'connect-src'].filter((directive) => refusing.has(directive));
  return needs.length ? new Blocked(needs.map((directive) => `${directive} 'self'`)) : undefined;
}
