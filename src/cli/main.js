#!/usr/bin/env node
// The stone-game command: runs what its arguments ask, and turns errors into messages and exit codes.
import { readFileSync } from 'node:fs';
import { readArguments, rulesOf } from './arguments.js';
import { errorInJson, wantsJson } from './check/describe.js';
import { answer } from './commands/answer.js';
import { commandsFor } from './commands.js';

/** @param {string[]} args */
async function main(args) {
  const { command, words, program, flags } = readArguments(args, await commandsFor(args), answer);
  if (flags.version && !flags.help)
    return console.log(
      JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version,
    );
  const asksForHelp =
    command === answer && (words.length ? words[0] === 'help' : process.stdin.isTTY);
  if (flags.help || asksForHelp) return console.log((await import('./help.js')).HELP);
  process.exitCode = (await command.run({ words, program, rules: rulesOf(flags), flags })) ?? 0;
}

process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EPIPE') console.error(`stone-game: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const given = process.argv.slice(2);
main(given).catch((error) => {
  if (wantsJson(given)) console.log(errorInJson(error.message));
  console.error(`stone-game: ${error.message}`);
  process.exitCode = error instanceof RangeError ? 2 : 1;
});
