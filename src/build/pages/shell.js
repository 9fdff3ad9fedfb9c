// What surrounds learn.html and every lesson.
import { header } from './header.js';
import { markup } from './markup.js';

/**
 * @param {import('../../text/speaker.js').Speaker} say
 * @param {{ kind: 'learn' | 'lesson', title: string, description: string }} page
 * @param {import('./markup.js').Markup} main
 */
export const shell = (say, { kind, title, description }, main) =>
  markup`<!doctype html>
<html lang="${say.lang}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta property="og:type" content="website">
    <meta property="og:title" content="${title}">
    <meta name="description" property="og:description" content="${description}">
    <title>${title} – Stone Game IV</title>
    <link rel="icon" href="icon.svg">
    <link rel="stylesheet" href="site.css">
    <link rel="stylesheet" href="course.css">
    <link rel="stylesheet" href="${kind}.css">
    <!-- In this order, so that the figures have their language before they first draw. -->
    <script src="${kind}.js" defer></script>
    <script src="stone-game.js" defer></script>
  </head>
  <body>
    ${header(say, 'learn.html')}
    <main>${main}</main>
  </body>
</html>
`.text;
