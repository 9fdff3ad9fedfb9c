import { css } from '../../styles/css.js';

export const styles = css`
  .stage {
    flex-grow: 3.5;
    max-width: 48em;
  }
  .steer {
    flex: none;
    display: flex;
    align-items: start;
    gap: 1em;
  }
  .sentence {
    flex: 1;
  }
  .entry {
    flex: none;
    white-space: nowrap;
  }
  .entry input {
    --length: var(--digits);
  }
  .panel ol {
    padding-left: 1.5em;
    list-style: decimal;
  }
  .panel .row > small {
    width: 100%;
  }
  .wins {
    display: grid;
    gap: 0.5em;
  }
  .wins .good {
    border-color: var(--accent);
    background: var(--tint);
    text-align: start;
  }
`;
