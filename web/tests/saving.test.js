// The save in local storage.
import assert from "node:assert/strict";
import { eventually, scenario, WIN, X_WINS } from "./support/game.js";
import { readSite } from "./support/host.js";

const stored = (game) => game.page.evaluate(() => JSON.parse(localStorage.getItem("tictactoe:/")));
const records = (game) => async () => (await stored(game))?.games.map(({ record }) => record);

scenario("a reload brings back the game and its moves, and counts a win once", {}, async ({ open }) => {
  const game = await open();
  await game.play(WIN);
  await game.hasStatus(X_WINS);
  await game.keptForOffline();
  await game.reload();
  await game.hasStatus(X_WINS);
  await game.press("Undo");
  await game.hasMarks("O:a3 O:b3 X:b1 X:c1");
  await game.press("Redo");
  await game.hasStatus(X_WINS);
  await game.button("X, Human, 1 win").waitFor();
});

scenario("a move is saved even if the page is left before any timer fires", {}, async ({ open }) => {
  const game = await open();
  await game.keptForOffline();
  await game.page.evaluate(() => {
    const [request, status] = [requestAnimationFrame, document.querySelector("[role=status]")];
    window.setTimeout = () => 0;
    window.requestAnimationFrame = (frame) => request((time) => status.textContent.includes("O's") || frame(time));
  });
  await game.play("b2");
  await game.hasMarks("X:b2");
  assert.ok(!(await records(game)())?.includes("3x3x3 b2"));
  await game.reload();
  await game.hasMarks("X:b2");
});

scenario("a site with a name takes over its folder's save, and finds it from any other folder", {}, async ({ host, open }) => {
  const named = readSite();
  named.set("index.html", String(named.get("index.html")).replace(/tictactoe-name" content="/, "$&anna"));
  host.sites = new Map([["/1/", readSite()], ["/2/", named], ["/3/", readSite()]]);
  const first = await open("1/");
  await first.play("b2");
  await first.keptForOffline();
  host.sites.set("/1/", named);
  await first.reload();
  await first.hasMarks("X:b2");
  await (await open("2/")).hasMarks("X:b2");
  assert.equal(await (await open("3/")).marks(), "");
});

scenario("the browser is asked to keep the save, once there is one", {}, async ({ context, open }) => {
  await context.addInitScript(() => {
    window.asked = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.asked;
  });
  const game = await open();
  await game.play("b2 a1");
  await eventually(() => game.page.evaluate(() => window.asked), 1);
});

scenario("two tabs add up their scores", {}, async ({ open }) => {
  const tabs = [await open(), await open()];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.play(WIN);
    await tab.hasStatus(X_WINS);
  }
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.button("X, Human, 2 wins").waitFor();
  }
});

scenario("each damaged save is kept under a name of its own", {}, async ({ open }) => {
  const game = await open();
  await game.keptForOffline();
  for (const damage of ["{ not json", "nor this"]) {
    await game.page.evaluate((text) => localStorage.setItem("tictactoe:/", text), damage);
    await game.reload();
    await game.hasNote(/damaged/);
  }
  await game.play("b2");
  const stored = await game.page.evaluate(() => ({ ...localStorage }));
  assert.equal(stored["tictactoe:/damaged-1"], "{ not json");
  assert.equal(stored["tictactoe:/damaged-2"], "nor this");
});

scenario("a link does not hide the news of a damaged save", {}, async ({ open }) => {
  const first = await open();
  await first.keptForOffline();
  await first.page.evaluate(() => localStorage.setItem("tictactoe:/", "{ not json"));
  await first.page.close();
  const game = await open("#3x3x3,b2");
  await game.hasMarks("X:b2");
  await game.hasNote(/damaged/);
});

scenario("a tab writes only what it changed, and both tabs' games are kept", {}, async ({ open }) => {
  const [stale, other] = [await open(), await open()];
  await other.play("b2 a3 c1");
  await stale.page.bringToFront();
  await eventually(records(stale), ["3x3x3 b2 a3 c1"]);
  await stale.press("Sound");
  await eventually(async () => (await stored(stale)).options.sound, false);
  assert.deepEqual(await records(stale)(), ["3x3x3 b2 a3 c1"]);
  await stale.play("a1");
  await eventually(records(stale), ["3x3x3 b2 a3 c1", "3x3x3 a1"]);
});

scenario("a saved game that two tabs finish counts once", {}, async ({ open }) => {
  const first = await open();
  await first.play("c1 a3 b1 b3");
  const second = await open();
  await second.play("a1");
  await first.page.bringToFront();
  await first.button("X, Human, 1 win").waitFor();
  await first.play("a1");
  await first.keptForOffline();
  await first.reload();
  await first.hasStatus(X_WINS);
  assert.deepEqual((await stored(first)).score[0].wins, [1, 0]);
});

scenario("a held Undo stops at the game's start, and Reset score asks first", {}, async ({ open }) => {
  const game = await open();
  await game.play(WIN);
  await game.press("New game, same sides");
  await game.play("b2 a2 c3");
  for (let repeats = 0; repeats < 20; repeats++) await game.page.keyboard.down("u");
  await game.page.keyboard.up("u");
  // Keys are answered in order, so the panel opens after the last of the others.
  await game.page.keyboard.press("o");
  await game.press("Reset score");
  await game.button("Keep it").waitFor();
  const { current, games, score } = await stored(game);
  assert.deepEqual([current, games[1].played, score[0].wins], [1, 0, [1, 0]]);
  await game.button("Reset it").dispatchEvent("click");
  await eventually(async () => (await stored(game)).score, []);
});

scenario("an edited save opens, and a damaged one that fills the storage is set aside", {}, async ({ open }) => {
  const game = await open();
  await game.play("b2");
  await game.keptForOffline();
  const edited = JSON.stringify({ ...(await stored(game)), options: { theme: "Dark" } });
  const reloadWith = async (text) => {
    await game.page.evaluate((text) => localStorage.setItem("tictactoe:/", text), text);
    await game.reload();
  };
  await reloadWith(edited);
  await game.hasMarks("X:b2");
  assert.equal(await game.page.evaluate(() => document.documentElement.style.colorScheme), "dark");

  // The storage has no room for two of this size.
  await reloadWith(edited.padEnd(4_000_000, "?"));
  await game.hasNote(/damaged/);
  assert.equal(await game.page.evaluate(() => localStorage.getItem("tictactoe:/damaged-1").length), 4_000_000);
});

scenario("there is a notice each time that the storage fills", {}, async ({ open }) => {
  const game = await open();
  await game.page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...args) {
      if (window.isFull) throw new DOMException("full", "QuotaExceededError");
      setItem.apply(this, args);
    };
  });
  for (const [cell, isFull] of [["a1", true], ["a2", false], ["a3", true]]) {
    await game.page.evaluate((isFull) => (window.isFull = isFull), isFull);
    await game.play(cell);
    await game.hasNote(isFull ? /not being saved/ : /^(?!.*not being saved)/);
  }
});
