// What a row says, in the table and in the CSV alike.
import { message } from '../../../src/text/speaker.js';
import { markOf } from './state.js';

/** @import { Message, Speaker } from '../../../src/text/speaker.js' */
/** @import { Mark } from './mark.js' */
/** @import { Row, State } from './state.js' */

/** An idea's advice names it in bold. @param {Speaker} say @param {Message} idea */
function nameOfIdea(say, idea) {
  const name = say.spans(idea).find(({ bold }) => bold)?.text ?? say.text(idea);
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {Row} row @param {Mark} [mark] */
const notesOn = ({ problem, student, fileCount, needsQuiet }, mark) => [
  problem,
  mark?.obstacle?.headline,
  mark?.obstacle?.note,
  mark?.verdict === 'unsupported' && message('unmarked.unsupported'),
  mark?.seemsFor && message('programs.seemsFor', { title: message(`${mark.seemsFor}.title`) }),
  fileCount > 1 && message('programs.several', { count: fileCount }),
  student.isLate && message('programs.late'),
  student.name.includes('\uFFFD') && message('programs.garbled'),
  !mark && needsQuiet && message('programs.again'),
];

/** @param {Speaker} say @param {Row} row @param {Mark} [mark] */
export const cellsOf = (say, row, mark) => ({
  score: mark?.score === undefined ? undefined : Math.round(mark.score * 100),
  verdict: say(`result.${row.problem ? 'unmarked' : (mark?.verdict ?? 'waiting')}`),
  failingCase: mark?.failingCase ? say.text(mark.failingCase) : '',
  idea: mark?.idea ? nameOfIdea(say, mark.idea) : '',
  notes: notesOn(row, mark)
    .flatMap((note) => (note ? say.text(note) : []))
    .join(' '),
});

/** @param {Speaker} say @param {State} state */
export function csvRowsOf(say, state) {
  const headings = [
    'student',
    'id',
    'scoreInPercent',
    'verdict',
    'failingCase',
    'idea',
    'notes',
    'file',
  ];
  const rows = state.rows.map((row) => {
    const { score, verdict, failingCase, idea, notes } = cellsOf(say, row, markOf(state, row));
    return [row.student.name, row.student.id, score, verdict, failingCase, idea, notes, row.path];
  });
  return [headings.map((name) => say(`programs.${name}`)), ...rows];
}
