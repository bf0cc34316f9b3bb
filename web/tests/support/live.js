// The steps of a live game in a page.
import { setTimeout as sleep } from "node:timers/promises";

export const permissions = ["clipboard-read", "clipboard-write"];
/** What the browser logs when a relay or the network is taken away. */
export const expected = /ERR_(CONNECTION|INCOMPLETE_CHUNKED|INTERNET_DISCONNECTED|EMPTY_RESPONSE|NETWORK)/;
export const YOUR_TURN = "● Your Turn";

export const clipboardOf = (game) => game.page.evaluate(() => navigator.clipboard.readText());

export async function invite(game) {
  await game.press("Invite a friend");
  await game.hasNote(/invitation's link is copied/);
  return clipboardOf(game);
}

/** Presses each button in turn, slowly enough that none counts as the second half of a double tap. */
export async function pressEach(game, ...names) {
  for (const name of names) {
    await game.button(name).waitFor();
    await sleep(500);
    await game.press(name);
  }
}

export async function join(game) {
  await pressEach(game, "Join");
  return game;
}

/** Each move is made on its player's screen, and awaited on the other's. */
export async function play(moves, mover, other) {
  for (const cell of moves.split(" ")) {
    await mover.hasNote(/Your turn/);
    await mover.play(cell);
    await other.button(new RegExp(`^${cell}, [XO]$`)).waitFor();
    [mover, other] = [other, mover];
  }
}

/** Makes the site on the static host use this relay. */
export function nameRelay(host, relay) {
  const site = host.sites.get("/");
  site.set("index.html", String(site.get("index.html")).replace(/-relay" content="/, `$&${relay.url}`));
}
