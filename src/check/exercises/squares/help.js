// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'A pile of 0 loses, because there is no move. Any other pile wins if some move leaves your opponent a pile that loses.',
  hint2:
    'The answer for a pile depends only on smaller piles. Keep the answers in a table, so that you never work one out twice.',
  hint3:
    'Make a table for the piles from 0 to n, with every cell false. Go through the piles from 1 upwards. For each one, try taking 1, 4, 9 and so on. If a move leaves a pile whose cell is false, mark this pile true.',
  why: 'The table says which piles win, and it starts with 0, which loses. We fill it from small piles to large ones, so every move leads to a pile whose answer is already known. A pile is marked as winning as soon as one move leaves a losing pile. If no move does, it stays marked as losing.',
  cost: 'There are n piles, and each has at most √n moves, so it takes O(n√n) time. The table has one cell for each pile, which is O(n) memory.',
};
