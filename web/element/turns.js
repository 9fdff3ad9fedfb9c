// The page's figures start one after another, so that many of them make no long task.
import { nextTurn } from '../../src/lib/slices.js';

// Longer, and the page answers the reader late. Shorter, and it spends more on frames between.
const TURN_MS = 30;

/** @type {{ urgent: (() => void)[], ordinary: (() => void)[] }} */
const waiting = { urgent: [], ordinary: [] };
let isServing = false;

async function serve() {
  isServing = true;
  let end = 0;
  while (waiting.urgent.length || waiting.ordinary.length) {
    if (performance.now() >= end) {
      await nextTurn();
      end = performance.now() + TURN_MS;
    }
    // The wait lets the one who was called do its work, before the clock is read again.
    await (waiting.urgent.shift() ?? waiting.ordinary.shift())?.();
  }
  isServing = false;
}

/** Resolves when it is the caller's turn. @param {keyof waiting} line @returns {Promise<void>} */
export const turnIn = (line) =>
  new Promise((resolve) => {
    waiting[line].push(resolve);
    if (!isServing) serve();
  });
