// What JSDoc cannot declare: the tag and its events for the DOM and for React.
import type { EventDetails } from '../../src/figure/events.js';
import type { FigureOptions } from '../../src/figure/settings/declared.js';
import type { StoneGameElement } from './stone-game.js';

type Events = {
  [Name in keyof EventDetails as `stone-game-${Name}`]: CustomEvent<EventDetails[Name]>;
};

type JsxProps = FigureOptions & {
  [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void;
} & {
  children?: unknown;
  key?: string | number | null;
  ref?: ((element: StoneGameElement | null) => void) | { current: StoneGameElement | null } | null;
  id?: string;
  class?: string;
  className?: string;
  hidden?: boolean;
  slot?: string;
  style?: object;
  title?: string;
};

declare global {
  interface HTMLElementTagNameMap {
    'stone-game': StoneGameElement;
  }
  interface GlobalEventHandlersEventMap extends Events {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'stone-game': JsxProps;
    }
  }
}
