// Starts the browser named by $BROWSER_NAME (chromium, the default, or firefox).
import puppeteer from 'puppeteer-core';
import { tool } from '../../src/build/tools.js';

export const isFirefox = process.env.BROWSER_NAME === 'firefox';

/** A check of slow Python in the page takes minutes on a busy machine. */
export const LONGEST_WAIT_MS = 400_000;

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-component-update',
  // What each new window would load and no test uses: a third of the cost of opening one.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** With a `hostName`, the browser takes that name for loopback, and asks no one else about it. */
export const launch = ({ hostName } = {}) =>
  puppeteer.launch(
    isFirefox
      ? {
          browser: 'firefox',
          executablePath: tool('firefox'),
          extraPrefsFirefox: hostName && {
            'network.dns.localDomains': hostName,
            'network.proxy.type': 0,
          },
        }
      : {
          executablePath: tool('chromium'),
          protocolTimeout: LONGEST_WAIT_MS,
          args: [
            ...CHROMIUM_FLAGS,
            ...(hostName
              ? [`--host-resolver-rules=MAP ${hostName} 127.0.0.1`, '--no-proxy-server']
              : []),
          ],
          ignoreDefaultArgs: ['--hide-scrollbars'],
        },
  );
