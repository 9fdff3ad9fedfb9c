// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'Start with two piles. If they are equal, Bob can copy each of Alice’s moves in the other pile. Who takes the last stone?',
  hint2:
    'Write the piles in binary, one above another, and count the ones in each column. Try [2, 2] and [1, 2, 3], which both lose. What do their columns have in common?',
  hint3:
    'You lose exactly when every column has an even number of ones. XOR, which is written ^ in code, checks all the columns at once: it gives 0 when they are all even.',
  why: 'You lose exactly when the XOR of the piles is 0. A move changes just one pile, so if the XOR is 0, every move makes it something else. If it is not 0, find its highest binary 1, and choose a pile that has a 1 in that column. That pile can be shrunk so that the XOR becomes 0. So the winner leaves an XOR of 0 every time, until no stones are left.',
  cost: 'It looks at each pile once and keeps one number. For k piles, that is O(k) time and O(1) memory.',
};
