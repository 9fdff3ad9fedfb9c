// The page's Share dialog: a link, two snippets and two downloads.
import { attributesOf } from '../element/attributes.js';
import { copy } from '../element/clipboard.js';
import { download } from './files.js';
import { figureScripts } from './language.js';
import { snippetsFor } from './snippets.js';

const PNG_SCALE = 2;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {HTMLDialogElement} dialog */
function closeOnClickOutside(dialog) {
  /** The backdrop's events come as the dialog's own. @param {MouseEvent} event */
  function isOutside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  // A drag that selects text may end outside, and the second half of a double click may start there.
  let beganOutside = false;
  dialog.addEventListener('mousedown', (event) => {
    beganOutside = isOutside(event) && event.detail < 2;
  });
  dialog.addEventListener('click', (event) => beganOutside && isOutside(event) && dialog.close());
}

/** @param {string} svg @returns {Promise<Blob | null>} */
async function toPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {HTMLElementTagNameMap['stone-game']} figure @param {Record<string, string>} defaults The page's.
 * @param {import('../../src/text/speaker.js').Speaker} say
 * @returns {() => void} Brings an open dialog up to date with the figure.
 */
export function setUpSharing(figure, defaults, say) {
  const dialog = /** @type {HTMLDialogElement} */ (byId('share'));
  function refresh() {
    if (!dialog.open) return;
    const page = { defaults, scripts: figureScripts(), say };
    const snippets = snippetsFor(location.href, attributesOf(figure), page);
    for (const [part, text] of Object.entries(snippets)) byId(`share-${part}`).textContent = text;
    byId('downloads').hidden = !figure.toSvg();
  }
  byId('open-share').addEventListener('click', () => {
    dialog.showModal();
    refresh();
    figure.ready.then(refresh);
  });
  byId('close-share').addEventListener('click', () => dialog.close());
  closeOnClickOutside(dialog);

  const words = { copied: say('share.copied'), selected: say('share.selected') };
  for (const part of ['link', 'script', 'iframe']) {
    const [shown, button] = [byId(`share-${part}`), byId(`copy-${part}`)];
    button.addEventListener('click', () => copy(shown.textContent ?? '', shown, button, words));
  }

  byId('download-svg').addEventListener('click', () =>
    download(new Blob([figure.toSvg() ?? ''], { type: 'image/svg+xml' }), 'stone-game.svg'),
  );
  byId('download-png').addEventListener('click', async () => {
    const png = await toPng(figure.toSvg() ?? '');
    if (png) download(png, 'stone-game.png');
  });
  return refresh;
}
