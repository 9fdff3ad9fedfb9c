import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --room: 15em;
  }
  /* A full figure has the width for larger stones. */
  @container (min-width: 54em) {
    [data-controls="full"] .picture {
      --room: 13em;
      zoom: 1.4;
      max-height: calc(var(--stone-game-height) / 1.4);
    }
  }
  .stage {
    text-align: center;
  }
  .stage .row,
  .legend {
    justify-content: center;
  }
  /* It is above the buttons, so it has room for the longest that it gets. */
  .sentence {
    display: grid;
    align-content: center;
  }
  /* In a figure that is given a height, what is below the buttons gives way first. */
  .remarks {
    flex: 0 1000 auto;
    min-height: 1.45em;
    overflow: auto;
    max-width: 36em;
    margin-inline: auto;
    color: var(--muted);
  }
  .strip,
  .pager {
    width: min(100%, 44em);
    margin-inline: auto;
  }
  .pager {
    max-width: 24em;
  }
  .several ~ .strip {
    --room: 60em;
    flex: 0 100000 auto;
    width: min(100%, 21em);
    height: var(--took, 0);
  }
  [data-hide~="options"] [part~="tools"],
  .remarks:not(:has(p, ~ .strip)) {
    display: none;
  }
  .options {
    display: grid;
    justify-items: start;
    gap: 1em;
  }

  /* A compact game has one sentence. Its headline is for screen readers. */
  .figure:not([data-controls="full"], [data-hide~="sentence"])
    .bar:has(~ .main:not([data-outdated]) .stage) {
    align-items: start;
    height: 1.5em;
    min-height: 0;
    pointer-events: none;
    opacity: 0;
  }

  /* The moves. At the end they keep their room, and Play again stands in it. */
  .choices {
    display: grid;
  }
  .choices > * {
    grid-area: 1 / 1;
  }
  .again {
    place-self: start center;
  }
  .moves {
    display: grid;
    gap: 0.5em;
  }
  .over .moves {
    visibility: hidden;
  }
  .takes {
    margin-block: -0.25em;
    text-wrap: balance;
  }
  .takes button {
    margin: 0.25em;
    vertical-align: top;
    width: calc(var(--digits) * 1ch + 4.25em);
    padding-inline: 0;
    line-height: 1.2;
  }
  .again button,
  .takes button {
    min-height: 3em;
  }
  .takes small {
    display: block;
    min-height: 1.2em;
  }
  .takes .good {
    border-color: var(--accent);
    background: var(--tint);
  }
  .playback {
    min-height: 1.7em;
    gap: 1.5em;
  }

  @container (max-width: 22em) {
    .sentence {
      min-height: 4.35em;
    }
  }
`;
