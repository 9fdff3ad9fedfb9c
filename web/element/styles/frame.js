// The frame. A figure is as tall as what it shows, unless its page gives it a height to fill. The
// control in use stays put because each mode places it above or beside whatever grows.
// A narrow figure, up to 40em, is one column.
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
    container-type: inline-size;
    flex: auto;
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-height: 0;
    border: var(--stone-game-frame, 1px) solid var(--line);
    border-radius: inherit;
    outline: 0;
    background: var(--background);
    color: var(--text);

    /* The page's text styles would be inherited. */
    font:
      1em / 1.45 system-ui,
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
  }
  .figure > * {
    --pad: clamp(0.5rem, 2.5cqi, 1rem);
    flex: none;
    margin-inline: var(--pad);
  }
  slot:not([name]) {
    display: block;
    padding-block: 0.5em;
  }

  /* The game's rules */
  .rules {
    margin-top: var(--pad);
    font-size: var(--small);
    color: var(--muted);
  }
  .rules summary::after {
    content: none;
  }
  .rules summary {
    color: inherit;
  }
  .rules u {
    color: var(--accent);
    text-decoration: none;
    white-space: nowrap;
  }

  /* The question and its answer. There is room for two lines, so that what is below stays put. */
  .bar {
    display: flex;
    align-items: center;
    gap: 0 0.3em;
    min-height: 2.5em;
    margin-top: 0.25em;
    font-size: var(--large);
    font-weight: 600;
    line-height: 1.2;
  }
  .question,
  .opening {
    flex: none;
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
  }
  .question > .field {
    margin-right: 0.5em;
  }
  .question .field span {
    font-size: min(1em, 1rem);
    font-weight: 400;
    color: var(--muted);
  }
  .bar .question input {
    min-height: 1.75em;
    padding: 0 0.4em;
  }
  /* These labels are for screen readers alone. */
  .opening .field span,
  .unlabelled .field span {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
  .verdict {
    flex: 1 1 8em;
    min-width: 0;
  }
  .verdict p {
    display: inline;
  }
  .verdict b {
    font-weight: inherit;
  }
  @container (min-width: 54em) {
    [data-controls="full"] .bar {
      margin-top: 0;
      font-size: var(--largest);
    }
  }

  /* The modes' tabs, and the menus at their end */
  .toolbar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1.5em;
    margin-bottom: 1em;
    box-shadow: 0 1px var(--faint);
  }
  .modes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(0.5em, 2.5cqi, 1.5em);
  }
  .toolbar .modes button {
    min-height: 2.5em;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    white-space: nowrap;
  }
  .toolbar .modes [aria-pressed="true"] {
    box-shadow: 0 2px var(--text);
    color: var(--text);
  }
  .extras {
    flex-wrap: nowrap;
    gap: 1.5em;
    margin-left: auto;
  }

  /* What a mode fills. It may set --room, the height that its picture aims for. In a figure that is
     given a height, what cannot shrink to fit scrolls. The padding is for rings at its edges. */
  .main {
    --room: 20em;
    flex: auto;
    min-height: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    margin: -3px 0;
    padding: 3px var(--pad);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .main > * {
    flex: none;
  }
  .body {
    flex: auto;
    display: flex;
    gap: 1em clamp(1em, 4cqi, 3em);
    min-height: 0;
  }
  .stage,
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    min-height: 0;
  }
  .stage {
    flex: 3 1 0;
  }
  .panel {
    flex: 2 1 0;
  }
  .panel > * {
    flex: none;
  }
  .sentence {
    flex: none;
    min-height: 2.9em;
  }

  /* An answer goes with its question. Its picture stays faintly, to hold the page still. Work that
     ends quickly is not seen at all. */
  [data-outdated] {
    visibility: hidden;
  }
  [data-outdated] .easel {
    visibility: visible;
    opacity: 0.15;
    pointer-events: none;
  }
  [data-outdated="soon"],
  [data-outdated="soon"] .easel {
    transition: 0s 0.25s;
    transition-property: visibility, opacity;
  }

  @container (max-width: 40em) {
    .bar {
      font-size: 1em;
      min-height: 4.7em;
    }
    /* A field that opens the sentence wraps with it. */
    .bar:where(:has(.opening)) {
      display: block;
      padding-top: 0.25em;
      text-wrap: balance;
    }
    /* An error stays close to its field. */
    .bar:where(:has(.opening [aria-invalid="true"])) {
      min-height: 2.5em;
    }
    .question:where(:has(.opening)),
    .opening,
    .verdict {
      display: inline;
    }
    .opening input {
      margin-bottom: 0.2em;
    }
    .question {
      max-width: 55%;
    }
    .question > .field {
      flex-direction: column;
      align-items: start;
      gap: 0;
    }
    .question .field span {
      font-size: var(--small);
    }
    /* Where a language's names are too long for one row, they take two. */
    .toolbar {
      flex-wrap: wrap;
      margin-bottom: 0;
      box-shadow: none;
      font-size: min(1em, 4cqi);
    }
    .modes {
      width: 100%;
      justify-content: space-between;
      gap: 0 0.25em;
      box-shadow: 0 1px var(--faint);
    }
    .extras {
      min-height: 2.75em;
    }
    .main {
      --room: 15em;
    }
    .body {
      flex-direction: column;
    }
    /* Given a height, a picture and a panel scroll together, rather than each in a slit. */
    .body:where(:has(> .panel)),
    .panel {
      flex: none;
    }
    .stage {
      flex: auto;
    }
  }

  /* The hint about keys is the figure's lower margin. It shows for a reader who uses the keyboard. */
  .keys {
    min-height: 1.45em;
    visibility: hidden;
    font-size: var(--small);
    color: var(--muted);
  }
  @media (hover: none) and (pointer: coarse) {
    .keys {
      height: var(--pad);
      min-height: 0;
      overflow: hidden;
    }
  }
  .figure:focus-visible > .keys,
  .figure:has(:focus-visible:not(input, select, .scrolls)) > .keys {
    visibility: visible;
  }

  /* The boxes that hidden parts would leave empty. derived.js hides the parts themselves. */
  [data-hide~="grid"] .easel,
  [data-hide~="verdict"] .verdict,
  [data-hide~="verdict"] .bar:not(:has(.question)),
  [data-hide~="verdict"][data-hide~="stones"] .bar,
  [data-hide~="verdict"][data-hide~="controls"] .bar,
  [data-hide~="controls"] .toolbar {
    display: none;
  }
  [data-hide~="verdict"] > .main {
    margin-top: var(--pad);
  }
  [data-hide~="keys"] > .main {
    margin-bottom: var(--pad);
  }

  /* Room for the progress, before there is a picture. */
  .notices:has(.progress) + .main:not(:has(*)) {
    min-height: 8em;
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
