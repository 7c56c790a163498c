// A host on loopback, and phones in headless Chromium.
//
// CHROMIUM names the browser if it is not on PATH. SHOTS names a folder for screenshots.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { chromium } from "playwright-core";

const target = process.env.CARGO_TARGET_DIR ?? "target";
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const NARROW = { width: 320, height: 568 };
const SIDEWAYS = { width: 592, height: 290 };

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((at) => path.join(at, name))).find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail("Install Chromium, or set CHROMIUM.");
}

/** A phone on plain http has none of these, but a page at 127.0.0.1 has them all. */
function behaveAsPlainHttp() {
  for (const name of ["randomUUID", "subtle"]) delete Crypto.prototype[name];
  for (const name of ["clipboard", "wakeLock", "serviceWorker", "locks", "storage", "share"]) {
    delete Navigator.prototype[name];
  }
}

/** Taps come `tapGap` ms apart by the page's reckoning, however fast or slow the machine is. */
function timeTaps() {
  let now = 0;
  window.tapGap = 1000;
  addEventListener("click", () => (now += window.tapGap), { capture: true });
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
  performance.now = () => now;
}

/** As some versions of Safari do, for a page from a home address. */
function neverOpenSockets() {
  window.WebSocket = class {
    close() {}
  };
}

/** Runs a test twice: as usual, and with the socket blocked. */
export function withAndWithoutSockets(name, play) {
  test(name, async (t) => play(await Party.start(t)));
  test(`${name}, with no socket`, async (t) => play(await Party.start(t, { sockets: false })));
}

export class Party {
  folder = mkdtempSync(path.join(tmpdir(), "parlour-"));
  problems = [];

  /** It ends with the test, which fails if any page had an error or looked elsewhere. */
  static async start(test, { sockets = true } = {}) {
    const party = Object.assign(new Party(), { sockets });
    test.after(async () => {
      await party.browser?.close();
      await party.kill();
      rmSync(party.folder, { recursive: true });
      assert.deepEqual(party.problems, []);
    });
    party.browser = await chromium.launch({
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    });
    await party.run();
    return party;
  }

  /** Runs the windowless host, or another program that prints a join link. */
  async run(program = "examples/phone_host", args = [this.folder]) {
    const stdio = ["pipe", "pipe", "inherit"];
    this.host = spawn(path.join(target, process.env.PROFILE ?? "release", program), args, {
      stdio,
    });
    this.ended = once(this.host, "exit");
    this.lines = createInterface({ input: this.host.stdout })[Symbol.asyncIterator]();
    this.link = (await this.lines.next()).value;
    assert.match(this.link, /^http:\/\/127\.0\.0\.1:\d+\/\?room=[A-Z]{5}$/);
  }

  async kill() {
    this.host?.kill("SIGKILL");
    await this.ended;
  }

  /** Does an `Act` of src/test_support/phones.rs, and returns the revealed votes. */
  async act(act) {
    this.host.stdin.write(`${JSON.stringify(act)}\n`);
    return JSON.parse((await this.lines.next()).value);
  }

  async phone({ link = this.link, screen = SMALL_PHONE, prepare } = {}) {
    const deviceScaleFactor = process.env.SHOTS ? 2 : 1;
    const context = await this.browser.newContext({ ...screen, deviceScaleFactor });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(behaveAsPlainHttp);
    await context.addInitScript(timeTaps);
    if (!this.sockets) await context.addInitScript(neverOpenSockets);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.problems.push(error.stack));
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) this.problems.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(link).origin) this.problems.push(request.url());
    });
    await prepare?.(page);
    await page.goto(link);
    return new Phone(page, Boolean(screen.hasTouch));
  }

  /** A phone whose owner has added their name. */
  async guest(name, options) {
    const phone = await this.phone(options);
    await phone.type("Your name", name);
    await phone.tap("Add me");
    await phone.sees(`Hello, ${name}!`);
    return phone;
  }
}

export class Phone {
  constructor(page, touches = true) {
    this.page = page;
    this.touches = touches;
  }

  button(name, more) {
    return this.page.getByRole("button", { name, exact: true, ...more });
  }

  async tap(...names) {
    for (const name of names) await this.button(name)[this.touches ? "tap" : "click"]();
  }

  /** The second tap lands on whatever has come under the thumb once `words` show. */
  async doubleTap(name, words) {
    // Waits for it to stand still.
    await this.button(name).hover({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    const tap = () => this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await this.sees(words);
    await this.page.evaluate(() => (window.tapGap = 100));
    const heard = await this.page.evaluateHandle(() => ({
      click: new Promise((done) => addEventListener("click", done, { capture: true })),
    }));
    await tap();
    await heard.evaluate(async ({ click }) => {
      await click;
      window.tapGap = 1000;
    });
  }

  type(name, words) {
    return this.page.getByRole("textbox", { name, exact: true }).fill(words);
  }

  sees(words) {
    return this.page.getByText(words).first().waitFor();
  }

  /** Checks that the screen suits a thumb at three sizes, and saves pictures of it if asked to. */
  async looksRight(name) {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    const usual = this.page.viewportSize();
    for (const size of this.touches ? [usual, NARROW, SIDEWAYS] : [usual]) {
      await this.page.setViewportSize(size);
      await this.check(size === usual ? name : `${name}-${size.width}`);
    }
    await this.page.setViewportSize(usual);
  }

  async check(name) {
    // Words are fitted to a new size just before the next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    if (process.env.SHOTS) {
      const file = path.join(process.env.SHOTS, `${name}.png`);
      await this.page.screenshot({ path: file, animations: "disabled" });
    }
    const faults = await this.page.evaluate(() => {
      const shown = [...document.querySelectorAll("#app *")].filter((it) => it.offsetWidth > 0);
      const breaksAWord = (text) =>
        [...(text.data ?? "").matchAll(/(?<!\p{L})\p{L}{2,16}(?!\p{L})/gu)].some(
          ({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [first, ...rest] = range.getClientRects();
            return rest.some(({ top }) => top > first.top + first.height / 2);
          },
        );
      const fault = (element) => {
        const { left, right } = element.getBoundingClientRect();
        const size = Math.min(element.offsetWidth, element.offsetHeight);
        const hasLoaded = element.matches("img") && element.complete;
        if (hasLoaded && element.naturalWidth === 0) return "broken";
        if (element.matches("button, input") && size < 42) return "small";
        if (element.matches(".gold") && element.offsetWidth < 80) return "narrow";
        if (element.matches("main") && element.offsetHeight < 80) return "a strip";
        if (element.matches(".card bdi") && element.scrollWidth > element.clientWidth + 1)
          return "cut";
        if (element.matches(".titles h1") && element.scrollWidth > element.clientWidth)
          return "cut";
        if (element.matches("bdi") && parseFloat(getComputedStyle(element).fontSize) < 10)
          return "tiny";
        if ([...element.childNodes].some(breaksAWord)) return "a broken word";
        const outside = left < -1 || right > innerWidth + 1;
        return outside && !element.closest(".traits, .confetti") && "off the side";
      };
      return shown.filter(fault).map((it) => `${fault(it)}: ${it.outerHTML.slice(0, 90)}`);
    });
    assert.deepEqual(faults, [], name);
  }
}
