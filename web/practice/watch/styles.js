// Watch's style sheet. Its colours are those of practice.css.
import { css } from '../../element/styles/css.js';

const STYLES = css`
  .watch {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }

  .watch :is(.aside, .chooser, .sides, dt, small) {
    color: var(--muted);
    font-size: 0.875rem;
  }

  .watch .notice {
    display: grid;
    gap: 0.3em;
    padding: 0.4em 0.85em;
    border-radius: 0.6em;
    background: var(--note);
    font-size: 0.9rem;
  }

  .watch .steady {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .watch .steady > * {
    grid-area: 1 / 1;
  }

  .watch .reserved {
    visibility: hidden;
  }

  .watch .chooser {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    white-space: nowrap;
  }

  .watch .chooser > * {
    min-width: 0;
    color: var(--ink);
    white-space: normal;
  }

  .watch select {
    border-color: var(--line);
    background: var(--paper);
  }

  /* The table and the truth */

  .watch .boards {
    --cell: 2.9rem;
    --shape: 1.9rem;
    display: grid;
    gap: 0.8rem;
  }

  .watch .board {
    display: grid;
    grid-template-columns: minmax(2.6rem, auto) minmax(0, 1fr);
    align-items: start;
    gap: 0.4rem;
  }

  .watch .sides,
  .watch .columns > * {
    display: grid;
    align-content: start;
    gap: 0.25rem;
  }

  .watch .sides span {
    line-height: var(--shape);
  }

  .watch .sides .yours {
    line-height: var(--cell);
  }

  .watch .columns {
    display: grid;
    grid-template-columns: repeat(
        auto-fill,
        minmax(min(100%, var(--characters) * 1ch + 0.6rem), 1fr)
      );
    gap: 0.8rem 0.25rem;
    font: 0.8rem / 1.2 var(--mono);
    text-align: center;
  }

  .watch .board small {
    min-height: 1.2em;
    font-size: 0.7rem;
    font-weight: 400;
    line-height: 1.2;
  }

  #result .watch .cell {
    display: grid;
    grid-template-rows: auto 1fr;
    align-items: center;
    min-height: var(--cell);
    scroll-margin-top: 11rem;
    padding: 0.2rem 0.15rem;
  }

  .watch .cell small {
    padding-inline: 0.15rem 0;
    text-align: start;
  }

  #result .watch .cell:disabled {
    cursor: default;
  }

  #result .watch .cell:enabled:hover {
    border-color: var(--accent);
  }

  .watch .absent {
    border-style: dashed;
  }

  #result .watch .cell.written {
    border-color: var(--lit);
    background: var(--note);
    box-shadow: 0 0 0 1.5px var(--lit);
    font-weight: 700;
  }

  .watch :is(.box, .circle) {
    display: grid;
    place-items: center;
    justify-self: center;
    box-sizing: border-box;
    width: var(--shape, 1em);
    height: var(--shape, 1em);
    font:
      0.875rem / 1 system-ui,
      sans-serif;
  }

  .watch .box {
    border: 1px solid var(--line);
    border-radius: 20%;
    background: light-dark(var(--light-winning), var(--dark-winning));
  }

  .watch .circle {
    border-radius: 50%;
    background: light-dark(var(--light-losing), var(--dark-losing));
    color: var(--paper);
    font-weight: 600;
  }

  .watch .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.2em 1em;
  }

  .watch .key > :last-child,
  .watch .key span span {
    display: flex;
    align-items: center;
    gap: 0.9em;
  }

  .watch .key span span {
    gap: 0.35em;
  }

  /* The variables, the calls and the output */

  .watch dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35rem 0.9rem;
    margin: 0;
    padding: 0.4rem 0.8rem;
    border-radius: 0.6em;
    background: color-mix(in srgb, var(--line) 20%, var(--paper));
  }

  .watch dl:empty {
    display: none;
  }

  .watch dl > div {
    display: contents;
  }

  .watch dt {
    line-height: 1.4rem;
  }

  .watch dd {
    margin: 0;
    font: 0.85rem / 1.4rem var(--mono);
  }

  .watch :is(.variables, .calls) .steady > * {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    column-gap: 2ch;
  }

  .watch .variables .written {
    border-radius: 0.2em;
    background: var(--note);
    box-shadow:
      0 0 0 0.15em var(--note),
      0 0 0 calc(0.15em + 1px) var(--lit);
  }

  .watch .calls .steady > * {
    column-gap: 1ch;
  }

  .watch .calls span:not(:last-child) {
    color: var(--muted);
  }

  .watch .calls span:not(:last-child)::after {
    content: " ›" / "";
  }

  .watch .output dd {
    white-space: pre-wrap;
  }

  /* The controls */

  .watch-controls {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }

  .watch-controls button {
    touch-action: manipulation;
  }

  #result .watch-controls [data-go="forward"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--paper);
    font-weight: 600;
  }

  .watch-controls [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }

  .watch-controls input {
    flex: 1 1 9rem;
    min-width: 0;
    height: 2rem;
    margin: 0;
    accent-color: var(--accent);
  }

  /* Here the panel scrolls, and pressing a cell far down must still show what happened. */
  @media (width > 54rem) {
    .watch .now {
      position: sticky;
      top: -1rem;
      margin-block: -0.4rem;
      padding-block: 0.4rem;
      box-shadow:
        -0.3rem 0 var(--paper),
        0.3rem 0 var(--paper);
      background: var(--paper);
    }
  }

  @media (max-width: 30rem) {
    .watch dl {
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.1rem;
    }

    #result .watch-controls button {
      flex: auto;
      padding-inline: 0.3em;
      font-size: min(1em, 4.6vw);
    }
  }
`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function adoptStyles() {
  if (sheet) return;
  sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
