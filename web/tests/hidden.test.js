// Live games in a tab that is really hidden, and in a window that is minimised.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launchHeaded } from "./support/browser.js";
import { eventually, O_TURN, PATIENCE_MS, scenario, X_TURN } from "./support/game.js";
import { join, YOUR_TURN } from "./support/live.js";
import { Desktop, Relay, WindowManager } from "./support/programs.js";

scenario("a hidden tab lets the friend in, hears their move, and calls the player", {}, async ({ t, open }) => {
  const [relay, browser] = [await Relay.start(t, "serve"), await launchHeaded()];
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  await page.evaluateOnNewDocument(() => {
    window.sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  const click = async (name) => {
    const button = await page.waitForSelector(`xpath///button[text()="${name}"]`);
    await sleep(500);
    await button.click();
  };
  const icon = () => page.evaluate(() => document.querySelector("link[rel=icon]").href);
  const hasTitle = (status) => eventually(() => page.title(), `${status} - Tic-Tac-Toe`);

  await page.goto(relay.url);
  for (const name of ["Invite a friend", "Close", "b2, empty"]) await click(name);
  await hasTitle(O_TURN);
  await sleep(1000);
  const [link, usualIcon, sounds] = [page.url(), await icon(), await page.evaluate(() => window.sounds)];
  await (await browser.newPage()).bringToFront();
  await eventually(() => page.evaluate(() => document.hidden));

  const o = await join(await open(link));
  await o.hasNote(/Your turn/);
  await o.play("a1");
  await hasTitle(YOUR_TURN);
  assert.notEqual(await icon(), usualIcon);
  await eventually(() => page.evaluate(() => window.sounds), sounds + 1);
  // The tab has answered: the friend has its receipt, and the seat.
  await o.hasNote(/have not seen your move/);
  await eventually(() => o.page.evaluate(() => Object.values(localStorage).join()), /"received\\"/);

  // The same holds for a page that is loaded out of sight.
  await page.reload();
  await hasTitle(YOUR_TURN);
  await sleep(8000);
  await o.hasNote(/have not seen your move/);
  assert.ok(await page.evaluate(() => document.hidden));

  await page.bringToFront();
  await o.hasNote(/have seen your move/);
  await click("c3, empty");
  await o.hasMarks("X:c3 X:b2 O:a1");
  await eventually(icon, usualIcon);
  assert.deepEqual(faults, []);
});

scenario("a minimised window does the same", {}, async ({ t, open }) => {
  await WindowManager.start(t);
  const relay = await Relay.start(t, "serve");
  const desktop = await Desktop.start(t, ["--relay", relay.url]);
  await desktop.hasStatus(X_TURN);
  const link = await desktop.invite();
  desktop.keys("Escape");
  await sleep(500);
  desktop.keys("5");
  await desktop.hasStatus(O_TURN);
  const usualIcon = desktop.icon;
  await desktop.minimise();

  const o = await join(await open(link));
  await o.hasNote(/Your turn/);
  await o.play("a1");
  await desktop.hasStatus(YOUR_TURN);
  await eventually(() => desktop.property("WM_HINTS"), /urgency/);
  await eventually(() => desktop.icon !== usualIcon);
  await o.hasNote(/have not seen your move/);
  desktop.restore();
  await o.hasNote(/have seen your move/);
  await eventually(async () => (desktop.keys("9"), o.marks()), /X:c3/);
  await eventually(() => desktop.icon === usualIcon);
});
