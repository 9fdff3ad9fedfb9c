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

/** Not a secure origin, as 127.0.0.1 is. The browser takes it for loopback, and asks no one else. */
export const PUBLIC_HOST = 'course.test';

export const launch = () =>
  puppeteer.launch(
    isFirefox
      ? {
          browser: 'firefox',
          executablePath: tool('firefox'),
          extraPrefsFirefox: {
            'network.dns.localDomains': PUBLIC_HOST,
            'network.proxy.type': 0,
            // Work that Firefox does for each visit, and no test uses.
            'browser.chrome.site_icons': false,
            'browser.translations.enable': false,
            'places.history.enabled': false,
            'reader.parse-on-load.enabled': false,
          },
        }
      : {
          executablePath: tool('chromium'),
          protocolTimeout: LONGEST_WAIT_MS,
          args: [
            ...CHROMIUM_FLAGS,
            `--host-resolver-rules=MAP ${PUBLIC_HOST} 127.0.0.1`,
            '--no-proxy-server',
          ],
          ignoreDefaultArgs: ['--hide-scrollbars'],
        },
  );
