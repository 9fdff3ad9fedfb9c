import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 30em;
  }
  .stage {
    flex-grow: 2.7;
  }
  .sentence {
    height: auto;
    min-height: 1.4em;
  }

  /* The controls come first, since the tree grows */
  .steer {
    flex: none;
    align-items: start;
    gap: 0.35em 1em;
  }
  .tries {
    flex: 1 1 18em;
  }
  .tries > .row {
    min-height: 2.2em;
  }

  @container (max-width: 40em) {
    .main {
      --room: 20em;
    }
    .steer {
      font-size: min(1em, 4.1cqi);
    }
    .tries small {
      width: 100%;
    }
  }

  /* The line of play */
  .slip {
    color: var(--losing);
  }
  .line li {
    display: flex;
    justify-content: space-between;
    flex-wrap: wrap;
    gap: 0 0.5em;
    padding: 0.25em 0;
    border-top: 1px solid var(--line);
  }
  .line .made {
    font-weight: 700;
  }
`;
