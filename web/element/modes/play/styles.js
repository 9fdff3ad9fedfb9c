import { css } from '../../styles/css.js';

export const styles = css`
  .main {
    --stage: 21.7em;
  }
  .main:has(.pager) {
    --stage: 26em;
  }
  /* Any part may be hidden, so margins keep them apart: a gap would stay. */
  .stage {
    display: grid;
    grid-template:
      "alert alert alert"
      "players players players"
      "easel easel easel" minmax(4em, 1fr)
      "sentence sentence sentence"
      "takes takes takes"
      "pager pager pager"
      "playback strip options"
      "footer footer footer"
      / auto minmax(0, 1fr) auto;
    gap: 0;
  }
  .stage > .alert {
    grid-area: alert;
    margin-bottom: 0.4em;
  }
  .easel {
    grid-area: easel;
  }
  .sentence {
    grid-area: sentence;
    align-content: safe center;
    text-align: center;
  }
  .pager {
    grid-area: pager;
    margin-top: 0.3em;
  }
  .strip {
    grid-area: strip;
    height: 4em;
    margin: 0.2em 0.6em 0;
  }
  .footer {
    grid-area: footer;
    display: flex;
    justify-content: center;
  }
  .playback,
  .options {
    flex-wrap: nowrap;
    align-self: end;
    margin-top: 0.5em;
    white-space: nowrap;
  }
  .playback {
    grid-area: playback;
  }
  .options {
    grid-area: options;
  }
  .options .menu {
    top: auto;
    right: 0;
    bottom: 110%;
    white-space: normal;
  }
  .options .floating {
    top: auto;
    bottom: 110%;
  }

  /* A square of stones, --side to a row. Too many to draw become one block. */
  .dots {
    --dot: calc(100% / max(var(--side), var(--least-side, 3)));
    display: grid;
    grid: auto-flow var(--dot) / repeat(var(--side), var(--dot));
    place-content: center;
    aspect-ratio: 1;
    pointer-events: none;
  }
  .dots i {
    margin: 7%;
    border-radius: 50%;
    background:
      radial-gradient(circle at 34% 32%, #fff4 16%, #0000 18%), var(--stone, var(--player));
    forced-color-adjust: none;
  }
  .block {
    --side: 1;
    --dot: 100%;
    container-type: inline-size;
  }
  .block i {
    display: grid;
    place-content: center;
    margin: 0;
    border-radius: 0.3em;
    background: var(--stone, var(--player));
    color: var(--background);
    font-size: 0.65em;
    font-style: normal;
  }
  @container (max-width: 2.3em) {
    .block i {
      font-size: 0;
    }
  }

  /* The players' chips, each with the stones of its latest move. Those fly over the picture. */
  .players {
    grid-area: players;
    z-index: 1;
    display: flex;
    justify-content: space-between;
    gap: 0.4em;
  }
  .card {
    display: flex;
    align-items: center;
    gap: 0.8em;
    min-height: 3.1em;
    margin-bottom: 0.4em;
    padding: 0 1em;
    border: 2px solid #0000;
    border-radius: 1.2em;
    background: color-mix(in srgb, var(--player) 9%, var(--background));
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .card.player-1 {
    flex-direction: row-reverse;
    text-align: end;
  }
  .card.active {
    border-color: var(--player);
  }
  .card small {
    color: inherit;
  }
  .card .dots {
    flex: none;
    width: 2.5em;
  }
  /* A name keeps the room of its longest form, so that the end of a game moves nothing. */
  .card b {
    display: grid;
  }
  .card b > span,
  .card b::after {
    grid-area: 1 / 1;
  }
  .card b::after {
    content: attr(data-longest);
    visibility: hidden;
  }

  /* The moves. A button's height is fixed, and its stones take what its words leave. */
  .takes {
    grid-area: takes;
    display: flex;
    justify-content: center;
    gap: 0.4em;
    color: var(--text);
  }
  .takes button {
    --stone: var(--muted);
    flex: 0 1 8.2em;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-width: 0;
    height: 4.8em;
    padding: 0.25em 0;
    line-height: 1.15;
  }
  .takes .dots {
    height: 94%;
  }
  .takes small {
    font-size: 0.8em;
  }
  .takes .from {
    color: var(--player);
    font-weight: 600;
  }
  .takes .good {
    border-color: var(--accent);
    background: var(--tint);
  }
  .takes button:not([aria-disabled]):focus-visible {
    --stone: var(--player);
  }
  @media (hover: hover) {
    .takes button:not([aria-disabled]):hover {
      --stone: var(--player);
      border-color: var(--player);
      background: color-mix(in srgb, var(--player) 9%, var(--background));
    }
  }

  @container (min-width: 40.01em) {
    .card .dots:empty {
      display: none;
    }
    /* The hints' columns stand beside the stones, so that no control moves when they come. */
    .with-columns ~ .strip {
      grid-area: easel;
      justify-self: end;
      width: 21em;
      height: auto;
      margin: 0;
      contain: strict;
    }
    .with-columns:not([data-hide~="strip"] *) ~ .easel {
      margin-right: 22em;
    }
    .figure[data-controls="full"] .main {
      --stage: 36em;
    }
  }
  @container (min-width: 63em) {
    [data-controls="full"] .sentence {
      height: 2.6em;
      font-size: 1.12em;
      line-height: 1.25;
    }
    [data-controls="full"] .card .dots {
      width: 3.2em;
    }
    [data-controls="full"] .card {
      min-height: 3.9em;
    }
    [data-controls="full"] .takes button {
      --least-side: 5;
      height: 6.6em;
    }
  }

  /* Narrow: the moves wrap, and the sentence, which grows, comes after every control. */
  @container (max-width: 40em) {
    .main {
      --room: 13em;
    }
    /* In a frame that is too low, the number line gives way before the stones do. */
    .stage {
      grid-template:
        "alert alert"
        "players players"
        "easel easel" minmax(5em, 1fr)
        "takes takes"
        "pager pager"
        "playback options"
        "sentence sentence"
        "strip strip" minmax(0, auto)
        "footer footer"
        / auto minmax(0, 1fr);
    }
    .card {
      flex: 1;
      justify-content: space-between;
      gap: 0.3em;
      padding: 0.15em 0.5em;
      border-radius: 0.9em;
      font-size: min(0.92em, 4.1cqi);
    }
    .takes {
      flex-wrap: wrap;
      gap: 0.25em;
      margin-top: 0.4em;
      font-size: min(0.87em, 3.85cqi);
    }
    .takes button {
      flex: none;
      width: calc((100% + 0.25em) / var(--across) - 0.26em);
      max-width: 8em;
      height: 5.2em;
    }
    .playback,
    .options {
      gap: 0.3em;
      font-size: min(1em, 4.1cqi);
    }
    .options {
      justify-content: end;
    }
    .sentence {
      min-height: 3.9em;
      margin-top: 0.2em;
      font-size: min(1em, 4.3cqi);
      line-height: 1.3;
    }
    .strip {
      max-height: 100%;
      margin: 0;
    }
    .with-columns ~ .strip {
      --room: 60em;
      height: var(--took, 0);
      max-height: none;
    }
  }
`;
