// What is said of a function that chooses a move.
export const words = {
  question: '**Which move wins** from n stones?',
  goal: 'Write **{functionName}(n)**, which returns how many stones to take, or 0 if no move wins, for n from 1 to {limit}. Any winning move is right. Then press Check.',

  wins: 'From {n} you take {take}. That leaves {left}, where every move loses.',
  winsAtOnce: 'From {n} you take {take}. That leaves {left}, and your opponent has no move.',
  resigned: 'An answer of 0 says that no move wins from {n}, but taking {best} wins.',

  // One of the next seven is the {mistake}, and one of the three after them is what is {right}.
  mistake: '{mistake} {right}',
  beaten: 'From {n} you take {take}. That leaves {left}, and your opponent takes {reply} and wins.',
  beatenLater:
    'From {n} you take {take}. That leaves {left}, and your opponent takes {reply} and leaves you {rest}, where every move loses.',
  beatenByStuck:
    'From {n} you take {take}. That leaves {left}, so your opponent has no move, and in misère play that wins.',
  negative: 'You cannot take a negative number of stones.',
  tooMany: 'You cannot take {take} from a pile of only {n}.',
  illegal: 'Taking {take} from {n} is not a legal move.',
  illegalAmong: 'Taking {take} is not a legal move: from {n} you can only take {moves:or}.',
  best: 'Taking {best} wins.',
  loses: 'Every move from {n} loses, so the answer is 0.',
  stuck: 'There is no move from {n}, so the answer is 0.',

  value: '**Not a number of stones {where}**: your code gives {got}.',
  boolean:
    'True or false says who wins, but a player has to choose a move. Give the number of stones to take, or 0 if no move wins.',
  nothing:
    'Your code returns nothing here. Every path through it must return a number, so return 0 if no move wins.',
  fraction: 'That is a fraction, and a move takes a whole number of stones.',
  text: 'That is text. Give the number itself, without quotes.',
  other: 'The answer must be one whole number: the stones to take, or 0 if no move wins.',

  silent: 'A program must read n, and print how many stones to take, or 0 if no move wins.',
};
