// The service worker: playing offline, installing, and new deployments.
import assert from "node:assert/strict";
import { eventually, scenario } from "./support/game.js";
import { OFFLINE, goOffline, nextVersion } from "./support/offline.js";
import { readSite } from "./support/host.js";

const isNext = (game) =>
  game.page.evaluate(() => ({ page: document.head.innerHTML.includes("game-next"), bridge: "nextBridge" in window }));
const cacheNames = (game) => game.page.evaluate(() => caches.keys());

scenario("after one visit it plays offline", OFFLINE, async ({ context, host, open }) => {
  const game = await open();
  await game.keptForOffline();
  await goOffline(context, host, game);
  await game.reload();
  await game.play("b2");
  await game.page.close();
  await (await open("index.html?from=friend#3x3x3,a1")).hasMarks("X:a1");
});

scenario("a plugin's assets are the host's newest, and are kept for offline", { expected: /net::ERR_/ }, async ({ context, host, open }) => {
  const site = host.sites.get("/");
  const worker = String(site.get("service-worker.js")).replace("FILES = [", 'FILES = ["assets/my theme.json", ');
  site.set("service-worker.js", worker).set("assets/my theme.json", "kept");
  const game = await open();
  await game.keptForOffline();
  const asset = () => game.page.evaluate(async () => (await fetch("assets/my theme.json")).text());

  site.set("assets/my theme.json", "newest");
  await eventually(asset, "newest");
  await goOffline(context, host, game);
  assert.equal(await asset(), "kept");
});

scenario("it plays when the host is down", { expected: /ERR_CONNECTION/ }, async ({ host, open }) => {
  const game = await open();
  await game.keptForOffline();
  host.stop();
  await game.reload();
  await game.play("b2");
});

scenario("it can be added to a home screen", {}, async ({ context, open }) => {
  const { page } = await open();
  const devtools = await context.newCDPSession(page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

scenario("a new deployment reaches a returning player, whole", OFFLINE, async ({ context, host, open }) => {
  const first = await open();
  await first.play("b2");
  await first.keptForOffline();
  await first.page.close();

  host.sites.set("/", nextVersion());
  const game = await open();
  assert.deepEqual(await isNext(game), { page: true, bridge: true });
  await game.hasMarks("X:b2");

  await eventually(async () => (await cacheNames(game)).map((name) => name.endsWith("game-next/")), [true]);
  await goOffline(context, host, game);
  await game.reload();
  assert.deepEqual(await isNext(game), { page: true, bridge: true });
});

scenario("half an upload leaves the kept version alone", { expected: /another version|net::ERR_/ }, async ({ context, host, open }) => {
  const game = await open();
  await game.keptForOffline();
  host.sites.set("/", nextVersion().set("index.html", readSite().get("index.html")));
  const outcome = await game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing") await new Promise((resolve) => (installing.onstatechange = resolve));
    return installing?.state ?? "redundant";
  });
  assert.equal(outcome, "redundant");

  await goOffline(context, host, game);
  await game.reload();
  assert.deepEqual(await isNext(game), { page: false, bridge: false });
});

scenario("two folders of one host keep their saves and caches apart", OFFLINE, async ({ context, host, open }) => {
  host.sites = new Map([["/a/", readSite()], ["/a/b/", nextVersion()]]);
  const outer = await open("a/");
  await outer.play("b2");
  await outer.keptForOffline();
  await outer.page.close();

  const inner = await open("a/b/");
  assert.deepEqual(await isNext(inner), { page: true, bridge: true });
  await inner.play("a1");
  await inner.hasMarks("X:a1");
  await eventually(() => inner.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL), /\/a\/b\//);
  assert.equal((await cacheNames(inner)).length, 2);

  await goOffline(context, host, inner);
  await inner.page.close();
  await (await open("a/index.html")).hasMarks("X:b2");
});
