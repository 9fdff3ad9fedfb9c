import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 17.2em;
  }
  @container (min-width: 63em) {
    .stage {
      flex-grow: 1.2;
    }
  }
  @container (max-width: 40em) {
    .main {
      --stage: 12em;
    }
  }

  /* The answers have fixed places, so that none moves from one question to the next. */
  .choices {
    display: grid;
    grid: 2.9em / repeat(8, minmax(0, 1fr));
    gap: 0.35em;
  }
  .choices button {
    padding: 0 0.25em;
    font-size: clamp(0.85em, 1.6cqi, 1.07em);
    line-height: 1.1;
  }
  .choices > :only-child {
    grid-column: span 2;
  }
  .choices > small:only-child {
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
  }
  @container (max-width: 40em) {
    .choices {
      grid: minmax(2.9em, auto) minmax(2.9em, auto) / repeat(4, minmax(0, 1fr));
      font-size: 0.92em;
    }
  }

  /* The feedback on the last answer, and the prompt for the next */
  .feedback {
    min-height: 8em;
    display: grid;
    align-content: space-between;
    gap: 0.4em;
    padding: 0.6em 0.8em;
    border-radius: 0.5em;
    background: var(--shade);
  }
  @container (min-width: 63em) {
    .feedback {
      min-height: 8.5em;
      font-size: 1.12em;
    }
  }
  @container (max-width: 40em) {
    .feedback {
      min-height: 0;
      padding: 0.4em 0.6em;
      font-size: 0.92em;
      line-height: 1.3;
    }
  }
  .feedback.prompt {
    min-height: 0;
  }
  .right {
    background: var(--tint);
  }
  .wrong {
    background: var(--warm);
  }

  /* Where the moves lead, drawn like the grid's cells */
  .reach {
    gap: 0.3em 1em;
  }
  @container (min-width: 63em) {
    .reach {
      font-size: 1.15em;
    }
  }
  .cell {
    display: inline-block;
    min-width: 2em;
    margin-left: 0.2em;
    padding: 0 0.3em;
    border-radius: 0.3em;
    line-height: 2;
    text-align: center;
  }
  .cell.winning,
  .cell.unknown {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .cell.winning {
    background: var(--winning);
  }
  .cell.losing {
    border-radius: 1em;
    background: var(--losing);
    color: var(--background);
  }

  /* The score, and the answers so far */
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
  }
  .tally {
    min-height: 1.9em;
    flex-wrap: nowrap;
    gap: 1em;
  }
  .tally .pager {
    flex: 0 1 22em;
    margin-left: auto;
  }
  @container (max-width: 40em) {
    .tally {
      flex-wrap: wrap;
      gap: 0.2em 0.8em;
    }
    .tally .pager {
      order: -1;
      flex-basis: 100%;
    }
  }
  .results {
    gap: 0.25em;
  }
  .results li {
    padding: 0.1em 0.5em;
    border-radius: 0.35em;
  }
  .result {
    overflow-wrap: anywhere;
  }
`;
