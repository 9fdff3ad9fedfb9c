// The hints, and what Practice says of the code in solutions/.
export const help = {
  hint1:
    'Start small. Alice wins with 1, 2 or 3 stones, because she can take them all. What happens with 4?',
  hint2:
    'A pile wins if some move leaves a pile that loses. Use that rule on paper for the piles from 1 to 12, and circle the ones that lose.',
  hint3:
    'The losing piles are evenly spaced. What remainder do they leave when you divide them by 4? You need no loop and no table.',
  why: 'The multiples of 4 lose. From any other pile, Alice takes the remainder, which is 1, 2 or 3, and leaves Bob a multiple of 4. Whatever Bob takes, he cannot leave her one, so she can do the same again. In the end she leaves him 0, and he has no move.',
  cost: 'It does one division and keeps no table, however large n is. That is O(1) time and memory.',
};
