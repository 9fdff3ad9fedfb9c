// index.html: the figure at its fullest, with its view in the address and in the page's title.
import { followAddress } from './address.js';
import { languageInUrl, loadLanguage, pageSpeaker } from './language.js';
import { page, share } from './page-words.js';
import { setUpSharing } from './share.js';

const figure = /** @type {HTMLElementTagNameMap['stone-game']} */ (
  document.querySelector('stone-game')
);
const defaults = { controls: 'full', limit: '100000' };
const siteName = document.title;
let refreshSharing = () => {};

async function onView() {
  document.documentElement.dataset.theme =
    figure.getAttribute('theme')?.trim().toLowerCase() ?? 'auto';
  await customElements.whenDefined('stone-game');
  // Long work has a title of its own until it ends.
  for (const settled of [figure.updateComplete, figure.ready]) {
    await settled;
    document.title = `${figure.caption} – ${siteName}`;
    refreshSharing();
  }
}

followAddress(figure, { defaults, step: 'pushState', onView });
loadLanguage(languageInUrl(), 'lang').then(onView);
pageSpeaker({ page, share }).then((say) => {
  refreshSharing = setUpSharing(figure, defaults, say);
});
