// A prediction is a block quote with a task list in it. It becomes a form that needs no script:
// course.css shows a reason when its radio button is chosen.
import { LessonError, plainText } from '../../../web/lessons/files.js';
import { Markup, markup, said } from './markup.js';

/** @import { Parser, Token, Tokens } from 'marked' */
/** @import { Speaker } from '../../text/speaker.js' */

/** @param {Token} token @returns {token is Tokens.List} */
export const isTaskList = (token) =>
  token.type === 'list' && token.items.some((/** @type {Tokens.ListItem} */ { task }) => task);

/** @param {Token[]} tokens */
const withoutBlanks = (tokens) =>
  tokens.filter(({ type }) => type !== 'space' && type !== 'checkbox');

/** @param {Token[]} tokens Those of the block quote. @param {string} file */
function readPrediction(tokens, file) {
  const [list] = tokens.filter(isTaskList);
  const question = withoutBlanks(tokens.slice(0, tokens.indexOf(list)));
  const answers = list.items.map(({ task, checked, tokens }) => {
    const [label, ...reason] = withoutBlanks(tokens);
    const words = withoutBlanks(/** @type {Tokens.Text} */ (label)?.tokens ?? []);
    return { task, isRight: checked, words, name: words.map(plainText).join(''), reason };
  });
  /** @param {string} problem */
  const error = (problem) =>
    new LessonError(file, `The prediction "${plainText(question[0] ?? list.items[0])}" ${problem}`);
  if (!question.length) throw error('has no question. Write one above its answers.');
  if (!answers.some(({ isRight }) => isRight))
    throw error('has no right answer. Mark one with [x].');
  for (const { task, name, reason } of answers) {
    if (!task) throw error(`has no [ ] or [x] before the answer "${name}".`);
    if (!reason.length)
      throw error(`gives no reason for "${name}". Add an indented paragraph under that answer.`);
  }
  return { question, answers, reveal: withoutBlanks(tokens.slice(tokens.indexOf(list) + 1)) };
}

/** @param {Token[]} tokens Those of the block quote.
 * @param {{ parser: Parser, say: Speaker, file: string, id: string }} context */
export function prediction(tokens, { parser, say, file, id }) {
  const { question, answers, reveal } = readPrediction(tokens, file);
  /** @param {Token[]} tokens */
  const blocks = (tokens) => new Markup(parser.parse(tokens));
  const choices = answers.map(({ isRight, words, reason }) => {
    const verdict = isRight ? 'right' : 'wrong';
    return markup`
    <label><input type="radio" name="answer"><span>${new Markup(parser.parseInline(words))}</span></label>
    <div class="reason ${verdict}"><b class="verdict">${said(say, `course.${verdict}`)}</b> ${blocks(reason)}</div>`;
  });
  // With this method, Enter sends the form nowhere.
  return markup`<form class="prediction" method="dialog">
  <div class="question" id="${id}">${blocks(question)}</div>
  <div class="answers" role="radiogroup" aria-labelledby="${id}" aria-live="polite">${choices}</div>
  <div class="reveal">${blocks(reveal)}<button type="reset" class="link">${said(say, 'course.retry')}</button></div>
</form>
`.text;
}
