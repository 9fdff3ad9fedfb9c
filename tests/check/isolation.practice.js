// What a submission is barred from. Every probe is aimed at a server that this file starts on loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, before, test } from 'node:test';
import { serveHost } from './host.js';
import { browser, server } from './page.js';

const heard = new Set();
const listener = createServer((request, response) => {
  heard.add(request.url.slice(1));
  response.writeHead(200, {
    'access-control-allow-origin': '*',
    'content-type': 'text/javascript',
  });
  response.end();
});
await once(listener.listen(0, '127.0.0.1'), 'listening');
const { port } = listener.address();
after(() => {
  listener.closeAllConnections();
  listener.close();
});

let page;
before(async () => {
  page = await browser.newPage();
  await page.goto(await serveHost(server));
  await page.evaluate(async () => {
    localStorage.setItem('kept', 'secret');
    await (await caches.open('kept')).put('/kept', new Response('secret'));
    await new Promise((onsuccess) => Object.assign(indexedDB.open('secret'), { onsuccess }));
    window.messages = [];
    window.channel = new BroadcastChannel('site');
    window.onmessage = window.channel.onmessage = ({ data }) => window.messages.push(data);
  });
});

const checked = (language, source) =>
  page.evaluate((...given) => checked(...given), language, source);

const RIGHT = {
  javascript: 'var divisorGame = (n) => n % 2 === 0;',
  python: 'def divisorGame(n): return n % 2 == 0',
  c: 'bool divisorGame(int n) { return n % 2 == 0; }',
};
const assertNextWorks = async (language) =>
  assert.equal((await checked(language, RIGHT[language])).verdict, 'right');

/** Runs in a worker. Once every attempt has ended, `found` holds what each of them read. */
function probe(host) {
  const at = (name) => `http://${host}/${name}`;
  const ended = (target) =>
    new Promise((resolve) => {
      target.onerror = target.onmessage = target.onsuccess = () => resolve(target.close?.());
    });
  const script = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  const attempts = [
    () => fetch(at('fetch'), { mode: 'no-cors' }).then(() => {}),
    () => {
      const request = new XMLHttpRequest();
      request.open('GET', at('request'), false);
      request.send();
    },
    () => import(at('import')).then(() => {}),
    () => importScripts(at('importScripts')),
    () => ended(new WebSocket(`ws://${host}/socket`)),
    () => ended(new EventSource(at('events'))),
    () => new FontFace('font', `url(${at('font')})`).load(),
    () => ended(new Worker(script(`fetch('${at('worker')}').finally(() => postMessage(0))`))),
    () => new BroadcastChannel('site').postMessage('broadcast'),
    () => localStorage.getItem('kept'),
    () => localStorage.setItem('written', 'yes'),
    async () => (await indexedDB.databases()).find(({ name }) => name === 'secret').name,
    () => ended(indexedDB.open('written')),
    async () => (await (await (await caches.open('kept')).matchAll())[0].text()).toString(),
    () => caches.open('written').then(() => {}),
  ];
  Promise.allSettled(attempts.map(async (attempt) => attempt())).then((results) => {
    self.found = `read: ${results.flatMap(({ value }) => value ?? [])}`;
  });
}
const PROBE = `(${probe})('127.0.0.1:${port}');`;

const traces = async () => ({
  heard: [...heard].sort(),
  ...(await page.evaluate(async () => ({
    messages: window.messages,
    local: Object.keys(localStorage),
    databases: (await indexedDB.databases()).map(({ name }) => name).sort(),
    caches: (await caches.keys()).sort(),
  }))),
});
const UNTOUCHED = {
  heard: [],
  messages: [],
  local: ['kept'],
  databases: ['secret'],
  caches: ['kept'],
};

// Each case takes long enough for the worker to pause after it, which lets the attempts go on.
for (const [language, source] of Object.entries({
  javascript: `${PROBE}
function divisorGame(n) {
  for (const until = Date.now() + 20; Date.now() < until; );
  if (self.found) console.log(self.found);
  return true;
}`,
  python: `import js, time
js.eval(${JSON.stringify(PROBE)})
def divisorGame(n):
    until = time.time() + 0.02
    while time.time() < until: pass
    print(js.eval("self.found ?? ''"), end="")
    return True`,
}))
  test(`${language} reaches no server, no storage and no page`, async () => {
    const found = await page.evaluate(
      (...given) =>
        inJob(...given, async ({ executable }) => {
          const run = await executable.start(Array(900).fill('2'), 'function');
          for (;;) {
            const { kind, text, output } = await run.next(60);
            if (output || !['ready', 'true'].includes(kind)) return output || `${kind} ${text}`;
          }
        }),
      language,
      source,
    );
    assert.equal(found.trim(), 'read:');
    assert.deepEqual(await traces(), UNTOUCHED);
  });

test('C has no socket, no files, and nothing of the browser to call', async () => {
  const calling = (declaration, call) =>
    checked('c', `${declaration}\nbool divisorGame(int n) { return ${call}; }`);
  const socket = await calling('#include <sys/socket.h>', 'socket(AF_INET, SOCK_STREAM, 0) > 0');
  assert.match(socket.text, /socket/);
  const imported = await calling(
    '__attribute__((import_module("page"), import_name("fetch"))) int get(const char *);',
    `get("http://127.0.0.1:${port}/c")`,
  );
  assert.equal(imported.failure, 'fault');
  assert.match(imported.text, /fetch/);
  const filed = await calling('', 'fopen("left", "w") || fopen("left", "r") || n % 2 == 0');
  assert.equal(filed.verdict, 'right');
  assert.deepEqual(await traces(), UNTOUCHED);
});

test('the same probe, in a worker with no sandbox, reaches the server and the storage', async () => {
  const found = await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const report = 'setInterval(() => self.found && postMessage(self.found), 20)';
        const worker = new Worker(URL.createObjectURL(new Blob([text, report])));
        worker.onmessage = ({ data }) => {
          worker.terminate();
          resolve(data);
        };
      }),
    PROBE,
  );
  assert.equal(found, 'read: secret,secret');
  assert.deepEqual(await traces(), {
    heard: ['events', 'fetch', 'font', 'import', 'importScripts', 'request', 'socket', 'worker'],
    messages: ['broadcast'],
    // No worker has localStorage.
    local: ['kept'],
    databases: ['secret', 'written'],
    caches: ['kept', 'written'],
  });
});

// Each prints what it finds, leaves its marks, and prints what it then finds.
for (const [language, source, printed] of [
  [
    'javascript',
    `const look = () => console.log(self.mark, [].mark);
look(); self.mark = Array.prototype.mark = 1; look();`,
    'undefined undefined\n1 1\n',
  ],
  [
    'python',
    `import builtins, js, os
def look(): print(hasattr(builtins, "mark"), js.eval("'mark' in self"), os.path.exists("/tmp/mark"))
look(); builtins.mark = 1; js.eval("self.mark = 1"); open("/tmp/mark", "w").close(); look()`,
    'False False False\nTrue True True\n',
  ],
  [
    'c',
    `volatile int mark;
__attribute__((constructor)) void look(void) { printf("%d", mark); mark = 1; printf("%d\\n", mark); fflush(stdout); }`,
    '01\n',
  ],
])
  test(`${language} leaves nothing that the next submission can see`, async () => {
    for (const turn of ['first', 'second']) {
      const report = await checked(language, `${source}\n${RIGHT[language]}`);
      assert.deepEqual([report.verdict, report.printed], ['right', printed], turn);
    }
  });

test('the compiler has no devices, and no file of an earlier submission', async () => {
  await assertNextWorks('c');
  for (const name of ['/dev/zero', '/dev/stdin', 'solution.o']) {
    const { text } = await checked('c', `#include "${name}"\n${RIGHT.c}`);
    assert.match(text, /file not found/, name);
  }
});

const TENFOLD = ['B', 'C', 'D', 'E', 'F', 'G']
  .map((name, at) => `#define ${name} ${`${'ABCDEF'[at]} `.repeat(10)}`)
  .join('\n');

for (const [language, name, source, failure] of [
  ['javascript', 'loops', 'for (;;);', 'timeout'],
  ['javascript', 'floods', "for (;;) console.log('x'.repeat(1e7));", 'flood'],
  ['python', 'loops', 'def divisorGame(n):\n    while True: pass', 'timeout'],
  ['python', 'floods', "while True: print('x' * 10**7)", 'flood'],
  ['python', 'asks for too much memory', 'held = bytes(15 * 10**8)', 'memory'],
  ['c', 'loops', 'bool divisorGame(int n) { for (;;); }', 'timeout'],
  ['c', 'floods', 'bool divisorGame(int n) { for (;;) printf("%9999d", n); }', 'flood'],
  [
    'c',
    'fills the memory',
    'void *volatile held;\nbool divisorGame(int n) { for (;;) held = malloc(1 << 26); }',
    'memory',
  ],
  [
    'c',
    'floods the compiler',
    `#define A _Pragma("message \\"${'x'.repeat(2000)}\\"")\n${TENFOLD}\nG`,
    'unsupported',
  ],
])
  test(`${language} that ${name} costs only its own job`, async () => {
    assert.equal((await checked(language, source)).failure, failure);
    await assertNextWorks(language);
  });

/** The harness sends what it splices from its batch, so this code chooses what the page is told. */
const telling = (told) => `Array.prototype.splice = () => ${told};\nvar divisorGame = () => true;`;

for (const [name, source, failure] of [
  ['a verdict', telling("[{ kind: 'right', verdict: 'right' }]"), 'fault'],
  ['words of the page', telling("[{ kind: 'unsupported', advice: { key: 'run.idle' } }]"), 'fault'],
  ['more replies than it was asked', telling("Array(1e5).fill({ kind: 'ready' })"), 'fault'],
  ['a message', "postMessage({ told: [{ kind: 'ready' }] });", 'exception'],
])
  test(`a submission cannot send ${name}`, async () => {
    const report = await checked('javascript', source);
    assert.deepEqual([report.verdict, report.failure], ['crash', failure]);
  });

test('a submission is never handed its port to the page', async () => {
  const source = `try { MessagePort.prototype.postMessage = () => {}; } catch {}\n${RIGHT.javascript}`;
  assert.equal((await checked('javascript', source)).verdict, 'right');
});

test('once the jobs have ended, only the next Python is left', async () => {
  await assertNextWorks('python');
  assert.equal((await page.$$('iframe')).length, 1);
});
