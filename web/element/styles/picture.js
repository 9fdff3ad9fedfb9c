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

  /* The legend */
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    color: var(--muted);
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.25em;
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
  .legend p,
  .scale {
    width: 100%;
  }
  .scale {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
`;
