// The English for the rules and for a position's explanation. See src/text/speaker.js for its form.
export const GAME_WORDS = {
  players: { first: 'Alice', second: 'Bob', firstPronoun: 'she', secondPronoun: 'he' },
  counts: {
    stones: { one: '{count} stone', other: '{count} stones' },
    moves: { one: '{count} move', other: '{count} moves' },
    calls: { one: '{count} call', other: '{count} calls' },
    // A move in a game of one pile. With several piles, `play.fromPile` stands in its place.
    taken: '{count}',
  },
  rules: {
    normal:
      '{first} and {second} take turns removing {moves}. Whoever cannot move loses. {first} starts.',
    misere:
      '{first} and {second} take turns removing {moves}. Whoever cannot move wins. {first} starts.',
    change: 'Change the rules',
    moves: 'Moves',
    list: 'Stones you may take',
    misereSwitch: 'Misère: whoever cannot move wins',
  },
  underWay: {
    normal: '{first} and {second} take turns removing {moves}. Whoever cannot move loses.',
    misere: '{first} and {second} take turns removing {moves}. Whoever cannot move wins.',
    story: 'From {n:stones}: {turns}.',
    turn: '{mover} took {take:taken}',
  },
  takes: {
    squares: 'a square number of stones (1, 4, 9, 16, …)',
    cubes: 'a cube number of stones (1, 8, 27, …)',
    triangular: 'a triangular number of stones (1, 3, 6, 10, …)',
    primes: 'a prime number of stones (2, 3, 5, 7, …)',
    fibonacci: 'a Fibonacci number of stones (1, 2, 3, 5, 8, …)',
    'powers-of-two': '1, 2, 4, 8, … stones (a power of two)',
    any: 'any number of stones',
    half: 'at least one stone and at most half the pile',
    divisors: 'a number of stones that divides the pile, but not the whole pile',
    undescribed: 'what the rules {name:quoted} allow',
    list: { one: '{moves:or} stone', other: '{moves:or} stones' },
  },
  families: {
    squares: 'Squares',
    cubes: 'Cubes',
    triangular: 'Triangular numbers',
    primes: 'Primes',
    fibonacci: 'Fibonacci numbers',
    'powers-of-two': 'Powers of two',
    any: 'Nim: any number',
    half: 'Up to half',
    divisors: 'Divisors',
    list: 'Your own list',
  },
  verdict: {
    caption: '{n:stones}: {verdict}',
    wins: '**{mover} wins** by taking {take}.',
    loses: '**{mover} loses** whatever {mover:pronoun} takes.',
    stuckWins: '**{mover} wins**: {mover:pronoun} has no move.',
    stuckLoses: '**{mover} loses**: {mover:pronoun} has no move.',
  },
  why: {
    winTitle: 'Why {n} is a win',
    lossTitle: 'Why {n} is a loss',
    wins: 'One good move is enough: {mover} takes {take} and {other} faces {left}, where every move loses.',
    winsAtOnce:
      'One good move is enough: {mover} takes {take} and {other} faces {left}, where {other:pronoun} has no move.',
    loses: 'Every move leaves {other} a winning pile, so {mover} has no way out.',
    stuckWins: 'With {n:stones} there is nothing to take, and whoever cannot move wins.',
    stuckLoses: 'With {n:stones} there is nothing to take, and whoever cannot move loses.',
    replyWins: '{other} wins by taking {reply}',
    replyLoses: '{other} loses',
    replyStuck: '{other} cannot move, and wins',
  },
};
