// Plays the game as a person would: it finds things by their mirrored names, and aims at the canvas.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, launch } from "./browser.js";
import { Host } from "./host.js";

/** Only a failing test waits this long, so it can allow for a slow, busy machine. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** A name for loopback that the browser does not trust, as it does not a home network's address. */
export const PLAIN_HOST = "household.test";

export const X_TURN = "Player X's Turn";
export const O_TURN = "Player O's Turn";
export const X_WINS = "Player X Wins!";
export const WIN = "c1 a3 b1 b3 a1";

/** Waits until `read()` gives `expected`, or text that matches it. */
export async function eventually(read, expected = true) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(50)) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

let browser;
after(() => browser?.close());

/**
 * A test with a host and a browser profile of its own. Any console error or failed request fails
 * it, unless it matches `expected`. The other options are Playwright's, for the profile. `profile`
 * makes another, for a second person.
 */
export function scenario(name, { expected, ...device }, body) {
  test(name, async (t) => {
    const host = await Host.start(t);
    browser ??= await launch(`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`);
    const faults = [];

    const profile = async (device) => {
      const context = await browser.newContext({ locale: "en-US", ...DESKTOP, ...device });
      t.after(() => context.close());
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("console", (message) => {
        if (message.type() === "error" || message.text().includes("AudioContext")) faults.push(message.text());
      });
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("requestfailed", (request) => {
        // Leaving a page cancels what it was still fetching.
        const { errorText } = request.failure();
        if (errorText !== "net::ERR_ABORTED") faults.push(`${request.url()}: ${errorText}`);
      });

      const visit = async (path = "") => {
        const page = await context.newPage();
        await page.goto(new URL(path, host.url).href, { waitUntil: "commit" });
        return page;
      };
      return { context, visit, open: async (path) => new Game(await visit(path), device).ready() };
    };
    try {
      await body({ t, host, profile, ...(await profile(device)) });
    } finally {
      faults.push(...host.missing.map((path) => `${path}: not on the host`));
      for (const fault of faults) if (!expected?.test(fault)) t.diagnostic(fault);
    }
    assert.deepEqual(faults.filter((fault) => !expected?.test(fault)), []);
  });
}

export class Game {
  /** `frame` is where the game is, if not in the page itself. */
  constructor(page, { hasTouch = false, frame = page } = {}) {
    Object.assign(this, { page, hasTouch, frame });
  }

  async ready() {
    await this.cell("a1").waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.frame.getByRole("button", { name, exact: true });
  }

  cell(name) {
    return this.button(new RegExp(`^${name}(, |，)`));
  }

  /** Clicks or taps the canvas where the mirror has `target`, a button or its name. */
  async press(target) {
    const { x, y, width, height } = await (target.boundingBox ? target : this.button(target)).boundingBox();
    if (this.hasTouch) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    else await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  /** Plays each of `moves` by `means`, and waits for its mark. */
  async play(moves, means = (name) => this.press(this.cell(name))) {
    for (const name of moves.split(" ")) {
      await this.button(`${name}, empty`).waitFor();
      await means(name);
      await this.button(new RegExp(`^${name}, [XO]$`)).waitFor();
    }
  }

  /** The marks on the board in reading order, as in `O:a3 X:b2`. */
  async marks() {
    const labels = await this.frame.locator("button").allTextContents();
    const filled = labels.map((label) => label.match(/^([a-s]\d+), ([XO])$/)).filter(Boolean);
    return filled.map(([, cell, mark]) => `${mark}:${cell}`).join(" ");
  }

  hasMarks(marks) {
    return eventually(() => this.marks(), marks);
  }

  hasStatus(status) {
    return eventually(() => this.frame.getByRole("status").textContent(), status);
  }

  hasNote(pattern) {
    return eventually(() => this.frame.locator("[aria-live]").textContent(), pattern);
  }

  focused() {
    return this.frame.evaluate(() => (document.activeElement.matches("button") ? document.activeElement.textContent : ""));
  }

  hasFocusOn(name) {
    return eventually(() => this.focused(), name);
  }

  /** Presses Tab until the focus is on the button whose name matches. */
  async tabTo(pattern) {
    for (let stops = 0; !pattern.test(await this.focused()); stops++) {
      assert.ok(stops < 40, `Tab never reaches ${pattern}`);
      await this.page.keyboard.press("Tab");
    }
  }

  keptForOffline() {
    return eventually(() => this.frame.evaluate(() => navigator.serviceWorker.controller?.state), "activated");
  }
}

/** Fails on anything that axe-core finds in `page` as it stands. */
export async function assertAccessible(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}
