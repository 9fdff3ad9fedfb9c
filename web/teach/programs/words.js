// The words of marking programs.

const programs = {
  drop: 'Drop the programs here: files, a folder, or the ZIP from Moodle or Canvas.',
  pickFiles: 'Choose files',
  pickFolder: 'Choose a folder',
  reading: 'Reading the files…',
  marking: 'Marking… {done} of {total} done.',
  stopped: 'Stopped, with {done} of {total} done.',
  finished: {
    one: 'Finished: {right} of 1 file right.',
    other: 'Finished: {right} of {count} files right.',
  },
  unscored: { one: 'One has no score.', other: '{count} have no score.' },
  litter: {
    one: 'One file that a system or an editor made, such as .DS_Store, was left out.',
    other: '{count} files that a system or an editor made, such as .DS_Store, were left out.',
  },
  progress: 'Progress',
  stop: 'Stop',
  resume: 'Go on',
  retry: 'Try again',
  download: 'Download the marks (CSV)',
  notDownloaded: 'The marks could not be downloaded. Check your connection, and try again.',
  clear: 'Clear the table',
  confirmClear: 'You have not downloaded these marks. Clear the table anyway?',
  table: 'The marks',
  student: 'Student',
  id: 'Platform’s ID',
  file: 'File',
  score: 'Score',
  scoreInPercent: 'Score (%)',
  percent: '{score}%',
  verdict: 'Verdict',
  failingCase: 'Failing case',
  idea: 'Wrong idea',
  notes: 'Notes',
  scoring:
    'The cases come in three groups: small, medium and large. A program earns a third of the score for each, until one fails.',
  case: '{name} = {n}',
  wrongCase: '{name} = {n} gives {got}, not {expected}',
  seemsFor: 'It seems to be for “{title}”.',
  several: 'This student has {count} files here.',
  late: 'It was handed in late.',
  again:
    'It ran out of time or memory while the computer was busy, so it will be run again by itself.',
  garbled: 'The archive’s names are in an old encoding, so some letters are lost.',
  feedback: 'What Practice would tell the student',
  code: 'The code',
  close: 'Close',
};

const result = {
  waiting: 'Not marked yet',
  running: 'Marking…',
  right: 'Right',
  wrong: 'Wrong',
  timeout: 'Too slow',
  crash: 'Crashes',
  memory: 'Out of memory',
  flood: 'Prints too much',
  invalid: 'Does not compile',
  misnamed: 'Function not found',
  otherExercise: 'Another exercise',
  empty: 'Empty file',
  unsupported: 'Cannot run here',
  unmarked: 'Not marked',
};

/** Why a file has no score. */
const unmarked = {
  language: 'This page cannot run {name}. Check it on the command line, with stone-game check.',
  unsupported:
    'It needs something that a browser lacks. Check it on the command line, with stone-game check.',
  notCode: 'This page runs only Python, JavaScript, TypeScript, C and C++ files.',
  notebook: 'This page cannot run a notebook. Ask for the code as a .py file.',
  notText: 'It is not plain text. If it is code, save it as UTF-8.',
  tooLong: 'It is larger than {most} kB, the limit for one program.',
  unreadable: 'The browser could not read it. Add it again.',
  notZip: 'This page opens only ZIP archives. Unpack this one, and add its files.',
  damaged: 'The archive is damaged. Download it again, or ask for a new copy.',
  encrypted: 'The archive has a password. Unpack it, and add its files.',
  oddlyPacked:
    'The archive is packed in a way that this page cannot read. Unpack it, and add its files.',
  emptyArchive: 'The archive has no hand-ins in it.',
  tooLarge: 'The archive was not opened, because it is larger than {most} MB.',
  unpacksTooLarge:
    'The archive was not opened, because it would pass the limit of {most} MB when unpacked.',
  tooMany: 'The archive was not opened, because it would pass the limit of {most} files.',
  tooManyLoose:
    'None of these files was read, because there are more than {most}. Add fewer at a time.',
  tooDeep: 'The archive was not opened, because it is inside {most} others.',
};

export const PROGRAM_WORDS = { programs, result, unmarked };
