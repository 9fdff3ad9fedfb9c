// What is said of a number, a list or a name that cannot be read.
export const input = {
  noNumber: 'Type a whole number, such as 29.',
  emptyList: 'The list is empty. Write some numbers, such as 1, 3, 4.',
  zeroMove: 'A move must take at least 1 stone, so 0 cannot be one.',
  notANumber: '{text:quoted} is not a number. Write one like 29 or 1e6.',
  notWhole: '{text:quoted} is not a whole number.',
  negative: '{text:quoted} is negative: the least is {least}.',
  tooLong: '{text:quoted} is too long to be a number.',
  oddGroups: '{text:quoted} is not one whole number: digits are grouped in threes, as in 100,000.',
  fragment:
    '{text:quoted} is ambiguous: it looks like part of a number. In a list, write numbers without separators: 1000, 2000.',
  pastLimit: '{text:quoted} is past the limit of {limit}.',
  ambiguousPoint:
    '{text:quoted} is ambiguous: the point may group thousands or start decimals. Write {grouped} or {whole}.',
  ambiguousList:
    '{text:quoted} is ambiguous: write {one} for one number, or {several} (a comma and a space) for {count}.',
  unknownName: '{text:quoted} is not one of {names}.',
  unknownMoves: '{text:quoted} is neither numbers, such as 1, 3, 4, nor one of {names}.',
  backwards: 'The range from {from} to {to} runs backwards. Put the smaller number first.',
  missesEnd: 'Steps of {step} from {from} do not land on {to}.',
  unevenSteps:
    '{first}, {second}, {third} do not rise evenly, so the dots cannot go on from them. Write the numbers out.',
  openEllipsis: 'The dots need a number on each side, as in 1, 2, ..., 10.',
  tooMany: 'The list has {count} numbers, and the limit is {limit}.',
  outOfRange: '{text:quoted} is not a number from {low} to {high}.',
  notAMove: '{text:quoted} is not a move. Write one like 4, or C25 with several piles.',
  notAnAnswer: '{text:quoted} is not an answer. Write a move such as 4, or L for a loss.',
  notTwoNames: '{text:quoted} is not two names of up to {limit} letters, as in Red, Blue.',
};
