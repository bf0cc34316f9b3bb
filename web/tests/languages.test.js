// The page and the game follow the browser's language, and download only the one in use.
import assert from "node:assert/strict";
import { Game, X_TURN, assertAccessible, eventually, scenario } from "./support/game.js";
import { OFFLINE, goOffline, nextVersion } from "./support/offline.js";

const CHINESE_TURN = "轮到玩家 X";
const GERMAN_TURN = "Spieler X ist am Zug";

const lang = (page) => page.locator("html").getAttribute("lang");
const packsAskedFor = (host) => [...new Set(host.asked.flatMap((path) => path.match(/[\w-]+(?=\.bin$)/) ?? []))];
const packOf = (host, tag) => [...host.sites.get("/").keys()].find((path) => path.endsWith(`/${tag}.bin`));

function isKept(game, ending) {
  const hasFile = async (ending) => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.length === 1 && all[0].some(({ url }) => url.endsWith(ending));
  };
  return eventually(() => game.page.evaluate(hasFile, ending));
}

async function pressByKey(game, button) {
  await game.button(button).focus();
  await game.page.keyboard.press("Enter");
}

async function chooseFromEnglish(game, name) {
  for (const button of ["Options", "Look", "Language: English", name]) await pressByKey(game, button);
}

scenario("an English player downloads no other language", {}, async ({ host, open }) => {
  const game = await open();
  await game.keptForOffline();
  assert.equal(await lang(game.page), "en");
  assert.deepEqual(packsAskedFor(host), []);
});

scenario("the page and the game agree on the browser's language", {}, async ({ host, profile }) => {
  for (const [locale, tag, loading, status] of [
    ["zh-Hans-CN", "zh-Hans", "加载中…", CHINESE_TURN],
    ["es-MX", "es", "Cargando…", "Turno del jugador X"],
    ["ja-JP", "en", "Loading…", X_TURN],
  ]) {
    const held = new Promise((resolve) => (host.sendWasm = (response, wasm) => resolve(() => response.end(wasm))));
    const page = await (await profile({ locale })).visit();
    const release = await held;
    assert.deepEqual([await lang(page), await page.locator("#stage").textContent()], [tag, loading]);
    host.sendWasm = undefined;
    release();
    const game = await new Game(page).ready();
    // The very first scene is in that language.
    assert.equal(await page.getByRole("status").textContent(), status);
    assert.equal(await lang(page), tag);
    await assertAccessible(game.page);
    await page.close();
  }
  assert.deepEqual(packsAskedFor(host), ["zh-Hans", "es"]);
});

scenario("Chinese plays offline after one visit, and after an update", { ...OFFLINE, locale: "zh-CN" }, async ({ context, host, open }) => {
  const game = await open();
  await game.keptForOffline();
  assert.deepEqual(packsAskedFor(host), ["zh-Hans"]);

  // The browser updates the worker by itself, while the old page is open.
  host.sites.set("/", nextVersion());
  await game.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await isKept(game, "game-next/languages/zh-Hans.bin");
  await goOffline(context, host, game);
  await game.reload();
  await game.hasStatus(CHINESE_TURN);
  assert.equal(await game.page.title(), `${CHINESE_TURN} - 井字棋`);
});

scenario("a pack that is half uploaded is not kept", { locale: "de" }, async ({ host, open }) => {
  const game = await open();
  await game.keptForOffline();
  const next = nextVersion();
  host.sites.set("/", next);
  next.set(packOf(host, "de"), next.get(packOf(host, "de")).subarray(0, 9000));
  const state = await game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  assert.equal(state, "redundant");
});

scenario("a choice takes effect at once, keeps the focus, is saved, and works offline", OFFLINE, async ({ context, host, open }) => {
  const game = await open();
  await game.keptForOffline();
  host.asked = [];
  await chooseFromEnglish(game, "Deutsch");
  await game.hasStatus(GERMAN_TURN);
  await game.page.getByRole("dialog", { name: "Sprache" }).waitFor({ state: "attached" });
  await game.hasFocusOn("Deutsch");
  assert.equal(await lang(game.page), "de");
  await isKept(game, "/de.bin");
  assert.deepEqual(host.asked.filter((path) => path.endsWith(".wasm")), []);

  await goOffline(context, host, game);
  await game.reload();
  await game.hasStatus(GERMAN_TURN);
  assert.equal(await game.page.locator("#cover button").textContent(), "Neu laden");
});

scenario("a pack that does not come is named in English, and can be tried again", {}, async ({ host, open }) => {
  const site = host.sites.get("/");
  const [path, pack] = [packOf(host, "zh-Hans"), site.get(packOf(host, "zh-Hans"))];
  site.set(path, "<!doctype html><p>Sign in to this network");
  const game = await open();
  await chooseFromEnglish(game, "简体中文");
  await game.hasNote(/简体中文 could not be downloaded/);
  await game.play("b2");
  assert.equal(await lang(game.page), "en");

  // Another option does not try again, and so does not close the panel.
  host.asked = [];
  for (const button of ["Options", "Look", "Theme: Dark", "Theme: Light", "Close"]) await pressByKey(game, button);
  assert.deepEqual(packsAskedFor(host), []);

  site.set(path, pack);
  await chooseFromEnglish(game, "简体中文");
  await game.hasStatus("轮到玩家 O");
});

scenario("with no pack at the start, the game plays in English and says so", { locale: "de", expected: /403|de\.bin/ }, async ({ host, open }) => {
  host.sites.get("/").delete(packOf(host, "de"));
  const game = await open();
  await game.hasNote(/Deutsch could not be downloaded/);
  await game.hasStatus(X_TURN);
  assert.equal(await lang(game.page), "en");
});

scenario("the page's errors and a record's are in the player's language", { locale: "es", expected: /503/ }, async ({ host, visit, open }) => {
  const game = await open("#b2,b2");
  await game.hasNote("Error en la jugada 2 (b2): esa casilla está ocupada.");
  await game.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await eventually(() => game.page.getByRole("alert").textContent(), /Recarga la página/);
  await game.page.close();

  host.sites.set("/other/", host.sites.get("/"));
  host.sendWasm = (response) => response.writeHead(503).end();
  const page = await visit("other/");
  await eventually(() => page.getByRole("alert").textContent(), /ha respondido con el estado 503\./);
  await page.getByRole("button", { name: "Recargar" }).waitFor();
});
