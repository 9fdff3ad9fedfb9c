// What a check says, on the Practice page and on the command line.

const check = {
  right: { one: '**Right** on the one case.', other: '**Right** on all {count} cases.' },
  asked:
    'They were every n from 1 to {small}, and {others} more up to {limit}, the hard ones first. That leaves {count} untried.',
  askedAll: 'They were every n from 1 to {limit}.',
  smallest: 'It is the smallest that fails: every n below it was right.',
  smallestFound:
    'A smaller n may fail too. Every n to {small} was right, and {others} more below this one, which leaves {count} untried.',
  wrong: '**Wrong at n = {n}**: your code says {got}.',
  rightAt: '**Right {where}**: your code says {got}.',
  wrongInFile: {
    one: '**Wrong at n = {n}**: line {line} says {got}.',
    other: '**Wrong at n = {n}**: line {line} says {got}. In all, {count} of {total} are wrong.',
  },
  // One of these two is the {where} of a failure.
  at: 'at n = {n}',
  loading: 'before the first case',
  line: 'Line {line}',
  printed: 'Printed {where}',
};

const reason = {
  wins: '{n} wins: Alice takes {take} and leaves Bob {left}, where every move loses.',
  winsAtOnce: '{n} wins: Alice takes {take} and leaves Bob {left}, where he has no move.',
  loses: '{n} loses: Alice can only take {moves:or}, and Bob wins from {piles:or}.',
  pile: '{n}',
  losesMany: '{n} loses: each of Alice’s {count} moves leaves Bob a pile that wins.',
  stuckLoses: '{n} loses: Alice has no move.',
  stuckWins: '{n} wins: Alice has no move, and in misère play that wins.',
};

const idea = {
  greedy:
    'Your answers are the same as those of **always taking the largest square**. From {n} that takes {take} and leaves {left}. The best move may be a smaller one, so try them all, and stop at the first that wins: a later move must not overwrite it.',
  mod5: 'Your answers are the same as those of the rule **a pile loses if it is 0 or 2 mod 5**. That pattern holds up to 24, and then breaks.',
  onlySquares:
    'Your answers are the same as those of the rule **only squares win**. Any move wins if it leaves the other player a pile that loses.',
  parity:
    'Your answers are the same as those of going by **whether n is odd or even**. A pile’s outcome depends on the piles that its moves lead to.',
  zeroWins:
    'Your answers are the same as those of **counting an empty pile as a win**. Whoever faces 0 stones has no move, and loses.',
  inverted:
    'Your answers are **the exact opposite** of the right ones. True means that the player about to move wins.',
  strictBound:
    'Your answers are the same as those of **never taking the whole pile**, as with k * k < i in place of k * k <= i. Returning dp[n - 1] in place of **the last cell**, dp[n], gives them too.',
  shortLoop:
    'Your answers are the same as those of **never trying the largest move**. See whether the loop over the moves stops one short.',
  lastCell:
    'Your code says false every time. If it fills a table, **the last cell** may never be filled: range(1, n) and i < n both stop before n.',
  everyMove:
    'Your answers are the same as those of **needing every move to win**. One move that leaves a losing pile is enough.',
  normalPlay:
    'Your answers are those of **normal play**. In misère play, the player who has no move wins.',
  originalGame: 'Your answers are those of **the original game**, in which the moves are squares.',
  mod3: 'Your answers are the same as those of going by **whether n is a multiple of 3**. Work out who wins for each n from 1 to 12, and see how often the losses come.',
  alwaysTrue:
    'Your code says **true every time**. A pile loses when every move leaves the other player a pile that wins.',
  wholePile:
    'Your answers are the same as those of **allowing the whole pile to be taken**. A move must be a divisor of n that is less than n.',
  oneWins:
    'Your answers are the same as those of **counting a pile of 1 as a win**. Whoever faces 1 stone has no move, and loses.',
  withoutOne:
    'Your answers are the same as those of **never taking 1**. It divides every number, so the loop over the divisors starts there.',
  earlyStop:
    'Your answers are the same as those of **a loop over the divisors that stops too soon**. A move may be as large as half the pile: from 2, it is 1.',
  leftovers:
    'Asked about {n} alone, your code is right. Look for **something left over from an earlier case** in a global or static variable: a judge keeps those too.',
};

// In place of the ideas that speak of squares, where the moves are something else.
const cousin = {
  strictBound:
    'Your answers are the same as those of **never taking the whole pile**, as with move < i in place of move <= i.',
  greedy:
    'Your answers are the same as those of **always taking the largest move**. From {n} that takes {take} and leaves {left}. The best move may be a smaller one, so try them all, and stop at the first that wins: a later move must not overwrite it.',
  onlySquares:
    'Your answers are the same as those of **winning only by taking the whole pile at once**. Any move wins if it leaves the other player a pile that loses.',
};

const failure = {
  syntax: '**Your code does not compile.**',
  missing: '**There is no {functionName}** in your code.',
  misnamed: '**There is no {functionName}** in your code, but there is {name}.',
  otherExercise: '**There is no {functionName}** in your code: {name} belongs to another exercise.',
  uncallable: '**{functionName} cannot be called** with one number.',
  selfless: '**{functionName} cannot be called**: it is a method with no self.',
  misplaced: '**There is no class Solution**: {functionName} is in class {name}.',
  twoClasses: '**There is more than one class Solution**, on lines {lines}.',
  unreturned: '**No value is returned {where}**: a function comes to its end without a return.',
  bounds: '**Out of bounds {where}.**',
  value: '**Not a truth value {where}**: your code gives {got}.',
  silent: '**No answer {where}**: your code prints nothing.',
  exception: '**An exception {where}.**',
  fault: '**A crash {where}.**',
  exit: '**Your code quit {where}.**',
  bottomless: '**Out of stack {where}.**',
  deep: '**Out of stack {where}.**',
  memory: '**Out of memory {where}.**',
  outgrewMemory: '**Too slow {where}**: this approach runs out of memory.',
  outgrewStack: '**Too slow {where}**: this approach runs out of stack.',
  pace: '**Too slow {where}**: the time grows with n, so no larger n was tried.',
  flood: '**Too much output {where}.**',
  endless: {
    one: '**Out of time {where}**: no answer in {count} second.',
    other: '**Out of time {where}**: no answer in {count} seconds.',
  },
  slow: {
    one: '**Too slow {where}**: no answer in {count} second.',
    other: '**Too slow {where}**: no answer in {count} seconds.',
  },
};

const advice = {
  missing: 'Write a function of that name, alone or in a class Solution, that takes n.',
  misnamed: 'Rename it: the spelling and the capitals must match.',
  uncallable: 'It must take n and nothing else, and be alone or a public method of class Solution.',
  selfless: 'A method’s first parameter is the object: def {functionName}(self, n).',
  misplaced: 'Name the class Solution, with a capital S.',
  otherExercise: 'Choose that exercise, or write {functionName} for this one.',
  twoClasses: 'Keep one, and delete or rename the rest.',
  unclosed: 'There is an unclosed brace: a { has no } to match it.',
  unopened: 'There is a brace too many: a } has no { to match it.',
  unsupplied: 'The judge supplies {name}, but this check does not. Use the language’s own library.',
  smallCache:
    'This cache keeps only {most} answers, so it forgets piles and works them out again. Write {unbounded}, which keeps them all.',
  newerCompiler: 'A parameter marked this needs C++23, as in GCC 14 or Clang 18.',
  uncatchable:
    '**C++ in a browser cannot catch an exception**, so your catch never ran. Your code may pass on the judge, and with “stone-game check”. To check it here, use an if.',
  encoding: 'Save the file as UTF-8.',
  unreturned: 'Every path through it must return a value.',
  bounds:
    'An index is outside its array. A table for the piles from 0 to n needs n + 1 cells. The judge rejects this even when the answers come out right.',
  value: 'The answer must be true or false (or 1 or 0), on every path through the code.',
  silent: 'A program must read n, and print true or false.',
  fault:
    'Look for an index outside its array, a null pointer, a division by zero, or recursion too deep for the stack.',
  exit: 'It has to give its answer, and end without an error.',
  bottomless:
    'The recursion never ends. Check its base case, and that each call has a smaller pile.',
  deep: 'The answers before it were right, but the recursion goes too deep. Trying the largest move first keeps it shallow, and a loop needs no stack at all.',
  memory:
    'One value for each pile from 0 to n is enough. Look for something that grows without end.',
  flood: 'Look for a print in a loop that runs very often, or never ends.',
  endless: 'Look for an endless loop.',
  slow: 'The answers before it were right. Work out each pile only once, with a cache or a table, and try only the legal moves. If you already do, look for an endless loop.',
  slowAlone:
    'Work out each pile only once, with a cache or a table. If you already do, look for an endless loop.',
  deepAlone: 'The recursion goes too deep, or never ends. A loop needs no stack at all.',
  pattern:
    'n goes up to {limit}, which is too far for a table, a loop or recursion. Write out who wins for each n from 1 to 20, and **look for a pattern** that gives the answer at once.',
  large:
    'The small cases were right, but n goes up to {limit}. Look for a table that ends, a float or a narrow type, or a sum such as n + 1 that overflows. **A pattern** in the small answers needs none of them.',
  plainPython:
    'Your recursion goes more than 1,000 calls deep. The judge allows that, but **plain Python would stop** with a RecursionError. A loop needs no stack at all.',
};

const note = {
  imports: 'The judge imports {names} for you. Anywhere else, Python needs the import written out.',
  includes:
    'The judge supplies the usual includes and imports. Anywhere else, the compiler needs them written out: {error}',
  lastClass: 'There is more than one class Solution, on lines {lines}. The last one was checked.',
  inBrowser:
    'Your indexes were checked, but **an overrun inside a library function, such as qsort, may have gone unnoticed**. The judge would reject it.',
  unguarded:
    'This compiler has no AddressSanitizer, so **an index outside an array may have gone unnoticed**. The judge would reject it.',
};

// Where the function takes a list of piles, {n} is that list.
const list = {
  at: 'at piles = {n}',
  wrong: '**Wrong at piles = {n}**: your code says {got}.',
  uncallable: '**{functionName} cannot be called** with a list of piles.',
  asked:
    'They were lists of up to {mostPiles} piles, none larger than {limit}, and {losing} of them lose. No other list was tried.',
  simplest: {
    one: 'It is the simplest failing list that was found. One other list was right.',
    other: 'It is the simplest failing list that was found. {count} other lists were right.',
  },
  // One of these two is the {sum} of a reason.
  sizes: 'the XOR of the piles is {nimSum}',
  values: 'the nim values are {values}, and their XOR is {nimSum}',
  wins: '{n} wins: {sum}. Alice takes {take} from the pile of {size} and leaves Bob {left}, where the XOR is 0.',
  loses: '{n} loses: {sum}. Every move changes that, and Bob can always bring it back to 0.',
};

const pilesIdea = {
  alwaysFalse:
    'Your code says **false every time**. A list wins if some move leaves the other player a list that loses.',
  anyPile:
    'Your answers are the same as those of **winning whenever one pile would win alone**, as a sum or an OR does. Two equal piles lose together: Bob copies each move in the other pile.',
  sumParity:
    'Your answers are the same as those of going by **whether the total is odd or even**. It matters how the stones are shared among the piles.',
  pileCount:
    'Your answers are the same as those of going by **whether the number of piles is odd or even**. Their sizes matter too.',
  lastColumn:
    'Your answers are the same as those of **testing the XOR for 1, or for being odd**. Any XOR but 0 wins.',
  somePiles:
    'Your answers are the same as those of **leaving some piles out**. See where the loop over the piles starts and ends, and that it takes each one once.',
  noRepeats:
    'Your answers are the same as those of **counting equal piles only once**, as a set does. Each pile counts.',
  pairs:
    'Your answers are the same as those of **losing only when the piles pair up**. Piles of different sizes can cancel too.',
  and: 'Your answers are the same as those of **AND in place of XOR**. What counts in each binary column is whether it holds an odd number of ones.',
  precedence:
    'Your answers are the same as those of **a ^ b != 0 without brackets**. In C, C++ and JavaScript that means a ^ (b != 0). Write (a ^ b) != 0.',
  misere: 'Your answers are those of **misère play**. Here whoever takes the last stone wins.',
  xorOfSizes:
    'Your answers are the same as those of **the XOR of the sizes**, which decides only Nim. Use each pile’s nim value: the smallest number that is not the value of a pile one move away. Taking **the largest value plus one** gives the sizes too.',
  xorOfWins:
    'Your answers are the same as those of **counting the piles that would win alone**. Two such piles cancel only if their nim values are equal, so true or false is not enough to know of a pile.',
  everyPile:
    'Your answers are the same as those of **needing every pile to win alone**. Work out each pile’s nim value, and combine those.',
  oneHeap:
    'Your answers are the same as those of **putting all the stones in one pile**. A move takes from one pile only.',
};

// In place of the advice that speaks of n.
const pilesAdvice = {
  missing:
    'Write a function of that name, alone or in a class Solution, that takes the list of piles.',
  uncallable:
    'It must take the list and nothing else, and be alone or a public method of class Solution. The list is int[] in Java, vector<int>& in C++, and int* piles, int pilesSize in C.',
  selfless: 'A method’s first parameter is the object: def {functionName}(self, piles).',
  bounds:
    'An index is outside its array. A table needs a cell for 0 and one for the largest pile, wherever that is in the list. An array of the values seen needs room for the largest value.',
  silent: 'A program must read the number of piles and then the piles, and print true or false.',
  deep: 'The recursion goes too deep. Find a value for each pile alone, in a table filled from the small piles up: a loop needs no stack at all.',
  memory: 'One value for each size of pile is enough. Look for something that grows without end.',
  slow: 'Work out each position only once, with a cache or a table. Large piles have too many positions between them even for that: find a value for each pile alone, and combine those. Look for an endless loop too.',
};

export const CHECK_WORDS = {
  check,
  reason,
  idea,
  cousin,
  failure,
  advice,
  note,
  list,
  pilesIdea,
  pilesAdvice,
};
