import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --room: 24em;
  }
  [data-controls="full"] .main {
    --room: 31.5em;
  }
  .steer {
    align-items: start;
    gap: 0.25em 1.5em;
  }
  .tries {
    flex: 0 1 28em;
  }
  .tries > .row,
  .options {
    min-height: 2.25em;
  }
  /* Either name takes the same room, so that the moves stay under the pointer. */
  .tries span:first-child:has(span) {
    min-width: 5.75em;
  }
  .options {
    flex: 1 1 16em;
    justify-content: end;
    gap: 0 1.5em;
  }
  @container (min-width: 60em) {
    .sentence {
      min-height: 1.45em;
    }
  }
  /* Given a height, the tree scrolls with its controls, which would leave it only a slit. */
  @container (max-width: 54em) {
    [data-controls="full"] .body {
      flex: none;
    }
  }
  @container (max-width: 40em) {
    .sentence {
      min-height: 4.35em;
    }
    .steer {
      font-size: var(--small);
    }
    .steer > * {
      flex: 100%;
      justify-content: start;
    }
    .tries > .row {
      gap: 0.25em;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .fresh {
      animation: 0.3s late;
    }
  }
`;
