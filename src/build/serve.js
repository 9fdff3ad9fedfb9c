// Builds the site and serves it on loopback, at $PORT or else 8000. It never moves to a free port,
// because a browser keeps drafts for each port separately, and there they would seem to be gone.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { context } from 'esbuild';
import { buildSite } from './bundles.js';

const HOST = '127.0.0.1';
const port = Number(process.env.PORT || 8000);

/** Asked before the build, which would change the files under a server that is already running. */
async function whyPortIsUnusable() {
  if (!Number.isInteger(port) || port < 1 || port > 65_535)
    return `PORT must be a whole number from 1 to 65535, not "${process.env.PORT}".`;
  const trial = createServer().listen(port, HOST);
  try {
    await once(trial, 'listening');
    await once(trial.close(), 'close');
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== 'EADDRINUSE')
      return `Port ${port} cannot be used (${message}). Set PORT to another.`;
    return `Port ${port} is in use, perhaps by an earlier "make run". Stop that program and try again.
Or set PORT to another number, as in "PORT=${port === 8001 ? 8002 : 8001} make run". Your browser keeps Practice's drafts for each port separately, so you will not see those of port ${port} there.`;
  }
}

const problem = await whyPortIsUnusable();
if (problem) {
  console.error(problem);
  process.exit(1);
}

const { site } = await buildSite();
const server = await context({});
await server.serve({ servedir: site, host: HOST, port });
console.log(`Stone Game IV is at http://${HOST}:${port}/ (Ctrl+C stops it)`);
