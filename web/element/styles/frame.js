// The frame. Given a height by its page, it fills that. Otherwise:
// - A wide figure's height depends on its mode and width alone, and what grows, scrolls.
// - A narrow one, up to 43em, is one column as tall as its content, so that only the page scrolls.
//   The controls in use stay put because each mode places them above whatever grows.
import { css } from './css.js';

export const frame = css`
  /* A grid would do as well, but tries its content at two widths, and so styles it twice. */
  :host {
    display: flex;
    flex-direction: column;
    border-radius: 0.7em;
    font-size: medium;
  }
  :host([hidden]) {
    display: none;
  }
  /* A container has no width of its own. This gives it one where the page shrinks it to fit. */
  :host::before {
    content: "";
    display: grid;
    grid-template-columns: minmax(0, 48em);
  }
  .figure {
    --pad: clamp(0.5em, 2cqi, 1.1em);
    container-type: inline-size;
    flex: auto;
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: inherit;
    outline: 0;
    background: var(--background);
    color: var(--text);

    /* The page's text styles would be inherited. */
    font:
      0.92em / 1.4 system-ui,
      sans-serif;
    direction: ltr;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    letter-spacing: normal;
    white-space: normal;
    overflow-wrap: break-word;
  }
  /* Until it wakes it has no theme and no picture. Unseen, its text can still be found and read. */
  @media screen {
    .figure[data-asleep] {
      opacity: 0;
    }
    /* Far from the screen its height is a guess, so the browser must be one that holds the page still. */
    @supports (overflow-anchor: auto) {
      /* No more than this: autofill forces the layout of all that is skipped round a field or menu. */
      [data-asleep] .body {
        content-visibility: auto;
        contain-intrinsic-height: auto 30em;
      }
    }
  }
  .figure:lang(ko) {
    word-break: keep-all;
  }
  .figure:focus-within {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  slot {
    display: block;
    padding: 0.6em;
  }

  /* The game's rules */
  .rules {
    margin: 0.5em var(--pad) -0.2em;
  }
  /* Its menu opens under the verdict, which can then be seen to change. */
  details.rules {
    position: static;
  }
  .rules .menu {
    top: auto;
    margin-top: 0.4em;
  }
  /* What is said of a choice must not lie under the menu that it was made in. */
  .rules[open] ~ .main .stage > .alert {
    margin-top: 4em;
  }
  .rules u {
    color: var(--accent);
    white-space: nowrap;
  }
  @container (max-width: 43em) {
    .rules {
      font-size: 0.87em;
      line-height: 1.3;
    }
    .rules[open] ~ .main .stage > .alert {
      margin-top: 6.5em;
    }
  }

  /* The bar, with the pile's field */
  .bar {
    display: flex;
    align-items: center;
    gap: 0.4em 0.8em;
    padding: 0.35em var(--pad);
    border-bottom: 1px solid var(--line);
  }
  .bar input {
    font-weight: 600;
  }
  .bar > :empty {
    display: none;
  }
  @container (max-width: 43em) {
    .bar {
      flex-wrap: wrap;
      align-items: start;
      gap: 0.3em 0.6em;
    }
    .bar input {
      min-height: 1.9em;
      max-width: 90cqi;
      padding: 0 0.4em;
    }
    .bar .field {
      flex-direction: column;
      align-items: start;
      gap: 0;
      line-height: 1.2;
    }
    .bar .field span {
      font-size: 0.75em;
    }
  }

  /* The verdict */
  .verdict {
    flex: 1;
    display: grid;
    align-content: center;
    min-width: 0;
    height: 2.3em;
    overflow: auto;
    font-size: 1.15em;
    line-height: 1.15;
  }
  @supports (align-content: safe center) {
    .verdict {
      align-content: safe center;
    }
  }
  .verdict p {
    display: inline;
  }
  @container (max-width: 43em) {
    .verdict {
      flex-basis: 9em;
      height: auto;
      min-height: 3.3em;
      overflow: visible;
      font-size: 1em;
      line-height: 1.1;
    }
    .verdict > div {
      font-size: min(1em, 4.3cqi);
    }
  }

  /* The modes' tabs */
  .modes {
    display: flex;
    padding: 0.15em;
    border-radius: 0.6em;
    background: var(--shade);
  }
  .modes button {
    flex: auto;
    border-color: #0000;
    white-space: nowrap;
  }
  .modes [aria-pressed="false"] {
    background: none;
  }
  @container (max-width: 62em) {
    [data-controls="full"] .bar {
      flex-wrap: wrap;
    }
    .modes {
      order: -1;
      width: 100%;
    }
  }
  @container (max-width: 43em) {
    /* Where a language's names are too long for one row, they take two. */
    .modes {
      flex-wrap: wrap;
      font-size: min(1em, 3.9cqi);
    }
    .modes button {
      min-height: 2.2em;
      padding: 0 0.1em;
    }
  }

  /* What a mode fills. It may set --stage, the body's height, and for a narrow figure --room,
     the height that its picture aims for. */
  .main {
    --stage: 20.2em;
    flex: auto;
    min-height: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.5em var(--pad) 0;
  }
  .main > * {
    flex: none;
  }
  .body {
    --tall: max(var(--stage), var(--stone-game-height, 0em) + 3em);
    position: relative;
    flex: auto;
    display: flex;
    gap: 0.5em 1.2em;
    height: var(--tall);
    min-height: 0;
  }
  .stage,
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .stage {
    flex: 1.15 1 0;
    gap: 0.35em;
  }
  .panel {
    flex: 1 1 0;
    gap: 0.5em;
  }
  .panel > * {
    flex: none;
  }
  .sentence {
    flex: none;
    height: 2.8em;
  }
  @container (min-width: 43.01em) {
    [data-controls="full"] .main {
      --stage: 32em;
    }
  }
  @container (min-width: 63em) {
    .stage {
      flex-grow: 1.55;
    }
  }
  @container (max-width: 43em) {
    .main {
      --room: 15em;
    }
    .body {
      flex-direction: column;
      height: auto;
    }
    /* In a figure that is given a height, the panel gives and takes first, so the picture stays put. */
    .stage {
      flex: auto;
    }
    /* Room for the progress, which floats, before there is a picture. */
    .stage:empty {
      height: var(--room);
    }
    .panel {
      flex: 1000 1000 auto;
      min-height: min(9em, 30%);
    }
    .sentence {
      height: auto;
      min-height: 4.2em;
      /* A tall font may reach past its last line, which is no reason to scroll. */
      overflow: visible;
    }
  }
  /* A grid on its own is only as tall as its rows. */
  [data-controls="none"] .body:has(> .stage > .easel > .grid):not(:has(> .panel)) {
    height: auto;
  }

  /* The controls at the foot */
  @container (min-width: 43.01em) {
    .dock,
    .dock > .row {
      flex-wrap: nowrap;
    }
  }
  .dock > div > button {
    flex: none;
    white-space: nowrap;
  }
  @container (max-width: 43em) {
    .dock {
      font-size: min(1em, 4.1cqi);
    }
  }

  /* The hint about keys. It keeps its room, and shows unless the control in focus takes the keys. */
  .keys {
    flex: none;
    min-height: 1.6em;
    padding: 0.1em 1.3em;
    visibility: hidden;
    font-size: 0.8em;
    color: var(--muted);
  }
  @container (max-width: 43em) {
    .keys {
      padding-inline: 0.7em;
      line-height: 1.2;
    }
  }
  @media (hover: none) and (pointer: coarse) {
    .keys {
      display: none;
    }
    .main {
      padding-bottom: 0.5em;
    }
  }
  .figure:focus-within:not(:has(.field :focus, [type="range"]:focus, .scrolls:focus)) > .keys {
    visibility: visible;
  }

  /* The boxes that hidden parts would leave empty. derived.js hides the parts themselves. */
  [data-hide~="grid"] .easel,
  [data-hide~="verdict"] .verdict,
  [data-hide~="controls"] .dock,
  [data-hide~="stones"][data-hide~="verdict"]:not([data-controls="full"]) .bar {
    display: none;
  }
  [data-hide~="keys"] .main {
    padding-bottom: 0.6em;
  }

  /* In print, a drawing of the whole picture takes the figure's place. */
  .paper {
    display: none;
  }
  @media print {
    :host {
      /* biome-ignore lint/complexity/noImportantStyles: nothing else overrides the page's rule */
      display: block !important;
      /* biome-ignore lint/complexity/noImportantStyles: the page's height would cut the drawing off */
      height: auto !important;
    }
    .paper {
      display: block;
      break-inside: avoid;
    }
    .paper > svg {
      display: block;
      max-width: 100%;
      height: auto;
      /* The page, or the iframe, which would cut it off. */
      max-height: 98vh;
    }
    .paper:has(svg) + .figure {
      display: none;
    }
  }
`;
