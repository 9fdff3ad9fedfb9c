import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 19em;
    --panel: 10.5em;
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
  @container (max-width: 43em) {
    .main {
      --stage: 15.3em;
      --panel: 8.8em;
      gap: 0.3em;
    }
    .sentence {
      height: 3.75em;
      font-size: 0.95em;
      line-height: 1.25;
    }
    .strip {
      height: 3.1em;
    }
    .legend > span:nth-child(3) {
      display: none;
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
  @container (max-width: 43em) {
    .algorithm {
      gap: 0.5em;
      font-size: min(1em, 4cqi);
    }
    .algorithm select {
      padding-inline: 0.1em;
    }
    .algorithm > .cache {
      flex: 1;
    }
    .cache label {
      flex: none;
    }
    .cache small {
      line-height: 1.1;
      font-size: 0.8em;
    }
    .idea {
      display: none;
    }
  }

  /* Playback. As room runs out, the speed goes, then the counter drops a line, then a button goes. */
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
    .widest {
      display: none;
    }
  }
  @container (max-width: 52em) {
    .dock {
      align-items: start;
    }
    .dock > .playback {
      flex-wrap: wrap;
      row-gap: 0.1em;
    }
    .counter {
      width: 100%;
      height: 1.2em;
      white-space: nowrap;
      font-size: 0.8em;
    }
    .counter span {
      display: inline;
    }
    .counter span + span::before {
      content: " · ";
    }
  }
  @container (max-width: 43em) {
    .playback {
      gap: 0.25em;
    }
    .playback button {
      padding-inline: 0.45em;
    }
    .playback input {
      min-width: 0;
      flex-basis: 0;
    }
    .wide {
      display: none;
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
  @container (max-width: 43em) {
    code {
      line-height: 1.4;
    }
    .stage:has(> .easel > .grid) + .code {
      flex-basis: 13em;
    }
  }
  pre code {
    display: block;
    width: max-content;
    min-width: 100%;
    padding: 0 0.7em;
  }
  mark {
    display: block;
    margin-inline: -0.7em;
    padding-inline: 0.7em;
    background: color-mix(in srgb, #f5c400 20%, var(--background));
    box-shadow: inset 3px 0 #c79100;
    color: inherit;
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
  @container (max-width: 43em) {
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
  @container (max-width: 43em) {
    .variables {
      height: 1.9em;
      gap: 0 0.8em;
      font-size: 0.9em;
      line-height: 1;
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
  @container (max-width: 43em) {
    .costs tr > :nth-child(2) {
      display: none;
    }
    .dock [part~="costs"] button {
      max-width: 5.5em;
      padding: 0 0.3em;
      font-size: 0.87em;
      line-height: 1.1;
      white-space: normal;
    }
  }
`;
