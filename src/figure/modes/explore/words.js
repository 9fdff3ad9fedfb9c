export { mex } from '../mex.js';

export const explore = {
  name: 'Explore',
  keys: 'Arrow keys, Page Up, Page Down, Home and End select a pile.',
  afterMoves: 'with {n} left, {verdict}',
  take: 'Take {take}',
  left: 'leaves **{n}**',
  listWinning: 'List only the winning moves',
  remoteness: 'Remoteness {count}: perfect play ends in {count:moves}.',
  color: 'Colour',
  noMisereNimValues: 'Misère games have no nim values, so the grid shows who wins.',
  pastAnalysis:
    'Nim values and remoteness stop at {limit} for these moves, so the grid shows who wins.',
  period: '**From {start} on, the outcomes repeat every {length}.**',
  like: 'So {n} is like {like}.',
  lineUp: 'Line it up in {count} columns',
  noPeriod: 'These outcomes must repeat, but no period shows in the first {searched} piles.',
  examples: 'Piles to try',
  greedFails: 'the largest move fails',
  patternBreaks: 'the pattern breaks',
  rareLoss: 'the first loss ending in 1 or 6',
  everyPile: 'Every pile from 0 to {last}',
  marks: {
    one: 'The mark is the only losing pile, in rows of {width}. Press anywhere to go there.',
    other:
      'The marks are the {count} losing piles, in rows of {width}. Press anywhere to go there.',
  },
};

export const colors = { outcome: 'Who wins', 'nim-value': 'Nim value', remoteness: 'Remoteness' };
