// Menus, alerts and progress. They float over the figure, so that nothing moves when they appear.
import { css } from './css.js';

export const popups = css`
  .anchor,
  details {
    position: relative;
  }
  .floating,
  .menu {
    position: absolute;
    width: max-content;
    box-shadow: 0 0.2em 1em #0004;
  }
  .floating {
    z-index: 3;
    top: 110%;
    left: 0;
    max-width: min(26em, 88cqi);
  }
  .body > .floating {
    top: 0.4em;
    left: 0;
    right: 0;
    margin: auto;
  }
  .menu {
    z-index: 2;
    top: 100%;
    gap: 0.6em 1.2em;
    max-width: 94cqi;
  }
  .menu,
  .progress {
    padding: 0.7em;
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: var(--background);
  }

  .alert {
    flex: none;
    padding: 0.5em 0.7em;
    border-left: 3px solid var(--losing);
    border-radius: 0.45em;
    background: var(--warm);
  }
  .alert p {
    overflow-wrap: anywhere;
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
