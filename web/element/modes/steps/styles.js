import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --room: 24em;
  }
  /* The cache goes above the calls, which grow. */
  .strip {
    order: -1;
  }
  /* The row of nim values is the only strip that goes with a grid. */
  .easel:has(> .grid) ~ .strip {
    order: 0;
    height: 5.1em;
  }
  .sentence {
    align-content: center;
  }
  .algorithm {
    gap: 0.25em 1em;
  }
  .algorithm small {
    flex: 1 1 20em;
  }
  .algorithm > div,
  .algorithm select {
    min-width: 0;
    max-width: 100%;
  }

  /* Playback */
  .scrubber {
    flex: 1 1 14em;
  }
  .counter {
    font-variant-numeric: tabular-nums;
  }
  .either {
    display: grid;
  }
  .either span {
    display: block;
    grid-area: 1 / 1;
  }
  .either [hidden] {
    visibility: hidden;
  }

  /* The code is as wide as its longest line, if there is room. */
  .code {
    flex: 0 1 auto;
    min-width: 38%;
    max-width: 52%;
  }
  .code > .listing {
    flex: 0 1 auto;
    min-height: 0;
    display: flex;
    flex-direction: column;
    border-radius: 0.5em;
    background: var(--shade);
    font-size: var(--small);
  }
  .listing > .row {
    flex: none;
    padding: 0.25em 0.5em;
  }
  .listing select,
  .listing button {
    border-color: #0000;
    background: var(--shade);
    color: var(--accent);
  }
  /* It is positioned, since surfaces/reveal-marked.js scrolls the lit line's parent. */
  pre {
    position: relative;
    padding-block: 0.5em;
    font: inherit;
    white-space: pre-wrap;
  }
  code {
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 1em;
  }
  /* A long line wraps, and goes on further in than any line starts. */
  pre code > * {
    display: block;
    padding-inline: calc(0.5em + 12ch) 0.5em;
    text-indent: -12ch;
  }
  mark {
    background: color-mix(in srgb, #f5c400 20%, var(--background));
    box-shadow: inset 3px 0 #c79100;
    color: inherit;
  }
  .comment {
    color: var(--muted);
  }
  .keyword {
    color: var(--second);
  }
  .number {
    color: var(--first);
  }
  .call {
    color: var(--accent);
  }
  /* The values change at every step, and must not change the code's width. */
  .variables {
    contain: inline-size;
    gap: 0 1em;
    min-height: 3.5em;
    border-top: 1px solid var(--faint);
  }

  .costs {
    font-size: var(--small);
  }
  .panel:has(.costs) {
    min-width: min(25em, 100%);
  }
  .costs td + td {
    white-space: nowrap;
  }

  @container (max-width: 52em) {
    .body {
      gap: 1em;
    }
    .body:has(.costs) {
      --room: 18em;
      flex: none;
      flex-direction: column;
    }
    .body:has(.costs) > * {
      flex: 0 1 auto;
    }
  }
  @container (max-width: 40em) {
    .main {
      --room: 15em;
    }
    .playback > button {
      flex: auto;
    }
    .sentence {
      min-height: 4.35em;
    }
    .code {
      max-width: none;
    }
    /* The tree of calls grows, so it goes last, and the lit line stays on the screen with Forward. */
    .body:not(:has(.grid)) .code {
      order: -1;
    }
    .costs {
      font-size: min(var(--small), 3.5cqi);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .fresh {
      animation: 0.3s late;
    }
    mark {
      animation: 0.3s lit;
    }
  }
  @keyframes lit {
    from {
      background: #0000;
    }
  }
`;
