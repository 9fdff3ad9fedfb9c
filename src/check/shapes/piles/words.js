// What is said of a function of several piles. Here {n} is the list.
export const words = {
  question: '**Does Alice win** with these piles?',
  rules:
    'There are several piles. {first} and {second} take turns choosing one pile and removing {moves} from it. Whoever cannot move loses. {first} starts.',
  goal: 'Write **{functionName}(piles)**, which says whether Alice wins when both play their best, for up to {mostPiles} piles of 1 to {limit} stones. Then press Check.',
  exampleWins: 'Alice wins by taking {take} from the pile of {size}.',
  exampleLoses: 'Alice loses whatever she takes.',
  seeFigure: 'See the piles',

  // One of these two is the {sum} of a reason.
  sizes: 'the XOR of the piles is {nimSum}',
  values: 'the nim values are {values}, and their XOR is {nimSum}',
  wins: '{n} wins: {sum}. Alice takes {take} from the pile of {size} and leaves Bob {left}, where the XOR is 0.',
  loses: '{n} loses: {sum}. Every move changes that, and Bob can always bring it back to 0.',

  missing:
    'Write a function of that name, alone or in a class Solution, that takes the list of piles.',
  uncallable:
    'It must take the list and nothing else, and be alone or a public method of class Solution. The list is int[] in Java, vector<int>& in C++, and int* piles, int pilesSize in C.',
  silent: 'A program must read the number of piles and then the piles, and print true or false.',
  bounds:
    'An index is outside its array. An array of 3 items has the indexes 0, 1 and 2, so check where each loop ends.',
};
