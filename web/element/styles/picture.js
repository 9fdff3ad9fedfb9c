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
    min-height: 1.45em;
    gap: 0 1em;
    font-size: 0.87em;
    color: var(--muted);
  }
  .legend i {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-right: 0.4em;
    vertical-align: -0.15em;
    border: 1px solid var(--line);
    border-radius: 0.2em;
    forced-color-adjust: none;
  }
  .legend .winning {
    background: var(--winning);
  }
  .legend .losing {
    border: 0;
    border-radius: 1em;
    background: var(--losing);
  }
  .legend .marked,
  .legend .saved {
    border: 1px dashed var(--muted);
  }
  .legend .band {
    background: color-mix(in srgb, var(--accent) 45%, var(--background));
  }
  @container (max-width: 52em) {
    /* A third key gives way, unless the picture cannot be read without it. */
    .legend > span:nth-child(3):not(:has(.band, .saved)) {
      display: none;
    }
  }
  @container (max-width: 43em) {
    .legend {
      gap: 0 0.7em;
      font-size: 0.75em;
    }
  }

  /* The legend of a scale of values */
  .scale {
    display: flex;
    max-width: 36em;
    text-align: center;
    font-size: min(0.9em, 3.4cqi);
  }
  .scale span {
    flex: 1;
    white-space: nowrap;
  }
  .scale i {
    display: block;
    width: auto;
    margin: 0;
    border: 0;
    border-radius: 0;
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
    .footer {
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
