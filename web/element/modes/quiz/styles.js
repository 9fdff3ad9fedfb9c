import { css } from '../../styles/css.js';

export const styles = css`
  /* The field sets the quiz, and is no part of the question. */
  .bar .question {
    order: 1;
    margin-left: 1em;
    font-size: min(1em, 1rem);
    font-weight: 400;
  }
  .grid canvas {
    cursor: auto;
  }
  .panel {
    flex-grow: 3;
    gap: 1em;
    padding-top: 0.5em;
  }
  /* In one column the legend goes last, since it comes and goes and would move the answers. */
  @container (max-width: 54em) {
    .body {
      flex: auto;
      flex-direction: column;
      gap: 0.5em;
    }
    .stage {
      display: contents;
    }
    .picture {
      max-height: var(--stone-game-height, 22em);
    }
    .panel {
      flex: 0 1000 auto;
      min-height: min(12.25em, 65%);
    }
    .footer {
      order: 1;
    }
  }

  /* The answers have fixed places, so that none moves from one question to the next. */
  .choices {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5em;
    text-align: center;
  }
  .choices > :not(.pager) > :first-child {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: max(2.75em, 44px);
    margin-bottom: 0.25em;
    padding: 0;
    line-height: 1.1;
  }
  .choices .pager {
    grid-column: 1 / -1;
  }
  .choices .button:not(.given) {
    border-color: var(--faint);
    color: var(--muted);
  }
  .choices .given {
    border-color: var(--text);
  }
  @container (max-width: 54em) {
    .choices {
      grid-template-columns: repeat(auto-fill, minmax(min(6.25em, 30%), 1fr));
    }
    .choices :is(button, .button) {
      font-size: var(--small);
    }
  }

  .reason {
    display: block;
    padding: 0.25em 0 0.25em 1em;
    border-left: 3px solid var(--accent);
  }
  .mistaken {
    border-color: var(--losing);
  }
  @media (prefers-reduced-motion: no-preference) {
    .reason {
      animation: 0.25s arrive;
    }
  }
  @keyframes arrive {
    from {
      translate: -0.5em;
    }
  }

  .onward,
  .score {
    gap: 0.5em 1em;
  }
  .onward :is(.link, a, .keeps-focus, .learner),
  .unsaved .link {
    font-size: var(--small);
  }
  .learner {
    --length: 20;
  }
  .owner {
    margin-bottom: 0.5em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .wrong {
    background: var(--warm);
  }
`;
