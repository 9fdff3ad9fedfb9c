// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'A pile of 1 loses, because there is no move. Work out the piles from 2 to 10 on paper. Which of them lose?',
  hint2:
    'Look at odd and even piles. Can an odd number have an even divisor? What kind of pile is left after a move from an odd pile?',
  hint3:
    'From an even pile, you can always take 1 and leave an odd pile. From an odd pile, every move leaves an even pile. So who ends up facing the pile of 1?',
  why: 'Even piles win, and odd piles lose. From an even pile, Alice takes 1 and leaves Bob an odd pile. Every divisor of an odd number is odd, so Bob must leave her an even pile again. The pile keeps shrinking until Bob faces 1, where he has no move.',
  cost: 'It does one division, which is O(1) time and memory. A table that tries every divisor is right too, but it takes up to O(n²) time.',
};
