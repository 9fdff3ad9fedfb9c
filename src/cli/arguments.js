// Sorts the words on the command line into a command, its flags and the rest.
import { parseArgs } from 'node:util';
import { show } from '../lib/validate.js';
import { parseMoves } from '../text/moves.js';

/** @import { Rules } from '../lib/rules.js' */

/**
 * @typedef {Record<string, { type: 'string' | 'boolean', short?: string }>} Options
 *
 * @typedef {object} Call
 * @property {string[]} words Those after the command's name that are not flags.
 * @property {string[]} program Those after `--`, if the command takes a program.
 * @property {Rules} rules
 * @property {Record<string, string | boolean | undefined>} flags
 *
 * @typedef {object} Command
 * @property {Options} options Its own flags: every command takes the rules as well.
 * @property {boolean} [takesProgram]
 * @property {(call: Call) => Promise<number | void>} run Gives the exit code, if it is not 0.
 */

export const TEXT = /** @type {const} */ ({ type: 'string' });
export const SWITCH = /** @type {const} */ ({ type: 'boolean' });

/** @type {Options} */
const COMMON = {
  moves: TEXT,
  misere: SWITCH,
  help: { ...SWITCH, short: 'h' },
  version: { ...SWITCH, short: 'v' },
};

/** @param {string[]} args @param {Options} options */
function parse(args, options) {
  // A space keeps "-7" from being taken for an option, so that it is refused as a number.
  const spaced = args.map((arg) => (/^-[\d.]/.test(arg) ? ` ${arg}` : arg));
  try {
    return parseArgs({ args: spaced, options, allowPositionals: true, tokens: true });
  } catch (error) {
    const [problem] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw new RangeError(`${problem}. The options are --${Object.keys(options).join(', --')}.`);
  }
}

/** Node's parser would keep the last value of a flag, and drop the others.
 * @param {ReturnType<typeof parse>} parsed */
function refuseConflictingRepeats({ tokens, values }) {
  for (const token of tokens) {
    if (token.kind !== 'option' || token.value === undefined) continue;
    const [earlier, last] = [token.value, values[token.name]].map((value) => `${value}`.trim());
    if (earlier !== last)
      throw new RangeError(
        `--${token.name} is given twice, as ${show(earlier)} and as ${show(last)}. Give it once.`,
      );
  }
}

/** Whether a list may run on past its flag's value, as in `7 --moves 1 3 4`. @param {string[]} args */
const mayRunOn = (args) =>
  args.some(
    (arg, at) =>
      arg === '--moves' && /^\d+$|,$/.test(args[at + 1]) && /^\d|^to$|^-$/.test(args[at + 2]),
  );

/** @param {string[]} args @param {Record<string, Command>} commands @param {Command} unnamed */
export function readArguments(args, commands, unnamed) {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length;
  const options = [...Object.values(commands), unnamed].map((command) => command.options);
  const all = Object.assign({}, COMMON, ...options);
  const parsed = parse(args.slice(0, dashes), all);
  refuseConflictingRepeats(parsed);
  const { values: flags, positionals } = parsed;
  const words = [...positionals, ...args.slice(dashes + 1)];
  const name = Object.keys(commands).find((known) => known === words[0]?.toLowerCase());
  const command = name ? commands[name] : unnamed;
  const program = command.takesProgram ? words.splice(Math.max(positionals.length, 1)) : [];
  const stray = Object.keys(flags).find((flag) => !(flag in COMMON || flag in command.options));
  if (stray && !flags.help)
    throw new RangeError(
      `--${stray} does not go with ${name ?? 'a plain number'}. See stone-game --help.`,
    );
  if (name) words.shift();
  if (words.length > 1 && mayRunOn(args.slice(0, dashes)))
    throw new RangeError(
      'It is ambiguous where --moves ends. Put a list in quotes, as in --moves "1,3,4", or put every N before it.',
    );
  return { command, words, program, flags };
}

/** Puts the place where something was written before the cause of its refusal.
 * @param {string} place @param {unknown} error */
export const refusedAt = (place, error) =>
  error instanceof RangeError ? new RangeError(`${place}: ${error.message}`) : error;

/** @param {Call['flags']} flags @returns {Rules} */
export function rulesOf({ moves = 'squares', misere = false }) {
  try {
    return { moves: parseMoves(String(moves)), misere: Boolean(misere) };
  } catch (error) {
    throw refusedAt('--moves', error);
  }
}

/** The one word that a command wants as its N. @param {string} name @param {string[]} words */
export function onlyNumber(name, words) {
  if (!words.length) throw new RangeError(`${name} needs a number, as in: stone-game ${name} 29`);
  if (words.length === 1) return words[0];
  throw new RangeError(
    `${name} takes one number, but got ${words.length}. Put quotes round a number or a list that has spaces.`,
  );
}
