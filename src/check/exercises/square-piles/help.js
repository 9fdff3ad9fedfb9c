// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'It is not enough to know whether each pile wins alone. The piles 1 and 4 both win alone, yet [1, 1] loses and [1, 4] wins. Each pile needs a number: its nim value.',
  hint2:
    'The nim value of a pile is the smallest of 0, 1, 2 and so on that is not the value of any pile you can move to. An empty pile has no moves, so its value is 0.',
  hint3:
    'Fill one table of nim values, from 0 up to the largest pile. Then combine the values of your piles with XOR, as you combined the piles themselves in Nim.',
  why: 'From a pile with nim value v, you can move to every smaller value, and never to v itself. So it plays like a Nim pile of v stones. A move to a larger value does not help, because the opponent can move straight back to v. As in Nim, you lose exactly when the XOR of the values is 0.',
  cost: 'If the largest pile has n stones, the table takes O(n√n) time and O(n) memory. All the piles share that table, so each of them adds only one step.',
};
