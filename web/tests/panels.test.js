// The browser's Back button, and the help on a touch screen.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { eventually, scenario } from "./support/game.js";
import { expected, invite, nameRelay, permissions, pressEach } from "./support/live.js";
import { Relay } from "./support/programs.js";

const goBack = (game) => game.page.evaluate(() => history.back());
const isOnPanelEntry = (game) => () => game.page.evaluate(() => history.state === "tictactoe-panel");

scenario("Back closes an open panel, and leaves the page only when none is open", PHONE, async ({ open }) => {
  const game = await open();
  await game.play("b2");
  for (const way of [["Help"], [/^Game: /, /^Gomoku/], ["Options", "Look"]]) {
    await pressEach(game, ...way);
    await eventually(isOnPanelEntry(game));
    await goBack(game);
    await game.hasMarks("X:b2");
  }

  // A panel that was closed by its button, or by a reload, leaves no step behind.
  await pressEach(game, "Your games", "Close", "Help");
  await eventually(isOnPanelEntry(game));
  await game.reload();
  await eventually(isOnPanelEntry(game), false);
  await game.page.goBack();
  assert.equal(game.page.url(), "about:blank");
});

scenario("a live game that starts or ends in a panel has the right address afterwards", { permissions, expected }, async ({ t, host, open }) => {
  nameRelay(host, await Relay.start(t, "ntfy"));
  const game = await open();
  await pressEach(game, /^Game: /, /^Gomoku/, /^A friend by link/);
  await game.button("Copy the link").waitFor();
  await goBack(game);
  await game.button("Game: Gomoku").waitFor();
  await eventually(() => game.page.url(), /#live=.*15x15x5/);

  await pressEach(game, "Leave");
  await game.button("Stay").waitFor();
  await pressEach(game, "Leave");
  await game.button("Game: Tic-tac-toe").waitFor();
  await eventually(isOnPanelEntry(game), false);
  await game.play("b2");
  assert.equal(game.page.url(), host.url);
});

scenario("a link that comes while a panel is open is not lost if `hashchange` is late", { permissions, expected }, async ({ t, host, open, profile }) => {
  const relay = await Relay.start(t, "serve");
  const { hash } = new URL(await invite(await open(relay.url)));
  const guest = await profile();
  // A browser may draw frames between `popstate` and `hashchange`. This makes it do so every time.
  await guest.context.addInitScript(() => {
    addEventListener("hashchange", (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new Event("hashchange")), 1000);
    });
  });
  const game = await guest.open();
  for (const name of ["localhost", "127.0.0.1"]) {
    await game.page.goto(host.url + hash.replace("127.0.0.1", name));
    await game.frame.getByText(`relay at ${name}`).waitFor();
    await eventually(isOnPanelEntry(game));
  }
});

scenario("on a phone the help explains touch and links, and no keys", PHONE, async ({ open }) => {
  const game = await open();
  // A screen reader's press is no touch, so only the device can tell.
  await game.button("Help").dispatchEvent("click");
  const help = await game.page.getByRole("dialog").textContent();
  assert.match(help, /Tap where.*pinch.*Playing by link.*MIT licence/);
  assert.doesNotMatch(help, /Ctrl|Keys|--/);
});
