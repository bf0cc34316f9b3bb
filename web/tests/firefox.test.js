// A whole game and a reload in Firefox. All other tests run in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox } from "./support/browser.js";
import { eventually, PATIENCE_MS, WIN, X_TURN, X_WINS } from "./support/game.js";
import { Host } from "./support/host.js";

test("Firefox draws and plays a game, keeps it over a reload, and is asked no question", async (t) => {
  const [host, browser] = [await Host.start(t), await launchFirefox()];
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(() => (navigator.storage.persist = async () => console.error("a prompt")));

  const button = (name) => page.waitForSelector(`xpath///button[text()="${name}"]`);
  const hasStatus = (status) => page.waitForSelector(`xpath///*[@role="status"][text()="${status}"]`);
  const click = async (name) => (await button(name)).click();
  const picture = async (name) => (await button(name)).screenshot({ encoding: "base64" });

  await page.goto(host.url);
  const empty = await picture("a3, empty");
  for (const [index, cell] of WIN.split(" ").entries()) {
    await click(`${cell}, empty`);
    await button(`${cell}, ${"XO"[index % 2]}`);
  }
  await hasStatus(X_WINS);
  await eventually(async () => empty === (await picture("a3, O")), false);

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await hasStatus(X_WINS);
  await click("Undo");
  await hasStatus(X_TURN);
  await Promise.all(["a1, empty", "b1, X", "b3, O"].map(button));
  assert.deepEqual([...faults, ...host.missing], []);
});
