// Links, the clipboard, and life in another site's iframe.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE } from "./support/browser.js";
import { assertAccessible, eventually, Game, scenario } from "./support/game.js";
import { Host } from "./support/host.js";
import { pressEach } from "./support/live.js";

const permissions = ["clipboard-read", "clipboard-write"];
const clipboard = (game) => () => game.page.evaluate(() => navigator.clipboard.readText());

scenario("a link opens its game; a reload goes on from the last move", {}, async ({ host, open }) => {
  const game = await open("#3x3x3,b2,a3");
  await game.hasMarks("O:a3 X:b2");
  const historyLength = () => game.page.evaluate(() => history.length);
  const before = await historyLength();
  await game.play("c1");
  assert.equal(game.page.url(), host.url);
  assert.equal(await historyLength(), before);
  await game.keptForOffline();
  await game.reload();
  await game.hasMarks("O:a3 X:b2 X:c1");
});

scenario("a bad link is explained; the game that a good one replaces is in the list", {}, async ({ host, open }) => {
  const first = await open();
  await first.play("a1");
  await first.keptForOffline();
  await first.page.close();

  const game = await open("#3x3x3,b2,a3,b2");
  await game.hasNote(/move 3 \(b2\): that cell is taken/);
  await game.hasMarks("X:a1");

  await game.page.goto(`${host.url}#4x4x3%20d4`);
  await game.hasMarks("X:d4");
  await game.press("Your games");
  await game.press(/^Tic-tac-toe, /);
  await game.hasMarks("X:a1");
});

scenario("a record opens as people share it, as the address or pasted", { permissions }, async ({ host, open }) => {
  const game = await open();
  const asAddress = (text) => game.page.goto(`${host.url}#${text}`);
  const pasted = async (text) => {
    await game.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await game.page.keyboard.press("Control+v");
  };
  for (const text of JSON.parse(readFileSync(new URL("../../tests/shared-records.json", import.meta.url)))) {
    for (const give of [asAddress, pasted]) {
      await give(text);
      await game.hasMarks("O:a3 X:b2 X:c1");
      assert.equal(await game.cell("d4").count(), 1, text);
      await game.page.keyboard.press("n");
      await game.hasMarks("");
    }
  }
});

scenario("Share copies a link and pastes one, by touch", { ...PHONE, permissions }, async ({ host, open }) => {
  const game = await open();
  await game.play("b2 a3");
  await game.press("Share");
  await eventually(clipboard(game), `${host.url}#3x3x3,b2,a3`);
  await game.hasNote(/copied/i);

  await game.page.evaluate(() => navigator.clipboard.writeText("https://example.org/#3x3x3,c3"));
  await pressEach(game, "Options", "Sharing", "Paste a link or a game");
  await game.hasMarks("X:c3");
});

scenario("Ctrl+V opens a record, and the host can choose where links lead", { permissions }, async ({ host, open }) => {
  const site = host.sites.get("/");
  site.set("index.html", String(site.get("index.html")).replace(/link-base" content="/, "$&https://example.org/play"));
  const game = await open();
  await game.page.evaluate(() => navigator.clipboard.writeText("1. B2 a3"));
  await game.page.keyboard.press("Control+v");
  await game.hasMarks("O:a3 X:b2");
  await game.press("Share");
  await eventually(clipboard(game), "https://example.org/play#3x3x3,b2,a3");
});

scenario("in an iframe with no storage or clipboard it plays and shares", PHONE, async ({ context, host, visit }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  const portal = await Host.start();
  const html = `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="${host.url}" width="344" height="560"></iframe>`;
  portal.sites.set("/", new Map([["index.html", html]]));
  const page = await visit(portal.url);
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  portal.stop();

  const game = new Game(page, { hasTouch: true, frame });
  await game.play("b2");
  await game.press("Share");
  const field = frame.getByRole("textbox");
  assert.equal(await field.inputValue(), `${host.url}#3x3x3,b2`);
  await assertAccessible(frame);
  await frame.locator("dialog").getByRole("button", { name: "Close" }).tap();

  await pressEach(game, "Options", "Sharing", "Paste a link or a game");
  await field.pressSequentially("misere a1");
  await assertAccessible(frame);
  await field.press("Enter");
  await game.hasMarks("X:a1");
});
