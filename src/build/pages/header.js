// The header of every page but embed.html.
import { addressOf, EXERCISE_STEPS } from '../../../web/site/course.js';
import { markup } from './markup.js';

/** @import { Speaker } from '../../text/speaker.js' */

/** Each link's key in web/site/words.js, and its address. */
const LINKS = {
  explore: 'index.html',
  learn: 'learn.html',
  practice: addressOf(EXERCISE_STEPS[0], 'en'),
  teach: 'teach.html',
};

/** The page's script adds the language menu. @param {Speaker} say @param {string} present The page to mark. */
export const header = (say, present) => markup`<header>
      <a class="brand" href="index.html" lang="en">Stone Game IV</a>
      <nav>${Object.entries(LINKS).map(
        ([name, address]) => markup`
        <a href="${address}"${address.startsWith(present) ? markup` aria-current="page"` : ''} data-say="site.${name}">${say(`site.${name}`)}</a>`,
      )}
      </nav>
    </header>`;
