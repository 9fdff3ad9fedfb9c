export { mex } from '../mex.js';

export const explore = {
  name: 'Explore',
  keys: 'Arrow keys, Page Up, Page Down, Home and End select a position.',
  takes: '{mover} takes',
  leaves: 'Leaves',
  outcome: 'Then',
  goTo: 'Go to {n}',
  back: '← Back to {n}, with {other} to move',
  onlyWinning: 'Only the winning moves ({count})',
  nimValue: 'Nim value {value}.',
  remoteness: 'Remoteness {count}: perfect play ends in {count:moves}.',
  color: 'Colour',
  noMisereNimValues: 'Misère games have no nim values, so the grid shows who wins.',
  pastAnalysis:
    'Nim values and remoteness stop at {limit} for these moves, so the grid shows who wins.',
  period: '**From {start} on, the outcomes repeat every {length}.**',
  like: 'So {n} is like {like}.',
  lineUp: 'Line it up in {count} columns',
  noPeriod: 'These outcomes must repeat, but no period shows in the first {searched} positions.',
  examples: 'Try',
  greedFails: 'greed fails',
  patternBreaks: 'the pattern breaks',
  rareLoss: 'the first loss ending in 1 or 6',
  overview: 'Zoomed out: 0 to {last}',
  overviewCaption: {
    one: '{count} losing position ({percent}%), in rows of {width}. Click to jump.',
    other: '{count} losing positions ({percent}%), in rows of {width}. Click to jump.',
  },
};

export const colors = { outcome: 'Who wins', 'nim-value': 'Nim value', remoteness: 'Remoteness' };
