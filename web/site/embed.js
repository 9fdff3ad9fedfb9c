// embed.html: one figure, set by the address, that tells the page around it what happens in it.
import { EVENTS } from '../../src/figure/events.js';
import { followAddress } from './address.js';
import { languageInUrl, loadLanguage } from './language.js';

// In a frame much lower than the figure would like, it keeps its height and the frame scrolls.
const LEAST_SHARE = 0.6;
// A narrow figure is never squeezed, which would leave it with small boxes that scroll.
const narrow = matchMedia('(max-width: 40rem)');

const figure = /** @type {HTMLElementTagNameMap['stone-game']} */ (
  document.querySelector('stone-game')
);
let reported = 0;

/** Fills the frame as it is, and tells the host what height would suit the figure better. */
function fit() {
  figure.style.height = figure.style.minHeight = '';
  const height = Math.ceil(figure.getBoundingClientRect().height);
  if (innerHeight >= LEAST_SHARE * height && innerHeight !== height)
    figure.style[narrow.matches ? 'minHeight' : 'height'] = '100vh';
  if (height === reported) return;
  reported = height;
  parent.postMessage({ type: 'stone-game-height', height }, '*');
  // Canvas resizes the frame on this one, as an object or as JSON text, and so do some other platforms.
  const resize = { subject: 'lti.frameResize', height };
  parent.postMessage(JSON.stringify(resize), '*');
  parent.postMessage(resize, '*');
}

async function onView() {
  await customElements.whenDefined('stone-game');
  for (const settled of [figure.updateComplete, figure.ready]) {
    await settled;
    fit();
    document.title = figure.caption;
  }
}

followAddress(figure, { defaults: {}, step: 'replaceState', onView });
document.documentElement.lang = languageInUrl();
loadLanguage(languageInUrl(), 'lang').then(onView);
addEventListener('resize', onView);
// A narrow figure also grows with what no attribute records, such as a page of moves.
new ResizeObserver(() => requestAnimationFrame(onView)).observe(figure);
for (const type of EVENTS.map((name) => /** @type {const} */ (`stone-game-${name}`)))
  figure.addEventListener(type, ({ detail }) => parent.postMessage({ type, detail }, '*'));
