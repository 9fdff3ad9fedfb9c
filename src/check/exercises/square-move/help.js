// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'A winning move is one that leaves your opponent a losing pile. From 8, taking 1 wins, because 7 loses.',
  hint2:
    'You need to know which smaller piles lose. The table from “Take a square” tells you that, so start by filling it in.',
  hint3:
    'When the table is full, try each square up to n. Return the first one that leaves a losing pile: the square itself, and not its root. If there is none, return 0.',
  why: 'The first part fills in the table of which piles win, from small piles to large ones. The second part tries each move from n, and returns the first that leaves the opponent a losing pile. If no move does, then every move loses, and the answer is 0.',
  cost: 'Filling the table takes O(n√n) time and O(n) memory. Choosing the move then takes at most √n more steps.',
};
