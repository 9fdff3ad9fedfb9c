// The Practice page's own words, and at the end all that the page can say.
import { UNAVAILABLE_WORDS } from '../../src/check/hosts/page/unavailable.js';
import { CHECK_WORDS } from '../../src/check/report/words.js';
import { HELP_WORDS } from './help/words.js';
import { match } from './match/words.js';
import { WATCH_WORDS } from './watch/words.js';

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
  watchOnly: 'Watch is for {names:and}.',
  watchSmaller: 'Watch takes small piles, of up to {limit}. Run takes any.',
  download: 'The first run in {language} downloads about {megabytes} MB.',
  elsewhere: '{language}? Install the package, and run',
  exercises: 'Exercises',
  badAddress: 'The address’s **{name}** is ignored. {problem}',
  misspelt: 'The address’s **{written}** is ignored. Did you mean **{name}**?',
  twoGames: 'The address’s rules are ignored, because the exercise {name} has its own.',
  result: 'Result',
  progress: 'Progress',
};

const drafts = {
  title: 'Drafts',
  close: 'Close',
  where: 'Your code is saved as you type, but only in this browser. Download it to keep a copy.',
  download: 'Download your code',
  open: 'Open a file',
  earlier: 'Earlier drafts',
  kept: 'When you reset your code or open other code, it is kept here. After {most}, the oldest goes.',
  restore: 'Open',
  forget: 'Delete',
  refused: 'This browser will not save your code. Download it from Drafts before you leave.',
  full: 'This browser’s storage is full, and your code is not saved. Download it from Drafts before you leave.',
  fullForEarlier:
    'This browser’s storage is full. Your code is saved, but the code that it replaced will be lost when you leave. Make room in Drafts.',
  madeRoom:
    'This browser’s storage was full, so the oldest earlier drafts were deleted to make room for your code.',
  notInPage:
    '{name} was not opened: this page cannot run {language}. Check it on the command line.',
  tooLarge: '{name} was not opened: it is larger than {most} kB.',
  notText: '{name} was not opened: it is not text. If it is code, save it as UTF-8.',
  unreadable: '{name} was not opened: the browser could not read it.',
};

const exercise = {
  cousin: 'A cousin',
  passed: 'Passed',
  place: 'Exercise {number} of {total}',
  otherRules: '“{title}” with other rules',
  lesson: 'Lesson: {title}',
  next: 'Next: {title}',
};

const task = { moves: 'The moves are {moves}.' };

const busy = {
  check: 'Checking…',
  thorough: 'Checking thoroughly…',
  run: 'Running…',
  watch: 'Recording…',
};

const run = {
  idle: 'Press Check, and the result will appear here.',
  loading: 'Loading {language}…',
  loadingNote: 'It is about {megabytes} MB, and comes from this site.',
  compiling: 'Compiling…',
  stopped: '**Stopped.** Your code is as you left it.',
  interrupted: '**The page closed during the last check.**',
  interruptedNote:
    'Your code may have run out of memory. Look for something that grows without end before you check it again.',
  noLanguage: '**{language} cannot load here.**',
  retry: 'Try again',
  useOther: 'Use {language}, which needs no download',
  noWorker: '**This browser could not start your code.**',
  noStart: '**This page cannot start here.**',
  blocked: '**This site does not let your code run.**',
  blockedNote: 'Your code is not at fault. The site’s {header} must allow:',
  useCommand: 'To check it on the command line, download it, install the package, and run:',
  stale: 'Your code has changed since this result. Check it again.',
  seePattern: 'Explore the small piles',
  expected: 'The right answer is **{expected}**.',
  oneCase: 'That is one case. Press Check to try the rest.',
  watchThis: 'Watch your code on this case',
  askMore: 'Check thoroughly',
  printed: 'What your code printed',
};

const grid = {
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

const OWN_WORDS = { practice, drafts, exercise, task, busy, run, grid, match, ...HELP_WORDS };
export const PAGE_WORDS = { ...CHECK_WORDS, ...UNAVAILABLE_WORDS, ...WATCH_WORDS, ...OWN_WORDS };
