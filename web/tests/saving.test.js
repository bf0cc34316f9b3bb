// The save in local storage.
import assert from "node:assert/strict";
import { scenario, WIN, X_WINS } from "./support/game.js";

scenario("a reload brings back the game and its history, and counts a win once", {}, async ({ open }) => {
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
