// Prints how long the Teach page takes to mark 1,000 links, from the paste to the painted table.
import { fromRoot } from '../../src/build/paths.js';
import { launch } from '../support/browser.js';
import { serve } from '../support/server.js';

const LINKS = 1000;
const PILES = '10-29';
const [server, browser] = await Promise.all([serve(fromRoot('dist/site')), launch()]);
const page = await browser.newPage();
await page.goto(`${server.url}/teach.html?piles=${PILES}`);
await page.waitForSelector('#pasted');

const links = Array.from({ length: LINKS }, (_, learner) => {
  const answers = Array.from({ length: 20 }, (_, at) => ['L', 1, 4, 9][(learner >> (at % 9)) % 4]);
  const query = new URLSearchParams({ positions: PILES, answers: answers.join(' '), learner });
  return `${server.url}/embed.html?${query}`;
});
const milliseconds = await page.evaluate(async (links) => {
  const start = performance.now();
  const field = Object.assign(document.getElementById('pasted'), { value: links.join('\n') });
  field.dispatchEvent(new Event('input'));
  while (document.querySelectorAll('#marks tbody tr').length < links.length)
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}, links);

console.log('\n| Marking | Seconds |\n|---|---|');
console.log(`| 1,000 links of 20 answers each | ${(milliseconds / 1000).toFixed(2)} |`);
await browser.close();
server.close();
