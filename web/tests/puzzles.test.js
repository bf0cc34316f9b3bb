// The daily puzzle: its date, its link, and solving it offline.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { assertAccessible, eventually, scenario } from "./support/game.js";
import { clipboardOf, permissions, pressEach } from "./support/live.js";
import { goOffline, OFFLINE } from "./support/offline.js";

/** It is then still Monday in Los Angeles, and already Tuesday in Tokyo. */
const NOW = Date.parse("2026-12-28T20:00Z");
const MONDAYS_MARKS = "X:a3 O:c3 O:a2 X:a1";

/** Runs in the page. It moves the date, and leaves the timers alone. */
function setDate(now) {
  const shift = now - Date.now();
  window.Date = class extends Date {
    constructor(...args) {
      super(...(args.length ? args : [Date.now()]));
    }
    static now = () => super.now() + shift;
  };
}

const IN_LOS_ANGELES = { ...PHONE, ...OFFLINE, permissions, timezoneId: "America/Los_Angeles" };

scenario("the local day's puzzle is solved offline, saved, and shared by a link", IN_LOS_ANGELES, async ({ context, host, open, profile }) => {
  await context.addInitScript(setDate, NOW);
  const tokyo = await profile({ timezoneId: "Asia/Tokyo" });
  await tokyo.context.addInitScript(setDate, NOW);
  const friend = await tokyo.open();
  await pressEach(friend, "Daily puzzle");
  await friend.hasStatus("X to win in 3");

  const game = await open();
  await game.keptForOffline();
  await goOffline(context, host, game);
  await game.reload();
  await pressEach(game, "Daily puzzle");
  await game.hasStatus("X to win in 2");
  await game.hasMarks(MONDAYS_MARKS);
  await game.play("b3");
  await game.hasStatus("Not That Move");
  await assertAccessible(game.page);
  await pressEach(game, "Try again");
  await game.hasStatus("X to win in 2");
  await game.play("c1");
  await game.hasStatus("X to win in 1");
  await game.play((await game.marks()).includes("O:b1") ? "b2" : "b1");
  await game.hasStatus("Solved!");

  await pressEach(game, "Share the result");
  await eventually(() => clipboardOf(game), /Solved in 2 tries/);
  const [words, link] = (await clipboardOf(game)).split(" http");
  assert.doesNotMatch(words, /c1|bottom right/);
  assert.equal(`http${link}`, `${host.url}#puzzle=2026-12-28`);
  await friend.page.goto(`http${link}`);
  await friend.hasMarks(MONDAYS_MARKS);

  await game.reload();
  await pressEach(game, "Daily puzzle");
  await game.hasNote(/You have solved this one/);
  await game.frame.getByText("Streak: 1").waitFor();
});
