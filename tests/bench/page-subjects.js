// The two kinds of page that are compared: our figures, and the peer's chess viewers.
// The peer is under the GPL. It is only run beside the figure, and is no part of what we ship.
import { readFileSync } from 'node:fs';

const FIGURES = [
  'n="29"',
  'n="20" mode="play"',
  'n="7" mode="tree"',
  'n="12" mode="steps"',
  'mode="quiz" positions="7 8 25"',
];
const GAME = `1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O
  9. h3 Na5 10. Bc2 c5 11. d4 Qc7 12. Nbd2 Nc6`;

const repeated = (count, item) => Array.from({ length: count }, (_, at) => item(at)).join('');
const documentOf = (head, body) =>
  `<!doctype html><html lang="en"><title>Benchmark</title>
  <meta name="viewport" content="width=device-width">${head}<main>${body}</main>`;

// In each subject, `countDrawn` and `shown` run in the page, and `keyTarget` takes the arrow keys.
export const figures = {
  name: 'figures',
  html: (count) =>
    documentOf(
      '<script src="/stone-game.js" defer></script>',
      repeated(count, (at) => `<stone-game ${FIGURES[at % FIGURES.length]}></stone-game>`),
    ),
  countDrawn: async () => {
    const all = [...document.querySelectorAll('stone-game')];
    await Promise.all(all.map((figure) => figure.ready));
    return all.filter(
      ({ shadowRoot }) =>
        shadowRoot?.querySelector('[role=status]') &&
        !shadowRoot.querySelector('[role=alert]')?.textContent.trim(),
    ).length;
  },
  keyTarget: 'stone-game >>> [part~=grid]',
  shown: () => document.querySelector('stone-game').toSvg(),
};

// Its pieces do not slide, so that a key costs it one redraw, as it does the figure.
export const viewers = {
  name: 'viewers',
  html: (count) =>
    documentOf(
      `<link rel="stylesheet" href="/peer.css">
      <script type="module">
        import view from '/peer.js';
        for (const node of document.querySelectorAll('main > div'))
          view(node, { pgn: node.textContent, chessground: { animation: { enabled: false } } });
      </script>`,
      repeated(count, () => `<div>${GAME}</div>`),
    ),
  countDrawn: () =>
    [...document.querySelectorAll('cg-board')].filter((board) => board.querySelector('piece'))
      .length,
  keyTarget: '.lpv',
  shown: () => document.querySelector('cg-board').innerHTML,
};

const peerFile = (name) =>
  readFileSync(new URL(name, import.meta.resolve('@lichess-org/pgn-viewer')));

/** The peer's own script and style sheet, by the paths that its pages ask for. */
export const PEER_FILES = {
  '/peer.js': peerFile('lichess-pgn-viewer.min.js'),
  '/peer.css': peerFile('lichess-pgn-viewer.css'),
};
