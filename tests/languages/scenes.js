// Views of the figure that between them say nearly all that it can. Each is a URL query, and then
// any keys to press.
const LONG_PERIOD = 'moves=1,9999990';

export const MODE_SCENES = [
  ...['', 'n=7', 'n=1', 'n=0', 'n=0&misere', 'n=1&misere', 'n=8&played=4'],
  ...['n=11356&limit=100000', 'n=7&hide=stones', 'color=nim-value', 'color=remoteness'],
  ...['color=nim-value&misere', 'n=100&moves=2,4,7', 'n=1e12&moves=2,4,7&color=remoteness'],
  ...['cubes', 'triangular', 'primes', 'fibonacci', 'powers-of-two', 1].map((m) => `moves=${m}`),
  ...[`n=9&${LONG_PERIOD}`, 'n=1e9', 'moves=any', 'moves=half', 'moves=divisors'],
  ...['n=0', 'n=5', 'n=200&moves=any'].map((query) => `color=nim-value&${query}`),

  ...[
    ...['', 'piles=4,7,29', 'piles=1,3', 'piles=0,0', 'moves=any&piles=10,12,5&played=B3'],
    ...['0,0', '1,1', '1,1,1', '1,1,4', '2,2'].map((piles) => `moves=any&misere&piles=${piles}`),
    ...[
      'piles=40,70 a 1',
      'piles=400,7',
      'piles=400,70',
      'piles=1,2&played=B1',
      'moves=any&piles=3,6,9&played=C4',
    ],
  ].map((query) => `mode=piles&${query}`),

  ...[
    '',
    'n=7&played=4',
    'n=8&played=4',
    'n=1000',
    'n=2&misere',
    `n=99&played=${Array(20).fill(1)}`,
  ].map((query) => `mode=tree&${query}`),

  ...[
    ...['n=29', 'n=29&hints', 'n=7&hints&side=both', 'n=8&played=4,4', 'n=2&played=1,1'],
    ...['n=1&played=1&misere', 'n=29&side=both&played=4', 'n=1000&hints', 'n=29 1', 'n=29 2 Enter'],
    ...[
      'n=7&side=bob 1 Enter',
      'moves=half 2 0 Enter',
      'n=0 1 Enter',
      'n=2&played=1,1&controls=none',
    ],
    ...['piles=4,7,29&hints', 'piles=4,4&hints', 'piles=4,7,29&played=C25&side=both'],
    ...['piles=2,2&moves=any&misere&hints', 'piles=1,2&hints'],
    ...['n=1&played=1', 'n=2&played=1,1&misere', 'n=8&played=4,4&side=both', 'n=8&hints&side=both'],
    ...['n=2&played=1,1&side=both&misere', 'n=2&played=1,1&side=both'],
  ].map((query) => `mode=play&${query}`),

  ...Object.entries({
    'algorithm=bottom-up&n=11': [0, 35, 36, 37, 38, 39],
    'algorithm=bottom-up&n=1&misere': [0],
    'algorithm=sieve&n=11': [16, 20, 21, 22],
    'algorithm=memo&n=12': [8, 23, 32, 33, 34],
    'algorithm=recursion&n=12': [56],
    'algorithm=brute-force&n=12': [200],
    'algorithm=memo&n=300&moves=1': [500],
    'algorithm=mex&n=9': [1, 2, 3, 14, 15],
    'algorithm=mex&n=4&moves=1,3': [10, 11],
    'algorithm=mex&n=2': [7],
    'costs&moves=half&algorithm=mex': [0],
    costs: [0],
    'costs&moves=1': [0],
  }).flatMap(([query, steps]) => steps.map((step) => `mode=steps&${query}&step=${step}`)),

  ...[
    ...['', 'n=25', 'n=25 1', 'answers=L', 'misere&answers=W', 'n=8&answers=4', 'n=7&answers=4'],
    ...['limit=1&answers=L,1', 'positions=7,8,25', 'positions=7,8&answers=L,L', 'n=100'],
    'positions=7&answers=L l',
    'positions=0&misere&answers=W',
    ...['n=2&misere&players=甲,乙', 'n=0&players=甲,乙', 'n=1&misere&answers=1'],
    ...['', '&answers=L', '&answers=L,4', '&answers=L&question=1', '&cleared=L'].map(
      (query) => `positions=7,8&reveal=end${query}`,
    ),
    'positions=7,8&answers=L,4&learner=甲',
    ...['l', 'l l'].map((keys) => `positions=7,8&reveal=end ${keys}`),
  ].map((query) => `mode=quiz&${query}`),

  ...[
    ...[
      '',
      'n=8&played=4',
      'mode=piles',
      'mode=tree',
      'mode=quiz',
      'mode=steps',
      'mode=steps&costs',
    ],
    ...['', '&played=4,1', '&played=4&side=both'].map((query) => `mode=play${query}`),
  ].map((query) => `controls=compact&${query}`),
];

export const ERROR_SCENES = [
  ...['n=', 'n=%3F', 'n=1.5', 'n=-1', `n=${'1'.repeat(101)}`, 'n=1,00', 'n=1e30', 'n=1.000'],
  ...[
    'mode=%3F',
    'columns=0',
    'played=%3F',
    'players=%3F',
    'colour=1',
    'moves=x',
    'n=2e9',
    'played=2',
  ],
  ...[',', '0', '1,000', '1;000', 'y', '3-1', '1,3,...,8', '1,2,4,...,8', '1,...'].map(
    (moves) => `moves=${moves}`,
  ),
  `n=1e12&${LONG_PERIOD}`,
  ...[
    'mode=piles&misere',
    'mode=steps&algorithm=sieve&moves=any',
    'mode=steps&algorithm=mex&misere',
  ],
  ...['piles=1-99', 'n=3&played=4', 'piles=4,7&played=1', 'piles=4,7&misere', 'piles=1,1e9'].map(
    (query) => `mode=play&${query}`,
  ),
  ...['step=9999', 'algorithm=brute-force&n=99', 'algorithm=memo&n=9000&moves=1'].map(
    (query) => `mode=steps&${query}`,
  ),
  ...['answers=%3F', 'n=1&answers=W', 'positions=0&answers=L,L', 'reveal=end'].map(
    (query) => `mode=quiz&${query}`,
  ),
];
