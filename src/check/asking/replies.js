// Reads replies from what a process prints.
import { answerOf } from '../../text/answers.js';

/** @import { HarnessMessage, Kind } from './inbox.js' */

/** A harness replies on standard output, so that its replies keep their order among what the code
 * prints. It writes this mark, then "KIND LINE TEXT" and a newline. KIND may end in
 * "@SECONDS", for the time that the call took. */
const MARK = '\x1estone-game ';
const PLAYER = 'alice|bob|first|second';
/** As in "Alice wins", "the second player loses" or "player 1 won". */
const SENTENCE = new RegExp(
  `\\b(?:(${PLAYER})(?: player)?|player ?([12])) (?:will )?(wins?|won|loses?|lost)\\W*$`,
  'i',
);

/** @param {string} reply Without its mark. @returns {HarnessMessage} */
export function readReply(reply) {
  const [head, line, ...words] = reply.trimEnd().split(' ');
  const [kind, seconds] = /** @type {[Kind, string?]} */ (head.split('@'));
  const told = { kind, line: Number(line), text: words.join(' ') };
  return seconds ? { ...told, seconds: Number(seconds) } : told;
}

/** Splits a stream into what was printed and what was told, wherever its chunks end.
 * @param {(text: string) => void} print @param {(told: HarnessMessage) => void} tell */
export function splitter(print, tell) {
  let rest = '';
  return (/** @type {string} */ chunk) => {
    rest += chunk;
    for (let at = rest.indexOf(MARK); at >= 0; at = rest.indexOf(MARK)) {
      const end = rest.indexOf('\n', at);
      if (end < 0) break;
      print(rest.slice(0, at));
      tell(readReply(rest.slice(at + MARK.length, end)));
      rest = rest.slice(end + 1);
    }
    const start = rest.lastIndexOf(MARK[0]);
    const held = start >= 0 && rest.length - start < 2 ** 16 ? start : rest.length;
    print(rest.slice(0, held));
    rest = rest.slice(held);
  };
}

/** Who wins, by a line that a program printed. @param {string} text @returns {HarnessMessage} */
function winnerIn(text) {
  const [sentence, name, number, verb] = text.match(SENTENCE) ?? [];
  if (sentence) {
    const isAlice = name ? answerOf(name) : number === '1';
    return { kind: `${isAlice === /^w/i.test(verb)}`, text: sentence };
  }
  const word = text.split(/[\s:=>?]/).at(-1) ?? '';
  // In "Carol wins", the last word alone might say the opposite.
  const hasSubject = /\p{L}\s+(win|lose)s?\W*$/iu.test(text);
  const answer = hasSubject ? undefined : answerOf(word);
  return answer === undefined ? { kind: 'value', text } : { kind: `${answer}`, text: word };
}

/** A whole program's answer is the end of what it printed, which may follow a prompt.
 * @param {string} output @returns {HarnessMessage} */
export function answerIn(output) {
  const lastLine = output.trim().split('\n').at(-1)?.trim();
  return lastLine ? { ...winnerIn(lastLine), lastLine } : { kind: 'silent' };
}
