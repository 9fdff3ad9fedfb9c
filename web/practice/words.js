// The Practice page's own words. What a check says is in src/check/report/words.js.

const practice = {
  title: 'Practice: Stone Game IV',
  heading: 'Write it yourself',
  private: 'Your code runs in this browser and goes nowhere else.',
  code: 'Your code',
  language: 'Programming language',
  editor: 'Your solution in {language}',
  placeholder: 'Your code goes here.',
  check: 'Check',
  stop: 'Stop',
  reset: 'Reset',
  undoReset: 'Undo',
  keys: '{check} checks. Esc, then Tab, leaves the editor.',
  run: 'Run',
  watch: 'Watch',
  watchPython: 'Watch is for Python.',
  watchSmaller: 'Watch takes small piles, of up to {limit}. Run takes any.',
  download: 'The first run in {language} downloads about {megabytes} MB.',
  others: 'Java? Install the package, and run',
  exercises: 'Exercises',
  badAddress: 'The address’s **{name}** is ignored. {problem}',
  twoGames: 'The address’s rules are ignored, because the exercise {name} has its own.',
  unsaved: 'This browser will not save your draft, so copy it before you leave.',
  full: 'This browser’s storage is full and your draft is not saved, so copy it before you leave.',
  earlier: 'Earlier drafts',
  earlierDraft: { one: '{time}, {count} line', other: '{time}, {count} lines' },
  result: 'Result',
  progress: 'Progress',
};

const exercise = {
  oneToThree: 'Take 1 to 3',
  divisors: 'Take a divisor',
  squares: 'Take a square',
  nim: 'Nim',
  squarePiles: 'Square piles',
  squarePilesNote: 'Nim values',
  cousin: 'A cousin',
  cousinNote: 'Other rules',
  passed: 'Passed',
};

const task = {
  question: '**Does Alice win** with n stones?',
  rules:
    'Alice and Bob take turns, and Alice starts. A turn removes a square number of stones: 1, 4, 9, 16 and so on. Whoever cannot move loses.',
  goal: 'Write **{functionName}(n)**, which says whether Alice wins when both play their best, for n from 1 to {limit}. Then press Check.',
  moves: 'The moves are {moves}.',
  pilesQuestion: '**Does Alice win** with these piles?',
  pilesRules:
    'There are several piles. {first} and {second} take turns choosing one pile and removing {moves} from it. Whoever cannot move loses. {first} starts.',
  pilesGoal:
    'Write **{functionName}(piles)**, which says whether Alice wins when both play their best, for up to {mostPiles} piles of 1 to {limit} stones. Then press Check.',
  pilesWin: 'Alice wins by taking {take} from the pile of {size}.',
  pilesLoss: 'Alice loses whatever she takes.',
  lesson: 'Stuck? Read the lesson on Nim',
  // No longer shown. It was released, so translations may have it.
  examples: 'She wins with 1 or 4 stones, by taking them all. With 2 she must take 1, and loses.',
};

const run = {
  loading: 'Loading {language}…',
  loadingNote: 'It is about {megabytes} MB, and comes from this site.',
  compiling: 'Compiling…',
  checking: 'Checking…',
  running: 'Running…',
  case: 'Now at n = {n}.',
  pilesCase: 'Now at piles = {n}.',
  stopped: '**Stopped.** Your code is as you left it.',
  interrupted: '**The page closed during the last check.**',
  interruptedNote:
    'Your code may have run out of memory. Look for something that grows without end before you check it again.',
  // It was released when only Python had to load.
  noPython: '**{language} cannot load here.**',
  fromFile:
    'A browser will not load it into a page that was opened as a file. Serve the site’s folder over HTTP.',
  absent:
    'This copy of the site has no folder called {folder}. The npm package leaves it out for its size; “make site” builds it.',
  offline: 'It could not be downloaded. See that you are online, and try again.',
  refused: 'This browser could not start it.',
  noWorker: '**This browser could not start your code.**',
  noStart: '**This page cannot start here.**',
  blocked: '**This site does not let your code run.**',
  blockedNote: 'Your code is not at fault. The site’s {header} must allow:',
  stale: 'Your code has changed since this result. Check it again.',
  useJavaScript: 'Use JavaScript, which works here',
  smallStack:
    'A browser allows only a few thousand calls. The judge allows far more, and so does “stone-game check”, so your code may pass there.',
  seeTree: 'See the tree',
  seePiles: 'See the piles',
  seePattern: 'Explore the small piles',
  yours: 'Your answer',
  truth: 'The right answer',
  oneCase: 'That is one case. Press Check to try the rest.',
  watchThis: 'Watch your code on this case',
  nextExercise: 'Next exercise: {title}',
  nextLesson: 'Next lesson: Nim',
  allPassed: 'You have passed every exercise.',
  next: 'Now try a cousin: take 1, 3 or 4 stones',
};

const grid = {
  blank: 'Your answers will be marked here.',
  right: 'The right outcomes. Your code agrees with every one.',
  soFar: 'The right outcomes, as far as your code got.',
  wrong: {
    one: 'The right outcomes, with × on the one pile that your code gets wrong.',
    other: 'The right outcomes, with × on the {count} piles that your code gets wrong.',
  },
  // These two are read out in place of the picture.
  label: 'Piles from {from} to {to}.',
  labelWrong: 'Piles from {from} to {to}. Your code is wrong at {piles}.',
  wins: 'Wins',
  loses: 'Loses',
  unanswered: 'No answer',
};

export const PRACTICE_WORDS = { practice, exercise, task, run, grid };
