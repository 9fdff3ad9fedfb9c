// With no command: true or false for each number, be it an argument, in a file or on standard input.
import { existsSync } from 'node:fs';
import { show } from '../../lib/validate.js';
import { refusedAt, SWITCH } from '../arguments.js';
import { readCases, STANDARD_INPUT } from '../cases.js';
import { COMMAND_NAMES } from '../commands.js';
import { writeLines } from '../output.js';
import { positionsInWords } from '../positions.js';
import { Referee } from '../referee.js';

/** Answers each batch of lines as it arrives, so a judge that waits for an answer gets it.
 * @param {string} path @param {Referee} referee @param {boolean} countFirst */
async function answerFile(path, referee, countFirst) {
  for await (const cases of readCases(path, referee.limit, { countFirst })) {
    const positions = cases.map(({ n }) => n);
    // The lines before the first that needs a period are answered even if none is found.
    const huge = positions.findIndex((n) => referee.needsPeriod(n));
    await writeLines(await referee.winners(huge < 0 ? positions : positions.splice(0, huge)));
    if (huge < 0) continue;
    const answers = await referee.winners(positions).catch((error) => {
      throw refusedAt(`line ${cases[huge].line}`, error);
    });
    await writeLines(answers);
  }
}

/** @param {string} word */
const namesFile = (word) =>
  word === STANDARD_INPUT || /[/\\]|\.[a-z]{2,}$/i.test(word) || existsSync(word);

/** Null if the words name files. A file called "7" does not hide the number.
 * @param {string[]} words @param {Referee} referee */
function positionsIn(words, referee) {
  try {
    return words.length ? positionsInWords(words, referee.limit) : null;
  } catch (error) {
    if (/\D/.test(words[0]) && namesFile(words[0])) return null;
    if (!/^[a-z]{2,}$/i.test(words[0])) throw error;
    throw new RangeError(
      `${show(words[0])} is not a number, a file or a command. The commands are ${COMMAND_NAMES.join(', ')}.`,
    );
  }
}

/** @type {import('../arguments.js').Command} */
export const answer = {
  options: { 'count-first': SWITCH },
  async run({ words, rules, flags }) {
    const referee = new Referee(rules);
    const positions = positionsIn(words, referee);
    const countFirst = Boolean(flags['count-first']);
    if (positions && countFirst)
      throw new RangeError('--count-first goes with a file or standard input, not with numbers.');
    if (positions) return writeLines(await referee.winners(positions));
    for (const path of words.length ? words : [STANDARD_INPUT])
      await answerFile(path, referee, countFirst);
  },
};
