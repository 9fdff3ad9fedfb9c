// Colours mixed from the palette, which derived.js declares, and the probes that colors.js reads.
import { css } from './css.js';

export const theme = css`
  .figure {
    --tint: color-mix(in srgb, var(--accent) 11%, var(--background));
    --warm: color-mix(in srgb, var(--losing) 11%, var(--background));
    --shade: color-mix(in srgb, var(--text) 4%, var(--background));
    --faint: color-mix(in srgb, var(--line) 55%, var(--background));
    color-scheme: light;

    /* The only sizes of text, besides 1em. The site's pages use the same. */
    --small: 0.875em;
    --large: 1.25em;
    --largest: 1.75em;
  }
  .figure[data-theme="dark"] {
    color-scheme: dark;
  }

  .player-0 {
    --player: var(--first);
    color: var(--player);
  }
  .player-1 {
    --player: var(--second);
    color: var(--player);
  }

  .probe {
    position: absolute;
    visibility: hidden;
  }
  /* The end of this transition is how the figure hears that its page changed a colour. */
  .probe i + i {
    transition: 1ms;
  }
  .palette {
    forced-color-adjust: none;
  }
`;
