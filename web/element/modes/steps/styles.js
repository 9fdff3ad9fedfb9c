import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 21em;
  }
  /* The row of nim values is the only strip under a grid. */
  .easel:has(> .grid) ~ .strip {
    height: 5.1em;
  }
  @container (min-width: 63em) {
    [data-controls="full"] .easel:has(> .grid) ~ .strip {
      height: 6.3em;
    }
  }
  /* The line beside the menu has said what a nim value is. */
  .algorithm ~ .body .legend p {
    display: none;
  }
  .sentence {
    align-content: safe center;
    font-size: 1.07em;
  }
  @container (min-width: 63em) {
    .sentence {
      height: 1.6em;
      font-size: 1.2em;
    }
  }
  @container (max-width: 40em) {
    /* The controls come first, and under them all that a step changes. */
    .main {
      --room: 13em;
      gap: 0.4em;
    }
    .algorithm,
    .dock {
      order: -1;
    }
    .sentence {
      min-height: 3.75em;
      font-size: 0.95em;
      line-height: 1.25;
    }
    .strip {
      height: 3.1em;
    }
  }

  /* The choice of algorithm */
  .algorithm {
    display: flex;
    align-items: center;
    gap: 1em;
  }
  .algorithm > .row {
    flex: none;
    flex-wrap: nowrap;
  }
  .idea {
    height: 2.5em;
    overflow: hidden;
    line-height: 1.25;
    align-content: center;
  }
  @container (max-width: 40em) {
    .algorithm {
      flex-wrap: wrap;
      gap: 0.3em 0.8em;
    }
    .algorithm > .row {
      flex: auto;
      min-width: 0;
    }
    .algorithm .field,
    .algorithm select {
      width: 100%;
    }
    .algorithm > .cache {
      width: 100%;
      align-items: start;
    }
    .cache label {
      flex: none;
    }
    .cache small {
      padding-top: 0.1em;
    }
    .idea {
      width: 100%;
      height: auto;
      overflow: visible;
    }
  }

  /* Playback. As room runs out, the counter drops a line, and then so does the slider. */
  .playback {
    flex: 1;
    min-width: 0;
  }
  .counter {
    min-width: 10em;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  .counter span {
    display: block;
  }
  @container (max-width: 64em) {
    .dock {
      align-items: start;
    }
    .dock > .playback {
      flex-wrap: wrap;
      row-gap: 0.1em;
    }
    .counter {
      width: 100%;
      font-size: 0.8em;
    }
    .counter span {
      display: inline;
    }
    .counter span + span::before {
      content: " \b7  ";
    }
  }
  @container (max-width: 40em) {
    .dock {
      align-items: center;
      gap: 0.15em 0.3em;
    }
    /* Its second line is shared with Compare costs. */
    .playback {
      display: contents;
    }
    .playback::before {
      content: "";
      order: 1;
      width: 100%;
    }
    .dock > .playback > button {
      flex: 1 1 0;
      min-width: min-content;
      min-height: 2.7em;
      padding: 0 0.3em;
      line-height: 1.1;
      white-space: normal;
    }
    .speed,
    .playback input,
    .dock > [part~="costs"] {
      order: 2;
    }
    .speed,
    .dock > [part~="costs"] {
      font-size: 0.9em;
    }
    .counter {
      order: 3;
    }
  }

  /* Play and Pause lie on top of each other, so that their button keeps its width. */
  .either {
    display: grid;
    align-items: center;
  }
  .either span {
    display: block;
    grid-area: 1 / 1;
  }
  .either [hidden] {
    visibility: hidden;
  }

  /* These menus explain themselves, so their labels are for screen readers alone. */
  .algorithm .field span,
  .speed .field span {
    position: absolute;
    opacity: 0;
    pointer-events: none;
    width: 1px;
    overflow: hidden;
    white-space: nowrap;
  }

  /* The code. Its box is positioned, since surfaces/reveal-marked.js scrolls the lit line's parent. */
  .code {
    gap: 0;
    border-radius: 0.5em;
    background: var(--shade);
  }
  .code pre {
    position: relative;
    flex: 1;
    font: inherit;
  }
  code {
    font:
      clamp(0.8em, 1.3cqi, 1.1em) / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
  pre code {
    display: block;
    width: max-content;
    min-width: 100%;
    padding: 0 0.7em;
  }
  pre code > * {
    display: block;
  }
  @container (max-width: 40em) {
    .code pre {
      flex: auto;
    }
    /* A long line wraps, and goes on further in than any line starts. */
    pre code {
      width: auto;
      line-height: 1.4;
      white-space: pre-wrap;
    }
    .code pre code > * {
      margin-left: -0.7em;
      padding-left: calc(0.7em + 12ch);
      text-indent: -12ch;
    }
  }
  mark {
    margin-inline: -0.7em;
    padding-inline: 0.7em;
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

  /* Above the code: its languages, and last the button that copies it */
  .languages {
    flex-wrap: nowrap;
    gap: 0;
    padding: 0.3em;
    font-size: min(0.92em, 3.8cqi);
  }
  .languages button {
    min-height: 1.9em;
    padding: 0 0.5em;
    white-space: nowrap;
  }
  .languages [aria-pressed="false"] {
    border-color: #0000;
    background: none;
  }
  .languages :last-child {
    margin-left: auto;
  }
  @container (max-width: 52em) {
    .languages button {
      padding: 0 0.3em;
    }
  }
  @container (max-width: 40em) {
    .languages {
      padding: 0.15em;
    }
  }

  /* Under the code: its variables */
  .variables {
    gap: 0 1.2em;
    align-content: center;
    height: 3.2em;
    padding: 0 0.7em;
    overflow: hidden;
    border-top: 1px solid var(--line);
    line-height: 1.2;
  }
  .variables code {
    line-height: inherit;
  }
  @container (max-width: 40em) {
    .variables {
      height: auto;
      min-height: 1.9em;
      gap: 0 0.8em;
      overflow: visible;
    }
  }

  /* The table of costs, and the button that shows it */
  .costs {
    font-size: 0.87em;
  }
  .costs td {
    padding: 0.3em;
  }
  .costs td + td {
    white-space: nowrap;
  }
  @container (max-width: 40em) {
    .costs {
      font-size: min(0.87em, 3.5cqi);
    }
    .costs th,
    .costs td {
      padding-inline: 0.2em;
    }
  }
`;
