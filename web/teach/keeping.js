// What outlasts the page. The address holds this tab's work, and storage the last that she changed.
import { lasting } from '../site/storage.js';
import { FIRST_FORM, formIn, queryOf } from './work.js';

/** @import { Handed } from './state.js' */
/** @import { Form } from './work.js' */

// Many hosts refuse a longer address.
const LONGEST_QUERY = 4000;

/** @param {Form} form */
function putInAddress(form) {
  const url = new URL(location.href);
  const query = queryOf(form);
  for (const name of Object.keys(form)) url.searchParams.delete(name);
  if (query.length <= LONGEST_QUERY)
    url.search = [query, url.searchParams].filter(String).join('&');
  try {
    history.replaceState(null, '', url);
  } catch {
    // A sandbox may forbid it, and the page works without.
  }
}

/** The address then holds it too, so that another tab's changes do not become this one's. */
export function recallForm() {
  const form = formIn(location.search) ?? formIn(lasting.get('teach-work') ?? '') ?? FIRST_FORM;
  putInAddress(form);
  return form;
}

/** @param {Form} form */
export function keepForm(form) {
  lasting.set('teach-work', queryOf(form));
  putInAddress(form);
}

/** Every tab has the same hand-ins. @returns {Handed} */
export const recallHanded = () => ({
  pasted: '',
  files: [],
  ...JSON.parse(lasting.get('teach-hand-ins') ?? '{}'),
});

/** Returns whether they were saved. @param {Handed} handed */
export const keepHanded = (handed) => !lasting.set('teach-hand-ins', JSON.stringify(handed));
