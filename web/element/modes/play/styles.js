import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 19em;
  }
  .sentence {
    align-content: safe center;
    text-align: center;
  }
  .strip {
    height: clamp(3.8em, 19%, 6.5em);
  }
  @container (min-width: 63em) {
    .sentence {
      font-size: 1.12em;
    }
  }
  @container (max-width: 43em) {
    /* The two cards share a row above the stones. */
    .main {
      --stage: 28em;
    }
    .body {
      display: grid;
      grid: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
      gap: 0.35em;
    }
    .stage {
      grid-area: 2 / span 2;
    }
  }

  /* A square of stones, --dots wide and --side to a row. Too many to draw become one block. */
  .dots {
    --dot: calc(var(--dots) / max(var(--side), 3));
    display: grid;
    grid-template-columns: repeat(var(--side), var(--dot));
    place-content: center;
  }
  .dots i {
    height: var(--dot);
    border-radius: 50%;
    background: var(--stone, var(--player));
    scale: 0.86;
    forced-color-adjust: none;
  }
  .many {
    width: var(--dots);
    height: var(--dots);
    border-radius: 0.2em;
    background: var(--stone, var(--player));
    color: var(--background);
    font-size: 0.7em;
  }

  /* A player's card, with what they took, the latest first */
  .card {
    --dots: min(8cqi, 6em);
    flex: 0 0 18%;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.1em;
    padding: 0.7em 0.3em;
    overflow: hidden;
    text-align: center;
    border: 2px solid #0000;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--player) 8%, var(--background));
  }
  .card.active {
    border-color: var(--player);
  }
  .card b {
    max-width: 100%;
    font-size: 1.1em;
  }
  .took {
    display: grid;
    justify-items: center;
    margin-top: 0.8em;
  }
  .took ~ .took {
    --dots: 2.4em;
  }
  @container (max-width: 43em) {
    .card {
      height: 3em;
      flex-flow: row wrap;
      justify-content: center;
      align-content: center;
      gap: 0 0.5em;
      padding: 0;
      font-size: 0.9em;
      line-height: 1.2;
    }
    .card b {
      width: 100%;
      font-size: 1em;
    }
    .took {
      margin: 0;
    }
    .took .dots,
    .took ~ .took {
      display: none;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .card {
      transition: border-color 0.3s;
    }
    .took {
      animation: 0.4s taken;
    }
  }
  @keyframes taken {
    from {
      opacity: 0;
      scale: 1.6;
    }
  }

  /* The moves. Their row is a container, so that the stones can be sized by its height. */
  .takes {
    flex: none;
    display: flex;
    justify-content: center;
    gap: 0.35em;
    height: clamp(5.2em, 23%, 9em);
    color: var(--text);
    container-type: size;
  }
  .takes button {
    --stone: var(--muted);
    --dots: min(50cqh, 10.5cqi);
    flex: 0 1 7em;
    display: grid;
    grid-template-rows: 1fr;
    justify-items: center;
    align-items: center;
    min-width: 0;
    padding: 0.2em 0;
    line-height: 1.1;
  }
  .takes b {
    font-size: min(1em, 4cqi);
  }
  .takes small {
    font-size: min(0.8em, 3.3cqi);
  }
  .takes .good {
    border-color: var(--accent);
    background: var(--tint);
  }
  @container (max-width: 43em) {
    .takes {
      height: 6.2em;
      gap: 0.2em;
    }
    .takes button {
      --dots: min(36cqh, 9.5cqi);
    }
    .takes b {
      font-size: min(1em, 3.7cqi);
    }
  }
  .takes button:not([aria-disabled]):is(:hover, :focus-visible) {
    --stone: var(--player);
    border-color: var(--player);
  }

  /* The options are at the figure's foot, so their menu opens upwards. */
  .spread {
    flex: 1;
    justify-content: space-between;
  }
  .upward .menu {
    top: auto;
    right: 0;
    bottom: 110%;
  }
  .upward .floating {
    top: auto;
    bottom: 110%;
  }
`;
