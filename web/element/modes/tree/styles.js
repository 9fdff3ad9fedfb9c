import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 27em;
    --panel: 9em;
  }
  .stage {
    flex-grow: 2.7;
  }
  .sentence {
    height: auto;
    min-height: 1.4em;
  }

  /* The line of play */
  .line li {
    display: flex;
    justify-content: space-between;
    padding: 0.25em 0;
    border-top: 1px solid var(--line);
  }
  .line .made {
    font-weight: 700;
  }
`;
