// Menus, alerts and progress.
import { css } from './css.js';

export const popups = css`
  details {
    position: relative;
  }
  summary {
    color: var(--accent);
  }
  summary::after,
  .rules u::after {
    content: " \25be" / "";
  }
  /* While a menu is open, a press anywhere else closes it and does nothing more. */
  [open] > summary::before {
    content: "";
    position: fixed;
    z-index: 2;
    inset: 0;
    cursor: default;
  }
  .menu {
    position: absolute;
    z-index: 3;
    top: 100%;
    right: 0;
    display: grid;
    justify-items: start;
    gap: 0.75em;
    width: max-content;
    max-width: min(22em, 88cqi);
    margin-top: 0.5em;
    color: var(--text);
  }
  .menu,
  .progress {
    padding: 1em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--background);
    box-shadow: 0 0.25em 1em #0002;
  }
  /* There may be no figure under the legend for it to open into. */
  .footer .menu {
    top: auto;
    bottom: 100%;
  }
  .extras {
    position: relative;
  }
  .extras details {
    position: static;
  }

  .notices {
    position: relative;
  }
  .alert {
    padding: 0.5em 1em;
    border-left: 3px solid var(--losing);
    border-radius: 0.5em;
    background: var(--warm);
  }
  .notices .alert {
    margin-bottom: 0.5em;
  }
  .alert p {
    overflow-wrap: anywhere;
  }
  .refused {
    color: var(--losing);
  }

  /* It leaves in sight the verdict that it changes, and an error makes way for it. */
  .rules .menu {
    margin-top: 7.5em;
  }
  .rules[open] ~ .toolbar + .notices .alert {
    margin-right: 22em;
  }
  @container (max-width: 40em) {
    .rules .menu {
      margin-top: 8.5em;
    }
    .rules[open] ~ .toolbar + .notices .alert {
      margin: 9em 0 0.5em;
    }
  }

  .progress {
    position: absolute;
    z-index: 1;
    top: 100%;
    left: 50%;
    width: max-content;
    translate: -50% 1em;
  }
  progress {
    width: min(16em, 50cqi);
    accent-color: var(--accent);
  }
  /* Work that ends quickly shows no bar. */
  .working {
    animation: 0.25s step-end late;
  }
  @keyframes late {
    from {
      opacity: 0;
    }
  }

  /* What a button that copies says once it is pressed. */
  [data-result] {
    position: relative;
  }
  [data-result]::after {
    content: attr(data-result);
    position: absolute;
    z-index: 2;
    top: 105%;
    right: 0;
    width: max-content;
    padding: 0.2em 0.5em;
    border-radius: 0.3em;
    background: var(--text);
    color: var(--background);
  }
`;
