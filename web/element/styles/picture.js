// The picture, and the legend and tools under it.
import { css } from './css.js';

export const picture = css`
  .easel {
    position: relative;
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
  }
  .picture {
    flex: 1;
    min-height: 0;
    max-height: var(--stone-game-height, none);
    overflow: auto;
    scrollbar-width: thin;
    border-radius: 0.4em;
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
  .scroll {
    position: absolute;
    right: 0;
    bottom: -0.5em;
    font-size: 0.8em;
  }
  .grid:focus + .scroll {
    display: none;
  }

  /* Where a picture has a height of its own: see surfaces/own-height.js. */
  [data-controls="none"] .stage:last-child .easel:has(> .grid) {
    --room: 17em;
    flex: auto;
  }
  [data-controls="none"] .stage:last-child .grid {
    flex: auto;
    height: var(--took, var(--room));
  }
  @container (max-width: 43em) {
    .easel {
      flex: auto;
      min-height: 3em;
    }
    .easel > .picture {
      flex: auto;
      height: var(--took, var(--room));
      contain: strict;
    }
    .strip {
      --room: 0;
    }
  }

  .footer {
    position: relative;
    flex: none;
    justify-content: space-between;
    gap: 0.3em 1em;
  }

  /* The legend */
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    font-size: 0.82em;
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
  @container (max-width: 43em) {
    .legend {
      gap: 0 0.5em;
      font-size: 0.75em;
    }
  }

  /* The tools. A refusal opens above their whole row, where it has room. */
  .tools {
    position: relative;
    font-size: 0.92em;
  }
  .tools .anchor {
    position: static;
  }
  .tools .floating {
    top: auto;
    bottom: 110%;
  }
  @container (max-width: 43em) {
    /* They change the picture's height, and so stand above it. */
    .footer:has(> .tools) {
      display: contents;
    }
    .tools {
      order: -1;
      justify-content: space-between;
      gap: 0.25em;
      font-size: min(0.92em, 3.7cqi);
    }
    .tools input {
      width: 3.4em;
    }
    .tools select {
      padding-inline: 0;
    }
    .tools .field {
      gap: 0.2em;
    }
  }
`;
