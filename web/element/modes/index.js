// The modes' views. Each exports its `view`, its `styles`, and its `question`: the field beside the
// verdict, if it has one. That needs no scene, so the reader can mend a question that has no answer.
export * as explore from './explore/view.js';
export * as piles from './piles/view.js';
export * as play from './play/view.js';
export * as quiz from './quiz/view.js';
export * as steps from './steps/view.js';
export * as tree from './tree/view.js';
