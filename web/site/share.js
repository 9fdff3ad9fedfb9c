// The page's Share dialog: a link, two snippets and two downloads.
import { attributesOf } from '../element/attributes.js';
import { byId, snippetDialog } from './dialog.js';

const PNG_SCALE = 2;

/** @param {Blob} blob @param {string} name */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  const dialog = snippetDialog('share', say);
  function refresh() {
    if (!dialog.isOpen()) return;
    dialog.show(location.href, attributesOf(figure), defaults);
    byId('downloads').hidden = !figure.toSvg();
  }
  byId('open-share').addEventListener('click', () => {
    refresh();
    figure.ready.then(refresh);
  });

  byId('download-svg').addEventListener('click', () =>
    download(new Blob([figure.toSvg() ?? ''], { type: 'image/svg+xml' }), 'stone-game.svg'),
  );
  byId('download-png').addEventListener('click', async () => {
    const png = await toPng(figure.toSvg() ?? '');
    if (png) download(png, 'stone-game.png');
  });
  return refresh;
}
