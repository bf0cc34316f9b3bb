// The list of games, and games by links.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { assertAccessible, eventually, scenario, WIN, X_WINS } from "./support/game.js";

const entries = (game) => () => game.button(/^(Tic-tac-toe|5×5), /).allTextContents();
const stored = (game) => game.page.evaluate(() => localStorage.getItem("tictactoe:/"));

/** Opens the game with a save in which a 5×5 game lies under 80 newer ones. */
async function withLongList(open) {
  const game = await open();
  await game.keptForOffline();
  const games = ["5x5x4 c3", ...Array(80).fill("3x3x3 b2")].map((record) => ({ record, played: 1, x: "human", o: "human" }));
  const save = JSON.stringify({ version: 5, current: 80, games, score: [] });
  await game.page.evaluate((save) => localStorage.setItem("tictactoe:/", save), save);
  await game.reload();
  await game.press("Your games");
  await game.button("Show more games").waitFor();
  return game;
}

/** Does `scroll` until the oldest game is wholly in view, and opens that. */
async function openOldest(game, scroll) {
  const oldest = game.button(/^5×5, /);
  await eventually(async () => {
    await scroll();
    return (await oldest.count()) === 1 && oldest.evaluate((button) => button.style.clipPath === "");
  });
  await game.press(oldest);
  await game.hasMarks("X:c3");
}

scenario("the wheel scrolls the list to the oldest game", {}, async ({ open }) => {
  const game = await withLongList(open);
  await assertAccessible(game.page);
  await game.page.mouse.move(280, 300);
  await openOldest(game, async () => {
    await game.page.mouse.wheel(0, 1500);
    await game.page.waitForTimeout(500);
  });
});

scenario("a finger scrolls the list to the oldest game", PHONE, async ({ context, open }) => {
  const game = await withLongList(open);
  const devtools = await context.newCDPSession(game.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await openOldest(game, async () => {
    await touch("touchStart", { x: 150, y: 550 });
    for (const y of [400, 250, 100]) await touch("touchMove", { x: 150, y });
    await touch("touchEnd");
    await game.page.waitForTimeout(1000);
  });
});

scenario("the keys reach the oldest game", {}, async ({ open }) => {
  const game = await withLongList(open);
  await game.page.keyboard.press("End");
  await game.hasFocusOn(/^5×5, /);
  await game.page.keyboard.press("Enter");
  await game.hasMarks("X:c3");
});

scenario("two phones play by links, with a rematch, and read the same result", PHONE, async ({ host, open, profile }) => {
  const phones = [await open(), await (await profile(PHONE)).open()];
  for (const games of [1, 2]) {
    const moves = WIN.split(" ");
    for (const [index, move] of moves.entries()) {
      const [mover, other] = index % 2 === 0 ? phones : phones.toReversed();
      await mover.play(move);
      await other.page.goto(`${host.url}#3x3x3,${moves.slice(0, index + 1)}`);
      await other.button(new RegExp(`^${move}, [XO]$`)).waitFor();
    }
    for (const phone of phones) {
      await phone.hasStatus(X_WINS);
      await phone.hasNote(/X played a1\. A game that comes by a link is not scored\.$/);
      assert.equal(JSON.parse(await stored(phone)).games.length, games);
    }
    phones.reverse();
    await phones[0].press("Rematch");
    await phones[0].hasMarks("");
  }
});

scenario("a game that one tab deletes goes from the other's list, and stays deleted", {}, async ({ open }) => {
  const first = await open("#5x5x4,c3");
  await first.hasMarks("X:c3");
  const second = await open("#3x3x3,b2");
  await second.press("Your games");
  await eventually(async () => (await entries(second)()).length, 2);
  await second.press(second.button("Delete this game").last());
  await second.press("Delete");
  await eventually(async () => (await entries(second)()).length, 1);

  await first.page.bringToFront();
  await first.hasMarks("");
  await first.play("a1");
  const records = async () => JSON.parse(await stored(first)).games.map(({ record }) => record);
  await eventually(records, ["3x3x3 b2", "5x5x4 a1"]);
});

scenario("storage that is really full gives a notice, and keeps what was saved", {}, async ({ open }) => {
  const game = await open();
  await game.play("b2");
  await eventually(async () => String(await stored(game)), /3x3x3 b2/);
  const before = await stored(game);
  await game.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(String.fromCharCode(65 + key), "x".repeat(size));
        key++;
      } catch {
        size >>= 1;
      }
    }
  });
  await game.play("a1");
  await game.hasNote(/not being saved/);
  assert.equal(await stored(game), before);
});
