// The Teach page's own words, and at the end all that the page can say.
import * as QUIZ_WORDS from '../../src/figure/modes/quiz/words.js';
import { FRAME_WORDS } from '../../src/figure/words.js';
import { GAME_WORDS } from '../../src/game/words.js';
import { input } from '../../src/text/input-words.js';
import { PAGE_WORDS } from '../practice/words.js';
import { share } from '../site/page-words.js';
import { PROGRAM_WORDS } from './programs/words.js';
import { marks } from './quizzes/words.js';

const teach = {
  title: 'Teach: Stone Game IV',
  heading: 'Set work for your class, and mark it',
  private: 'Nobody needs an account, and what your class hands in stays in this browser.',
  set: '1 · Set the work',
  mark: '2 · Mark it',
  kind: 'The kind of work',
  quiz: 'A quiz',
  program: 'A programming exercise',
  piles: 'Piles to ask about',
  pilesHint: 'Each pile is one question. Write them like 7, 8, 25 or 10-20.',
  exercise: 'Exercise',
  ownRules: 'This exercise has rules of its own, which you cannot change.',
  moves: 'How many stones a player may take',
  list: 'Your list of moves',
  listHint: 'Write them like 1, 3, 4 or 1-5.',
  misere: 'The player who cannot move wins (misère)',
  players: 'Players’ names',
  playersHint: 'Leave this empty for Alice and Bob, or write two, like Red, Blue.',
  hide: 'Hide the right answers until the learner finishes',
  link: 'Give your class this link',
  noLink: 'Correct the field in red first.',
  quizHandIn: 'When learners finish, they type their name and get a link to hand in.',
  programHandIn: 'Learners write their code in Practice, download it, and hand in the file.',
  notPublic: 'This link works only on your computer. Publish the site before you hand it out.',
  try: 'Try it as a learner',
  printQuiz: 'Print the worksheet',
  printProgram: 'Print the exercise',
  nameLine: 'Name: ______________________________',
  functionName: 'Call your function {name}.',
  noSheet: 'There is nothing to print yet. Correct the field in red first.',
  noWork: 'Marking will go on when you have corrected the field in red.',
  notKept: 'This browser could not save your hand-ins, so download the marks before you leave.',
  notLoaded: 'A part of this page could not be loaded. Check your connection, and reload the page.',
};

export const TEACH_WORDS = { teach, marks, ...PROGRAM_WORDS };

// The rules, the quiz and what is said of bad input are in the figure's words.
const FIGURE_WORDS = { input, ...GAME_WORDS, problems: FRAME_WORDS.problems, ...QUIZ_WORDS };
export const TEACH_PAGE_WORDS = { ...FIGURE_WORDS, share, ...PAGE_WORDS, ...TEACH_WORDS };
