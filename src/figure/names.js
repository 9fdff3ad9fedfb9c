// The names by which an author styles the figure.

/** For `::part()` and for `hide`. */
export const PARTS = /** @type {const} */ ([
  'verdict',
  'grid',
  'panel',
  'controls',
  'rules',
  'stones',
  'modes',
  'legend',
  'marks',
  'tools',
  'keys',
  'sentence',
  'moves',
  'examples',
  'overview',
  'strip',
  'players',
  'options',
  'algorithm',
  'cache',
  'code',
  'variables',
  'playback',
  'costs',
  'feedback',
  'score',
  'columns',
]);

/** Each is set as `--stone-game-` and its name. */
export const CSS_PROPERTIES = [
  'winning',
  'losing',
  'accent',
  'background',
  'text',
  'first',
  'second',
  'height',
];
