// Buttons, fields, switches and sliders: what views/widgets.js and views/fields.js make.
import { css } from './css.js';

export const controls = css`
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.45em;
    max-width: 100%;
  }
  button,
  select,
  input {
    font: inherit;
    color: inherit;
    margin: 0;
    accent-color: var(--accent);
  }
  button,
  .button,
  select,
  input:not([type]) {
    min-height: 2.25em;
    min-width: 2.25em;
    padding: 0.25em 0.75em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--background);
  }

  /* Text fields */
  input:not([type]) {
    width: calc(max(var(--length, 0), 3) * 1ch + 1.75em);
    min-width: 0;
    max-width: min(100%, 24ch);
    border-color: var(--muted);
  }
  input[aria-invalid="true"] {
    border-color: var(--losing);
    outline-color: var(--losing);
  }
  ::placeholder {
    color: var(--muted);
    opacity: 1;
  }

  /* A checkbox is drawn as a switch, whose knob is its background. */
  [type="checkbox"] {
    appearance: none;
    flex: none;
    width: 2.3em;
    height: 1.3em;
    border-radius: 1em;
    cursor: pointer;
    forced-color-adjust: none;
    background:
      radial-gradient(circle, var(--background) 0.45em, #0000 0.5em) 0 / 1.3em no-repeat
      var(--muted);
  }
  @media (prefers-reduced-motion: no-preference) {
    [type="checkbox"] {
      transition: background 0.15s;
    }
  }
  [type="checkbox"]:checked {
    background-color: var(--accent);
    background-position: 100%;
  }
  [type="checkbox"]:focus-visible {
    outline-offset: 1px;
  }

  [type="range"] {
    flex: 1;
    width: 3em;
    height: 1.7em;
  }

  /* Buttons. Quick taps must not zoom the page. */
  button,
  summary {
    cursor: pointer;
    touch-action: manipulation;
  }
  summary {
    display: block;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
  button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
    border-color: var(--line);
  }
  [aria-pressed="true"] {
    background: var(--text);
    color: var(--background);
  }
  .primary {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--background);
  }
  .primary:focus-visible {
    outline-offset: 1px;
  }
  .chip {
    min-height: 1.9em;
    padding: 0 0.6em;
    border-radius: 1em;
  }
  .link {
    min-height: 1.7em;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-align: start;
  }

  .pager {
    flex: none;
    flex-wrap: nowrap;
  }
  .pager button {
    min-height: 1.9em;
    padding: 0;
  }
`;
