// A whole game and a reload in Firefox. All other tests run in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, launchFirefox } from "./support/browser.js";
import { eventually, Game, PATIENCE_MS, WIN, X_WINS } from "./support/game.js";
import { Host } from "./support/host.js";

test("Firefox draws and plays a game, keeps it over a reload, and is asked no question", async (t) => {
  const [host, browser] = [await Host.start(t), await launchFirefox()];
  t.after(() => browser.close());
  const page = await browser.newPage(DESKTOP);
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.addInitScript(() => (navigator.storage.persist = async () => console.error("a prompt")));

  await page.goto(host.url);
  const game = await new Game(page).ready();
  const clip = await game.cell("b1").boundingBox();
  const empty = await page.screenshot({ clip });
  await game.play(WIN);
  await game.hasStatus(X_WINS);
  await eventually(async () => empty.equals(await page.screenshot({ clip })), false);

  await game.keptForOffline();
  await game.reload();
  await game.hasStatus(X_WINS);
  await game.press("Undo");
  await game.hasMarks("O:a3 O:b3 X:b1 X:c1");
  assert.deepEqual([...faults, ...host.missing], []);
});
