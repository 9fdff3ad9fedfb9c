import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 25em;
  }
  [data-controls="none"] .main {
    --stage: 20em;
  }
  .stage {
    flex-grow: 2.2;
  }
  .sentence {
    height: auto;
    min-height: 1.7em;
  }

  /* The controls come first, since the picture may grow */
  .steer {
    flex: none;
    justify-content: space-between;
    gap: 0.35em 1em;
    font-size: 0.92em;
  }
  .entry {
    flex: 0 1 19em;
    flex-wrap: nowrap;
    white-space: nowrap;
  }
  .entry > :first-child,
  .entry input {
    flex: 1;
    min-width: 0;
  }

  .wins {
    display: grid;
    gap: 0.35em;
  }
  .wins .good {
    border-color: var(--accent);
    background: var(--tint);
    text-align: start;
  }

  @container (max-width: 40em) {
    .steer {
      font-size: min(0.92em, 4.1cqi);
    }
    .entry {
      flex-grow: 1;
    }
    .sentence {
      min-height: 2.8em;
    }
  }
`;
