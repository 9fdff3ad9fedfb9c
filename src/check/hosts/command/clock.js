// A clock that stands still while a run waits for a processor, so that a busy machine changes no
// verdict. It runs while the code computes, and also while the code sleeps, or that would never end.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { wallClock } from '../../asking/inbox.js';

/** @typedef {{ seconds: number, isAsleep: boolean }} Usage Of all the processes in a group. */

const MS_BETWEEN_LOOKS = 100;
const TICKS_A_SECOND = 100;
/** Where the time cannot be read, as on Windows, this is a wall clock. */
const hasProc = existsSync('/proc/self/task');
const hasUsage = hasProc || existsSync('/bin/ps');

/** The fields that follow a name in /proc: see proc(5). Its process may have just ended.
 * @param {string} folder */
function statIn(folder) {
  try {
    const text = readFileSync(`${folder}/stat`, 'latin1');
    return text.slice(text.lastIndexOf(')') + 2).split(' ');
  } catch {
    return [];
  }
}

/** @param {number} group @returns {Usage} */
function usageOnLinux(group) {
  const members = readdirSync('/proc')
    .filter(Number)
    .map((pid) => ({ pid, stat: statIn(`/proc/${pid}`) }))
    .filter(({ stat }) => Number(stat[2]) === group);
  // A process's own user and system time, and those of the children that it has waited for.
  const ticks = members.flatMap(({ stat }) => stat.slice(11, 15).map(Number));
  const threads = members.flatMap(({ pid }) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => statIn(`/proc/${pid}/task/${thread}`)),
  );
  return {
    seconds: ticks.reduce((a, b) => a + b, 0) / TICKS_A_SECOND,
    isAsleep: threads.every(([state]) => state !== 'R' && state !== 'D'),
  };
}

/** @param {number} group @returns {Promise<Usage>} */
export async function usageByPs(group) {
  const columns = ['pgid=', 'state=', 'time='].flatMap((column) => ['-o', column]);
  const { stdout } = await promisify(execFile)('/bin/ps', ['-A', ...columns]);
  const members = stdout
    .split('\n')
    .map((row) => row.trim().split(/\s+/))
    .filter(([pgid]) => Number(pgid) === group);
  const times = members.map(([, , time]) => time.split(':').reduce((sum, n) => 60 * sum + +n, 0));
  return {
    seconds: times.reduce((a, b) => a + b, 0),
    isAsleep: members.every(([, state]) => !/^[RDU]/.test(state)),
  };
}

/** @param {number} group The process that leads it. */
export function processorClock(group) {
  if (!hasUsage) return { read: wallClock, stop() {} };
  let last = { wall: wallClock(), used: 0, counted: 0, share: 1 };
  let isRunning = true;
  async function look() {
    try {
      const usage = await (hasProc ? usageOnLinux : usageByPs)(group);
      const wall = wallClock();
      const elapsed = wall - last.wall;
      const used = Math.max(0, usage.seconds - last.used);
      const counted = usage.isAsleep && !used ? elapsed : Math.min(elapsed, used);
      last = {
        wall,
        used: usage.seconds,
        counted: last.counted + counted,
        share: counted / elapsed,
      };
    } catch {
      // A process ended as it was looked at. The next look makes up for this one.
    }
    if (isRunning) timer.refresh();
  }
  const timer = setTimeout(look, MS_BETWEEN_LOOKS).unref();
  function stop() {
    isRunning = false;
    clearTimeout(timer);
  }
  // A look may itself be held up, so the clock does not run far ahead of the last one.
  const ahead = () => Math.min(wallClock() - last.wall, (2 * MS_BETWEEN_LOOKS) / 1000);
  return { read: () => last.counted + ahead() * last.share, stop };
}
