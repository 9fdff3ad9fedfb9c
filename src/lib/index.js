export { addRules } from './add-rules.js';
export { findPeriod, findPeriodAsync } from './period.js';
export { solvePiles } from './piles.js';
export { analyze, analyzeAsync, solve, solveAsync } from './solve.js';
export { countProbes, trace } from './trace.js';
export { winnerSquareGame } from './winner.js';

/**
 * @typedef {import('./table.js').Table} Table
 * @typedef {import('./analysis.js').Analysis} Analysis
 * @typedef {import('./period.js').Period} Period
 * @typedef {import('./period.js').PeriodOptions} PeriodOptions
 * @typedef {import('./sum.js').PilesSolution} PilesSolution
 * @typedef {import('./piles.js').PilesResult} PilesResult
 * @typedef {import('./piles.js').PileMove} PileMove
 * @typedef {import('./rules.js').Family} Family
 * @typedef {import('./rules.js').MoveFunction} MoveFunction
 * @typedef {import('./own-rules.js').OwnRules} OwnRules
 * @typedef {import('./rules.js').RuleOptions} RuleOptions
 * @typedef {import('./slices.js').AsyncOptions} AsyncOptions
 * @typedef {import('./trace.js').Algorithm} Algorithm
 * @typedef {import('./trace.js').Step} Step
 * @typedef {import('./trace.js').TraceOptions} TraceOptions
 */
