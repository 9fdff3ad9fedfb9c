// A static host on loopback.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a folder, at the root or `under` a path. Pages added to `pages` as path → { body, headers, status } come first. */
export async function serve(folder, under = '') {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const page = pages.get(path);
    const file = path.startsWith(`${under}/`) && join(folder, path.slice(under.length));
    const body = page?.body ?? (file ? await readFile(file).catch(() => null) : null);
    const status = body ? 200 : path === '/favicon.ico' ? 204 : 404;
    response.writeHead(page?.status ?? status, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...page?.headers,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
