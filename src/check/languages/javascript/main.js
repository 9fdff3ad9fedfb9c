// Usage: main.js MODE SOURCE FOLDER FUNCTION PARAMETER [CASES]  The replies are described in asking/replies.js.
import { createReadStream, readFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';
import { ask, EndOfScript, FILE_NAME, failure, load } from './harness.js';

const STACK_MB = 256;
const MEMORY_MB = 1024;

/** A worker's own output waits for the event loop, which an endless loop never reaches.
 * @param {Buffer} bytes */
function print(bytes, descriptor = 1) {
  for (let at = 0; at < bytes.length; )
    try {
      at += writeSync(descriptor, bytes, at);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
    }
}

/** @param {import('../../asking/inbox.js').HarnessMessage} told */
function tell({ kind, line, text = '', seconds }) {
  const head = seconds === undefined ? kind : `${kind}@${seconds.toFixed(7)}`;
  print(Buffer.from(`\x1estone-game ${head} ${line || 0} ${text.replace(/\s+/g, ' ')}\n`));
}

/** Only a worker can be given a large stack. */
function startWorker() {
  const worker = new Worker(new URL(import.meta.url), {
    argv: process.argv.slice(2),
    resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: MEMORY_MB },
  });
  worker.on('error', (error) => tell(failure(error)));
  worker.on('exit', (code) => process.exit(code));
  // Typed arrays lie outside the heap and its limit.
  setInterval(() => {
    if (process.memoryUsage.rss() > 2 * MEMORY_MB * 2 ** 20) tell({ kind: 'memory' });
  }, 50);
}

async function run() {
  const [mode, path, folder, functionName, type, cases] = process.argv.splice(2);
  for (const [at, stream] of [process.stdout, process.stderr].entries())
    stream.write = (/** @type {string} */ text) => {
      print(Buffer.from(text), at + 1);
      return true;
    };
  const code = { source: readFileSync(path, 'utf8'), functionName };
  const host = {
    /** @param {string} script */
    evaluate: (script) => runInThisContext(script, FILE_NAME),
    /** @param {unknown} error */
    lineOfSyntaxError: (error) => failure(error).line,
    require: createRequire(join(folder, FILE_NAME)),
    url: `${pathToFileURL(join(folder, FILE_NAME))}`,
    failure,
  };
  if (mode === 'program') {
    Object.defineProperty(process, 'stdin', { value: createReadStream('', { fd: 0 }) });
    const { told } = await load(code, host, true);
    if (told.kind !== 'ready' && told.kind !== 'missing') tell(told);
    return;
  }
  process.exit = () => {
    throw new EndOfScript();
  };
  const { told, found } = await load(code, host, false);
  tell(told);
  if (!found) return;
  for (const line of readFileSync(cases, 'utf8').split('\n'))
    tell(ask(found, type === 'list' ? 'list' : 'number', line));
}

if (isMainThread) startWorker();
else await run();
