// The modes' views. Each exports its `view` and its `styles`.
export * as explore from './explore/view.js';
export * as piles from './piles/view.js';
export * as play from './play/view.js';
export * as quiz from './quiz/view.js';
export * as steps from './steps/view.js';
export * as tree from './tree/view.js';
