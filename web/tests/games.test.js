// Vanishing, ultimate and four in a row, on a phone.
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./support/browser.js";
import { O_TURN, scenario, X_TURN, X_WINS } from "./support/game.js";
import { pressEach } from "./support/live.js";

scenario("four in a row is chosen in the picker, and a tap anywhere in a column plays there", PHONE, async ({ open }) => {
  const game = await open();
  await pressEach(game, "Game: Tic-tac-toe", /^Four in a row/, /^Someone beside you/);
  await game.button("Game: Four in a row").waitFor();
  await sleep(500);
  await game.press(game.cell("a6"));
  await game.hasMarks("X:a1");
  await game.page.keyboard.type("212121");
  await game.hasStatus(X_WINS);
});

scenario("a link opens vanishing, and a fourth mark takes the oldest", PHONE, async ({ open }) => {
  const game = await open("#3x3x3,vanishing,a1,a3,b1,b3,c2,a2");
  await game.button("a1, X, vanishes next").waitFor();
  await game.play("c1");
  await game.hasStatus(O_TURN);
  await game.button("a1, empty").waitFor();
});

scenario("ultimate plays with one tap, and comes back after a reload", PHONE, async ({ open }) => {
  const game = await open("#9x9x3,ultimate,e5");
  await game.press(game.cell("d6"));
  await game.hasStatus(X_TURN);
  await game.reload();
  await game.button("a9, empty, playable").waitFor();
});
