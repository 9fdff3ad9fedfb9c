// The picture, and the legend and tools under it.
import { css } from './css.js';

export const picture = css`
  .easel {
    position: relative;
    flex: 0 1 auto;
    min-height: 3em;
    display: flex;
    flex-direction: column;
  }
  /* It has a height of its own: see surfaces/own-height.js. */
  .picture {
    flex: auto;
    height: var(--took, var(--room));
    min-height: 0;
    max-height: var(--stone-game-height, none);
    contain: strict;
    overflow: auto;
    scrollbar-width: thin;
    border-radius: 0.5em;
    -webkit-tap-highlight-color: #0000;
  }
  .picture svg,
  .strip svg {
    display: block;
    pointer-events: none;
    -webkit-user-select: none;
    user-select: none;
    forced-color-adjust: none;
  }
  .strip {
    --room: 0;
    flex: none;
    height: 3.4em;
    overflow: hidden;
  }

  /* A grid scrolls only in focus, so that it does not catch a reader who is scrolling the page. */
  .grid {
    /* Its margin for rings hangs outside, so that its cells line up with the text. */
    margin-inline: -8px;
    overflow: hidden;
    scrollbar-gutter: stable;
  }
  .grid:focus {
    overflow: auto;
  }
  .grid > div {
    min-width: 100%;
    min-height: 100%;
    overflow: clip;
  }
  .grid canvas {
    position: sticky;
    top: 0;
    left: 0;
    display: block;
    cursor: pointer;
  }
  .easel:has(> .grid:focus) ~ .footer .scroll {
    visibility: hidden;
  }

  .footer {
    flex: none;
    justify-content: space-between;
    gap: 0 1em;
    font-size: var(--small);
  }

  /* A pile in a sentence or a list, in the colour and shape that it has in a grid. */
  .cell {
    display: inline-block;
    min-width: 1.45em;
    padding: 0 0.4em;
    border: 1px solid #0000;
    border-radius: 0.3em;
    color: var(--text);
    font-weight: 600;
    line-height: 1.3;
    text-align: center;
  }
  .cell.winning {
    background: var(--winning);
  }
  .cell.losing {
    border-radius: 1em;
    background: var(--losing);
    color: var(--background);
  }
  .cell.unknown {
    border-color: var(--line);
  }

  /* The legend */
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1em;
    color: var(--muted);
  }
  .legend p {
    text-wrap: pretty;
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  .legend .away {
    visibility: hidden;
  }
  .legend i {
    flex: none;
    width: 1.44em;
    height: 1.28em;
    font-style: normal;
    forced-color-adjust: none;
  }
  .legend svg {
    display: block;
    overflow: visible;
  }
  .scale {
    width: 100%;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5em;
  }
`;
