// What is said during a match against the learner's own code.
export const match = {
  title: 'Play against your code',
  pile: 'Stones',
  youStart: 'You start',
  codeStarts: 'Your code starts',
  take: 'Take {take}',
  left: { one: 'There is 1 stone.', other: 'There are {count} stones.' },
  yourTurn: '**Your turn.** {left}',
  thinking: '**Your code is choosing a move.** {left}',
  stopped: '**Stopped** before your code had moved. {left}',
  fault: '**Your code gave no legal move,** so the game cannot go on.',
  youTook: 'You took {take} from {n}.',
  codeTook: 'Your code took {take} from {n}.',
  forced:
    'Your code returned 0, because no move wins from {n}. So it made the smallest move, and took {take}.',
  forcedWrongly:
    'Your code returned 0, although there is a winning move from {n}. So it made the smallest move, and took {take}.',
  youWin: '**You win.** {ending}',
  codeWins: '**Your code wins.** {ending}',
  youAreStuck: 'You have no move.',
  codeIsStuck: 'Your code has no move.',
  askAgain: 'Ask your code again',
  again: 'New game',
  stale:
    'This game is against the code that you checked. Press Check to play against your new code.',
};
