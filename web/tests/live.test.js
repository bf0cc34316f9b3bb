// Live games between browsers and the desktop game, through `tictactoe serve` and through a real ntfy.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./support/browser.js";
import { assertAccessible, eventually, O_TURN, PLAIN_HOST, scenario, X_TURN, X_WINS } from "./support/game.js";
import { clipboardOf, expected, invite, join, nameRelay, permissions, play, pressEach, YOUR_TURN } from "./support/live.js";
import { Desktop, Relay, scan } from "./support/programs.js";

/** The page comes from `serve` itself, or from a static host that names the ntfy server. */
async function start(t, kind, host) {
  const relay = await Relay.start(t, kind);
  nameRelay(host, relay);
  return { relay, address: kind === "serve" ? `${relay.url}/` : host.url };
}

for (const kind of ["serve", "ntfy"]) {
  scenario(`a browser plays a phone through ${kind}`, { permissions, expected }, async ({ t, host, open, profile }) => {
    const { relay, address } = await start(t, kind, host);
    const x = await open(address);
    const link = await invite(x);
    await eventually(async () => scan(await x.page.screenshot()), link);
    await assertAccessible(x.page);
    const phone = await profile(PHONE);
    const o = await join(await phone.open(link));
    await play("c1 a3", x, o);

    await o.reload();
    await o.hasMarks("O:a3 X:c1");
    await phone.context.setOffline(true);
    await o.hasNote(/connection is down/);
    await x.play("b1");
    await phone.context.setOffline(false);
    await o.hasMarks("O:a3 X:b1 X:c1");

    await relay.kill();
    await o.play("b3");
    await x.hasNote(/connection is down/);
    await relay.start();
    await x.hasMarks("O:a3 O:b3 X:b1 X:c1");
    await play("a1", x, o);
    await o.hasStatus(X_WINS);

    await x.press("Rematch");
    await o.hasNote(/asks for a rematch/);
    await o.press("Rematch");
    await o.hasNote(/You are X/);
    await play("b2", o, x);
  });

  scenario(`the desktop plays a browser through ${kind}`, { permissions }, async ({ t, host, open }) => {
    const { relay, address } = await start(t, kind, host);
    const desktop = await Desktop.start(t, ["--relay", relay.url, "--link-base", address]);
    await desktop.hasStatus(X_TURN);
    let page;
    if (kind === "serve") {
      page = await join(await open(await desktop.invite()));
      await desktop.hasSaved(/guest\\":\{/);
      await eventually(async () => (desktop.keys("5"), page.marks()), "X:b2");
    } else {
      page = await open(address);
      desktop.clipboard = `Play me: ${await invite(page)}.`;
      desktop.keys("ctrl+v");
      await pressEach(page, "Close");
      await sleep(500);
      await page.play("b2");
      // A move takes the seat.
      await desktop.hasStatus(O_TURN);
      desktop.keys("1");
    }

    // It sleeps, at under 1% of a core, until the friend's move wakes it.
    await page.hasNote(/Your turn/);
    await eventually(async () => {
      const before = desktop.ticks;
      await sleep(3000);
      return desktop.ticks - before < 3;
    });
    await page.play("c3");
    await desktop.hasStatus(YOUR_TURN);

    await desktop.hasSaved(/c3/);
    await desktop.kill();
    await desktop.start();
    await desktop.hasStatus(YOUR_TURN);
    await eventually(async () => (desktop.keys("7"), page.marks()), /[XO]:a3/);
  });
}

scenario("over plain HTTP the link is copied; waiting draws and asks nothing", {}, async ({ t, open, context, profile }) => {
  await context.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => (window.frameCount++, request(callback));
    addEventListener("copy", (event) => {
      const { setData } = event.clipboardData;
      event.clipboardData.setData = (type, text) => setData.call(event.clipboardData, type, (window.copied = text));
    }, true);
  });
  const relay = await Relay.start(t, "serve");
  const x = await open(relay.url.replace("127.0.0.1", PLAIN_HOST));
  assert.equal(await x.page.evaluate(() => isSecureContext), false);
  await x.press("Invite a friend");
  await x.hasNote(/link is copied/);
  const link = await x.page.evaluate(() => window.copied);
  assert.equal(x.page.url(), link);
  await x.press("Close");
  await x.hasNote(/yet to join/);
  await x.page.evaluate(() => (window.copied = ""));
  await x.page.keyboard.press("s");
  await eventually(() => x.page.evaluate(() => window.copied), link);
  const o = await join(await (await profile()).open(link));
  await play("b2", x, o);
  await x.hasNote(/have seen your move/);

  let requests = 0;
  context.on("request", () => requests++);
  const frames = () => x.page.evaluate(() => window.frameCount);
  await eventually(async () => {
    const before = await frames();
    await sleep(3000);
    return (await frames()) - before;
  }, 0);
  assert.equal(requests, 0);
  await play("a1", o, x);

  // A second tab has the same seat, and leaving in one is leaving in both.
  const tab = await open(link);
  await play("c3", tab, o);
  await x.hasMarks("X:c3 X:b2 O:a1");
  await tab.press("Leave");
  await tab.button("Stay").waitFor();
  await sleep(500);
  await tab.press("Leave");
  await o.hasNote(/Your friend has left/);
  await x.hasNote(/You have left/);
  assert.ok(!tab.page.url().includes("#"));
});

scenario("a site with no relay asks before it joins, and rubbish stays out", { permissions }, async ({ t, host, open, profile }) => {
  const relay = await Relay.start(t, "serve");
  const x = await open(relay.url);
  const posted = x.page.waitForRequest((request) => request.method() === "POST");
  const link = await invite(x);

  const guest = await profile();
  const outside = [];
  guest.context.on("request", (request) => request.url().startsWith(host.url) || outside.push(request.url()));
  const o = await guest.open();
  assert.equal(await o.button("Invite a friend").count(), 0);
  await o.page.goto(host.url + new URL(link).hash.replace("live=1", "live=2"));
  await o.hasNote(/newer version/);
  await o.page.goto(host.url + new URL(link).hash.replace("127.0.0.1", PLAIN_HOST));
  await o.frame.getByText(`relay at ${PLAIN_HOST}`).waitFor();
  await o.page.goto(host.url + new URL(link).hash);
  await o.frame.getByText(`relay at ${new URL(relay.url).host},`).waitFor();
  await o.page.reload();
  await o.frame.getByText(`relay at ${new URL(relay.url).host},`).waitFor();
  await assertAccessible(o.page);
  await sleep(500);
  assert.deepEqual(outside, []);
  await o.press("Join");

  const topic = (await posted).url();
  for (let count = 0; count < 100; count++) await fetch(topic, { method: "POST", body: "<img src=x>".repeat(count) });
  await play("b2 a1", x, o);
});

scenario("the invitation says so if the relay is not there", { permissions, expected }, async ({ t, open }) => {
  const relay = await Relay.start(t, "serve");
  const x = await open(relay.url);
  await x.keptForOffline();
  await relay.kill();
  await x.press("Invite a friend");
  await x.frame.getByText(/connection is down.* The code/).waitFor();
});

scenario("a link carries the move past a relay that has forgotten, and a private one the seat", { permissions, expected }, async ({ t, open, profile }) => {
  const relay = await Relay.start(t, "serve");
  const x = await open(relay.url);
  const friend = await profile({ permissions });
  const first = await join(await friend.open(await invite(x)));
  await x.hasNote(/Your turn/);
  await pressEach(first, "Share");
  await first.hasNote(/Only the position is copied/);
  await pressEach(first, "More", "Play on another device", "Copy the link");
  await first.hasNote(/private link is copied/);
  const privateLink = await clipboardOf(first);
  await first.page.close();

  await x.play("b2");
  await pressEach(x, "Show link");
  await x.hasNote(/with the latest move/);
  const link = await clipboardOf(x);
  await x.page.close();
  await relay.kill();
  await relay.start();

  const phone = await (await profile(PHONE)).open(privateLink);
  await phone.hasNote(/You are O/);
  assert.ok(privateLink.includes("PRIVATE") && !phone.page.url().includes("PRIVATE"));
  await phone.page.goto(link);
  await phone.hasMarks("X:b2");
  await phone.hasNote(/Your turn/);
});

scenario("a move that ntfy hides from a new subscriber is sent again", { permissions }, async ({ t, host, open, profile }) => {
  const cache = mkdtempSync(joinPath(tmpdir(), "ntfy-"));
  // A long batch stands for any subscriber who comes before the move is in the cache.
  const batching = ["--cache-file", `${cache}/c.db`, "--cache-batch-size", "25", "--cache-batch-timeout", "1h"];
  nameRelay(host, await Relay.start(t, "ntfy", ...batching));
  t.after(() => rmSync(cache, { recursive: true }));
  const x = await open();
  const o = await join(await (await profile()).open(await invite(x)));
  await x.hasNote(/Your turn/);
  await o.hasNote(/friend's turn/);
  const address = o.page.url();
  await o.page.goto("about:blank");
  await x.play("b2");
  await o.page.goto(address);
  await o.hasMarks("X:b2");
});

scenario("six tabs over plain HTTP leave room for a move", {}, async ({ t, open, profile }) => {
  const relay = await Relay.start(t, "serve");
  const x = await open(relay.url.replace("127.0.0.1", PLAIN_HOST));
  await pressEach(x, "Invite a friend");
  await eventually(() => x.page.url(), /#live=/);
  const link = x.page.url();
  const o = await join(await (await profile()).open(link));
  await x.hasNote(/Your turn/);
  const tabs = [x];
  while (tabs.length < 6) tabs.push(await open(link));
  await play("b2 a1", tabs[2], o);
  await tabs[2].page.close();
  for (const tab of tabs.toSpliced(2, 1)) await tab.hasMarks("X:b2 O:a1");
  await play("c3 a3", tabs[0], o);
  await tabs[5].hasMarks("O:a3 X:c3 X:b2 O:a1");
});

test("the desktop goes through the proxy that its environment names", async (t) => {
  const asked = [];
  const proxy = createServer((request, response) => (asked.push(request.url), response.writeHead(502).end()));
  proxy.on("connect", (request, socket) => (asked.push(request.url), socket.destroy()));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const relay = await Relay.start(t, "serve");
  for (const scheme of ["https", "http"]) {
    const environment = { [`${scheme.toUpperCase()}_PROXY`]: `http://127.0.0.1:${proxy.address().port}`, NO_PROXY: "" };
    const desktop = await Desktop.start(t, ["--relay", relay.url.replace("http", scheme)], environment);
    await desktop.hasStatus(X_TURN);
    asked.length = 0;
    await desktop.invite();
    await eventually(() => asked.some((address) => address.includes(new URL(relay.url).host)));
    await desktop.kill();
  }
});
