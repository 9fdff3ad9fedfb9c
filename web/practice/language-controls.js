// The choice of programming language, and what the page says of the one chosen.
import { WATCHED_LANGUAGE } from './attempts.js';
import { byId, element, fill } from './dom.js';
import { LANGUAGES } from './languages.js';

/** @import { Speaker } from '../../src/text/speaker.js' */
/** @import { Place } from './address.js' */

/** @param {(language: string) => void} choose */
export function offerLanguages(choose) {
  const labels = Object.entries(LANGUAGES).map(([value, { name }]) => {
    const radio = element('input', { type: 'radio', name: 'language', value, autocomplete: 'off' });
    radio.onchange = () => choose(value);
    return element('label', {}, radio, name);
  });
  fill(byId('languages'), ...labels);
}

/** @param {Speaker} say @param {Place} place */
export function showLanguage(say, { task, language }) {
  const { name, download } = LANGUAGES[language];
  const megabytes = download?.megabytes ?? 0;
  const isWatched = language === WATCHED_LANGUAGE;
  for (const radio of byId('languages').querySelectorAll('input'))
    radio.checked = radio.value === language;
  byId('watch').disabled = !isWatched;
  fill(
    byId('about'),
    megabytes > 0 && `${say('practice.download', { language: name, megabytes })} `,
    !isWatched && say('practice.watchPython'),
  );
  const flags = Object.entries(task.address).map(([flag, text]) =>
    flag === 'misere' ? '--misere' : `--${flag} ${text.includes(' ') ? `"${text}"` : text}`,
  );
  byId('command').textContent = `stone-game check Solution.java ${flags.join(' ')}`;
}
