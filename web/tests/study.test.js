// Trying moves in a review, and games as files.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { PHONE } from "./support/browser.js";
import { assertAccessible, scenario } from "./support/game.js";
import { pressEach } from "./support/live.js";

const SGF = "(;GM[4]SZ[15];B[hh];W[ig])";

/** Runs in the page. Returns whether the browser would go on to show the file in place of the game. */
function dropFile(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game"));
  return document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

scenario("a finger tries a move in an unfinished game, which stays as it was", PHONE, async ({ open }) => {
  const game = await open("#3x3x3,a3,b2,c1,a1");
  await pressEach(game, "Review");
  await game.hasStatus("Move 4: O's Mistake");
  await game.hasNote(/X can now fork at top right/);
  await game.press(game.cell("a2"));
  await game.hasNote(/O tries middle left. X answers middle right/);
  await assertAccessible(game.page);
  await pressEach(game, "Back to the game", "Done");
  await game.hasMarks("X:a3 O:b2 O:a1 X:c1");
});

scenario("a file is dropped, saved and opened again", {}, async ({ open }) => {
  const game = await open();
  const drop = (bytes) => game.page.evaluate(dropFile, [...bytes]);
  assert.equal(await drop(Buffer.from("Piskvorky 20x20, 11:11, 0\n10,10,0")), false);
  await game.hasNote(/its board is 20×20/);
  await drop(Buffer.from(`\ufeff${SGF}`, "utf16le"));
  await game.hasMarks("O:i9 X:h8");

  const downloading = game.page.waitForEvent("download");
  await pressEach(game, "Options", "Sharing", "Save as SGF");
  const download = await downloading;
  assert.match(download.suggestedFilename(), /^tictactoe-[-\d]+\.sgf$/);
  const saved = await text(await download.createReadStream());

  await pressEach(game, "New game");
  await game.hasMarks("");
  const choosing = game.page.waitForEvent("filechooser");
  await pressEach(game, "Options", "Sharing", "Open a file");
  await (await choosing).setFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(saved) });
  await game.hasMarks("O:i9 X:h8");
});
