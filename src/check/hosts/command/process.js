// Runs of a learner's code in other processes. asking/replies.js says how a harness replies.
import { Inbox, OUTPUT_KEPT } from '../../asking/inbox.js';
import { answerIn, splitter } from '../../asking/replies.js';
import { failedRun } from '../../languages/language.js';
import { processorClock } from './clock.js';
import { USUAL_ENDINGS } from './endings.js';

/** @import { HarnessMessage } from '../../asking/inbox.js' */
/** @import { Executable, Mode, Run } from '../../languages/language.js' */
/** @import { Endings } from './endings.js' */
/** @import { Workspace } from './workspace.js' */

const REPORT_KEPT = 2 ** 18;

/**
 * @param {Workspace} workspace @param {string[]} command @param {Endings} endings
 * @param {string} [input] For a whole program. What it prints last is then its answer.
 * @returns {Run}
 */
function startProcess(workspace, command, { startOfReport, causeOf }, input) {
  const child = workspace.spawn(command, input);
  const clock = processorClock(Number(child.pid));
  const inbox = new Inbox(clock.read);
  let [output, errors, report] = ['', '', ''];
  /** @type {Error | undefined} */
  let unstarted;
  /** @param {string} text */
  const print = (text) => {
    output = (output + text).slice(-OUTPUT_KEPT);
    inbox.print(text);
  };
  child.stdout.on('data', splitter(print, inbox.tell.bind(inbox)));
  child.stderr.on('data', (text) => {
    const banner = report ? 0 : startOfReport ? text.search(startOfReport) : -1;
    const own = banner < 0 ? text : text.slice(0, banner);
    if (report.length < REPORT_KEPT) report += text.slice(own.length);
    errors = (errors + own).slice(-8 * OUTPUT_KEPT);
    inbox.print(own);
  });
  child.on('error', (/** @type {NodeJS.ErrnoException} */ { code }) => {
    const why = code === 'ENOENT' ? 'there is no such program' : `it is not executable (${code})`;
    unstarted = new RangeError(`Cannot run ${JSON.stringify(command[0])}: ${why}.`);
  });
  child.on('close', (code, signal) =>
    inbox.tell(input && code === 0 ? answerIn(output) : causeOf({ code, signal }, errors, report)),
  );
  return {
    async next(seconds) {
      const reply = await inbox.next(seconds);
      if (unstarted) throw unstarted;
      return reply;
    },
    stop() {
      clock.stop();
      workspace.kill(child);
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}

/** A harness, which is given a file with a case on each line.
 * @param {Workspace} workspace @param {string[]} command @param {string[]} cases */
export const startHarness = (workspace, command, cases, endings = USUAL_ENDINGS) =>
  startProcess(workspace, [...command, workspace.save('cases', cases.join('\n'))], endings);

/** A whole program, started afresh for each input.
 * @param {Workspace} workspace @param {string[]} command @param {string[]} inputs
 * @param {Endings} endings @returns {Run} */
function startProgram(workspace, command, inputs, endings) {
  let asked = -1;
  /** @type {Run | undefined} */
  let run;
  return {
    async next(seconds) {
      if (asked++ < 0) return { kind: 'ready', output: '', seconds: 0 };
      run?.stop();
      run = startProcess(workspace, command, endings, inputs[asked - 1]);
      return run.next(seconds);
    },
    stop: () => run?.stop(),
  };
}

/** @param {Workspace} workspace
 * @param {(mode: Mode) => string[] | HarnessMessage | Promise<string[] | HarnessMessage>} build
 *   Gives the command to start, or the reason why there is none.
 * @returns {Executable} */
export const executableOf = (workspace, build, endings = USUAL_ENDINGS) => ({
  modes: ['function', 'program'],
  async start(cases, mode) {
    const built = await build(mode);
    if (!Array.isArray(built)) return failedRun(built);
    return (mode === 'program' ? startProgram : startHarness)(workspace, built, cases, endings);
  },
});
