import { css } from '../../styles/css.js';

export const styles = css`
  /* Notes: one above the grid, and one in the panel about the period. */
  .stage > .note {
    margin-bottom: -0.35em;
    font-size: 0.87em;
    color: var(--muted);
  }
  .panel .note {
    padding: 0.4em 0.6em;
    border-radius: 0.45em;
    background: var(--tint);
  }

  /* The row of nim values */
  .strip {
    height: 5.1em;
  }
  /* Only a full figure has room to spare for it, and only there can the reader change the colours. */
  .figure:not([data-controls="full"]) .body:has(> .stage > .strip) {
    --stage: 27em;
  }

  /* Room for two lines, so that the moves stay put from one pile to the next. */
  .reason {
    min-height: 2.8em;
  }

  .moves > label {
    display: flex;
  }
  .moves > * + * {
    margin-top: 0.3em;
  }
  .moves tbody tr:not(.good):hover {
    background: var(--shade);
  }
  @container (max-width: 52em) {
    .moves table {
      font-size: 0.9em;
    }
  }

  /* The whole range, with a ring at the pile. The margin leaves room for half the ring. */
  .overview {
    flex: 1 0 auto;
    display: flex;
    flex-direction: column;
  }
  .overview div {
    position: relative;
    flex: 1;
    min-height: 160px;
    margin: 0.3em 6px;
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

  .examples {
    gap: 0.3em;
    overflow: auto;
    scrollbar-width: thin;
    font-size: 0.92em;
    white-space: nowrap;
  }

  /* Narrow: what chooses a pile or shapes the grid, then the grid, then the reasons. */
  @container (max-width: 40em) {
    .dock {
      order: -1;
    }
    .examples {
      flex: 1;
      gap: 0.2em;
      overflow: visible;
      font-size: 0.8em;
    }
    .examples .chip {
      flex: auto;
      min-height: 2.3em;
      padding: 0 0.4em;
    }
    .examples small {
      display: none;
    }
    .stage > .note {
      order: 1;
      margin: 0;
    }
    .stage > .note:empty {
      margin-top: -0.35em;
    }
    /* The way back shares the title's row, so that following a move does not shift the moves. */
    .heading {
      flex-wrap: nowrap;
      min-height: 2.1em;
      margin-bottom: -0.3em;
    }
    .heading .link {
      flex: 1 1 0;
      min-width: 7em;
      font-size: 0.87em;
      line-height: 1.15;
      text-align: end;
    }
    .reason {
      min-height: 4.2em;
    }
    /* Room for the switch and the pager, so that a jump in the overview does not move it. */
    .moves:not(:last-child) {
      min-height: 14.5em;
    }
  }
`;
