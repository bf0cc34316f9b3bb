// The engine's Web Worker: where it runs, and what the player gets when it does not.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, Game, scenario, X_TURN } from "./support/game.js";
import { Host, readSite } from "./support/host.js";
import { pressEach } from "./support/live.js";
import { goOffline, OFFLINE } from "./support/offline.js";

const TOLD = /cannot think in the background/;

/** Runs in the page. It keeps the worker, and all that the worker has said. */
function watchWorker() {
  window.news = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.engine = this;
      this.addEventListener("message", ({ data }) => {
        window.isBusy = data.isBusy;
        if (data.news) window.news.push(data.news);
      });
    }
  };
}

const isReady = (game) => eventually(() => game.frame.evaluate(() => window.news[0]), "ready");
const isBusy = (game, expected) => eventually(() => game.frame.evaluate(() => window.isBusy), expected);
const markCount = async (game) => (await game.marks()).split(" ").length;

/** The hint must come from the worker, and not from the page's own copy of the engine. */
async function assertWorkerHints(game) {
  await isReady(game);
  await game.play("a3 a2 b3 b2");
  await game.press("Hint");
  await game.hasNote(/Hint: play top right/);
  assert.equal(await game.frame.evaluate(() => JSON.parse(window.news[1]).best_move.value), "Win");
}

/** Expert is O, has five seconds for a move, and is thinking. */
async function startLongSearch(open) {
  const game = await open("#9x9x5");
  await isReady(game);
  await pressEach(game, "Options", "O: Expert", /^Expert's time/, "Up to 5 s", "Close");
  await sleep(500);
  await game.play("e5");
  await isBusy(game, true);
  return game;
}

scenario("the worker has the book, and so proves four in a row from the start", {}, async ({ context, open }) => {
  await context.addInitScript(watchWorker);
  const game = await open("#7x6x4,gravity");
  await isReady(game);
  await game.press("Hint");
  await game.hasNote(/Hint/);
  assert.equal(await game.frame.evaluate(() => JSON.parse(window.news[1]).best_move.value), "Win");
});

scenario("the worker gives hints and reviews from a subfolder, and offline", OFFLINE, async ({ context, host, open }) => {
  await context.addInitScript(watchWorker);
  host.sites = new Map([["/games/ttt/", readSite()]]);
  const game = await open("games/ttt/");
  await game.keptForOffline();
  await goOffline(context, host, game);
  await game.reload();
  await assertWorkerHints(game);
  await game.play("c3");
  await pressEach(game, "Review");
  await game.hasNote(/O played middle left/);
  assert.equal(await game.page.evaluate(() => JSON.parse(window.news.at(-1)).survey.length), 6);
});

for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts"]) {
  scenario(`the worker runs in another site's iframe, with ${sandbox}`, {}, async ({ t, context, host, visit }) => {
    await context.addInitScript(watchWorker);
    // A frame with no origin of its own can load the game only from a host that allows it.
    host.allowsAnyOrigin = sandbox === "allow-scripts";
    const portal = await Host.start(t);
    const html = `<link rel="icon" href="data:,"><iframe sandbox="${sandbox}" src="${host.url}" width="400" height="600"></iframe>`;
    portal.sites.set("/", new Map([["index.html", html]]));
    const page = await visit(portal.url);
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await assertWorkerHints(await new Game(page, { frame }).ready());
  });
}

scenario("the page draws nothing while Expert thinks, and a panel or Undo stops the search", {}, async ({ context, open }) => {
  await context.addInitScript(watchWorker);
  const game = await startLongSearch(open);
  const framesInAWhile = () => game.page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => (frames++, request(callback));
    await new Promise((resolve) => setTimeout(resolve, 500));
    window.requestAnimationFrame = request;
    return [frames, window.isBusy];
  });
  await eventually(framesInAWhile, [0, true]);
  await eventually(() => markCount(game), 2);

  await game.play(await game.button("a1, empty").count() ? "a1" : "a2");
  for (const [key, expected] of [["o", false], ["Escape", true], ["u", false]]) {
    await game.page.keyboard.press(key);
    await isBusy(game, expected);
  }
  assert.equal(await game.page.evaluate(() => window.news.length), 2, "only the first search has ended by itself");
  assert.equal(await markCount(game), 2);
});

scenario("if the worker dies in a search, the player is told and the computer still moves", {}, async ({ context, open }) => {
  await context.addInitScript(watchWorker);
  const game = await startLongSearch(open);
  await game.page.evaluate(() => window.engine.terminate());
  await game.hasNote(TOLD);
  await eventually(() => markCount(game), 2);
  await game.hasStatus(X_TURN);
});

for (const file of ["engine-worker.js", "engine.js", "engine_bg.wasm"]) {
  const expected = /engine|403|WebAssembly|fetching the script/;
  scenario(`without ${file} the player is told, and the computer still moves`, { expected, serviceWorkers: "block" }, async ({ host, open }) => {
    const site = host.sites.get("/");
    site.delete([...site.keys()].find((path) => path.endsWith(file)));
    const game = await open();
    await eventually(() => host.missing.length > 0);
    await pressEach(game, "Play the computer", /^Medium/);
    await sleep(500);
    await game.play("b2");
    await game.hasNote(TOLD);
    await eventually(() => markCount(game), 2);
  });
}

scenario("a page that is not the game's own has no worker, and the computer moves with no notice", {}, async ({ context, open }) => {
  await context.addInitScript(watchWorker);
  // The loader has read this tag by the time it compiles the game.
  await context.addInitScript(() => {
    const { compileStreaming } = WebAssembly;
    WebAssembly.compileStreaming = (source) => {
      document.querySelector("meta[name=tictactoe-folder]").remove();
      return compileStreaming(source);
    };
  });
  const game = await open();
  await pressEach(game, "Play the computer", /^Expert/);
  await sleep(500);
  await game.play("a1");
  await game.hasMarks("O:b2 X:a1");
  await game.hasNote(/Your turn/);
  assert.equal(await game.page.evaluate(() => window.engine), undefined);
});

scenario("a worker that is slow to come delays no move", { serviceWorkers: "block" }, async ({ context, open }) => {
  await context.addInitScript(watchWorker);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(/engine-worker\.js/, (route) => released.then(() => route.continue()));
  const game = await open();
  await pressEach(game, "Play the computer", /^Medium/);
  await sleep(500);
  await game.play("b2");
  await eventually(() => markCount(game), 2);
  assert.deepEqual(await game.page.evaluate(() => window.news), []);
  release();
});
