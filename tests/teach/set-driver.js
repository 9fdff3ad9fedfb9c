// Drives the Teach page as a teacher would.

/** Opens Teach, and adds her actions to the site's driver. */
export async function openTeach({ open }, t, query = '', options = undefined) {
  const driver = await open(t, `/teach.html${query}`, options);
  const { page } = driver;
  await page.waitForSelector('#set');
  const texts = (selector) =>
    page.$$eval(selector, (all) => all.map((node) => node.textContent.replace(/\s+/g, ' ').trim()));
  return Object.assign(driver, {
    texts,
    link: () => page.$eval('#try', ({ href }) => href),
    value: (id) => page.$eval(`#${id}`, ({ value }) => value),
    async fill(id, text) {
      await page.bringToFront();
      await page.$eval(`#${id}`, (field) => {
        field.focus();
        field.select();
      });
      // Firefox's driver can send only one character at a time.
      await page.evaluate((text) => document.execCommand('insertText', false, text), text);
    },
    async reload() {
      await page.bringToFront();
      await driver.visit();
      await page.waitForSelector('#set');
    },
    /** The rows of a quiz's marks, once there are this many. */
    async marks(count) {
      await page.waitForSelector(`#marks tbody tr:nth-child(${count}):last-child`);
      return texts('#marks tbody tr');
    },
    async pick(...paths) {
      await (await page.$('#quizzes [type=file]')).uploadFile(...paths);
    },
    /** The bytes of the file that Download saves. */
    async download() {
      await page.evaluate(() => {
        window.saved = new Promise((resolve) => {
          URL.createObjectURL = resolve;
        });
        HTMLAnchorElement.prototype.click = () => {};
      });
      await page.click('#download');
      return Buffer.from(
        await page.evaluate(async () => [...new Uint8Array(await (await saved).arrayBuffer())]),
      );
    },
    async onPaper() {
      await page.emulateMediaType('print');
      const text = await page.evaluate('document.body.innerText');
      await page.emulateMediaType();
      return text;
    },
  });
}
