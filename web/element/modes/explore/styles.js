import { css } from '../../styles/css.js';

export const styles = css`
  /* A full figure has six rows of large cells, and a compact one has its reason under the grid. */
  @container (min-width: 54em) {
    [data-controls="full"] .stage {
      --room: 23em;
      flex-grow: 3.8;
    }
    [data-controls="full"] .panel {
      padding-top: 0.5em;
    }
  }
  [data-controls="compact"] .body {
    flex-direction: column;
    gap: 0.5em;
  }
  [data-controls="compact"] .stage {
    flex: 0 1 auto;
  }
  [data-controls="compact"] .panel {
    flex: none;
    min-height: 2.9em;
  }

  .strip {
    height: 5.1em;
  }
  .period {
    padding: 0.5em;
    border-radius: 0.5em;
    background: var(--shade);
  }

  /* Room for the longest reason, so that the moves stay put from one pile to the next. */
  .title + .reason {
    min-height: 2.9em;
    margin: 0.25em 0 0.5em;
  }
  .why li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    min-height: 2.5em;
    padding: 0 0.5em;
    border-radius: 0.5em;
    cursor: pointer;
  }
  .why li > span {
    color: var(--muted);
  }
  @media (hover: hover) {
    .why li:hover {
      background: var(--shade);
    }
  }
  .why li.good {
    background: var(--tint);
    font-weight: 600;
  }
  .why li.good > span {
    font-weight: 400;
  }
  .why .pager {
    margin-top: 0.5em;
  }
  /* Room for all that it may hold, so that a press in the overview does not move the overview. */
  .why.steady {
    min-height: 23em;
  }

  /* The whole range, with a ring at the pile. In a figure that is given a height, it gives way first. */
  .main > .overview {
    container-type: size;
    flex: 0 100000 auto;
    display: flex;
    flex-direction: column;
    height: clamp(17em, 30cqi, 21em);
    min-height: 0;
  }
  @container (max-height: 10em) {
    .overview > * {
      display: none;
    }
  }
  .overview .title {
    margin-top: 1em;
  }
  .overview div {
    position: relative;
    flex: 1;
    margin-block: 0.5em;
  }
  .overview canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    background: var(--shade);
    image-rendering: pixelated;
    cursor: crosshair;
  }
  .overview i {
    position: absolute;
    width: 12px;
    height: 12px;
    margin: -6px;
    border: 2px solid var(--text);
    border-radius: 50%;
    pointer-events: none;
  }

  /* In one column the moves go last, since their list grows and would move the overview. */
  @container (max-width: 40em) {
    .main:has(> .overview) .body {
      display: contents;
    }
    .main:has(> .overview) :is(.stage, .overview) {
      flex: none;
    }
    .main:has(> .overview) .panel {
      order: 1;
      margin-top: 0.5em;
    }
    .overview .title {
      margin-top: 0.5em;
    }
    .why.steady {
      min-height: 0;
    }
  }

  .examples {
    display: grid;
  }
`;
