// Loading from every kind of host, and what the page says when the game cannot run.
import assert from "node:assert/strict";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { assertAccessible, eventually, Game, scenario } from "./support/game.js";
import { readSite } from "./support/host.js";
import { pressEach } from "./support/live.js";

const problem = (page) => () => page.getByRole("alert").textContent();

scenario("a slow host that compresses, mistypes wasm and serves from a subfolder", {}, async ({ host, visit }) => {
  host.sites = new Map([["/games/tic tac/", readSite()]]);
  let finish;
  host.sendWasm = (response, bytes) => {
    const packed = gzipSync(bytes, { level: 1 });
    response.writeHead(200, { "Content-Type": "application/octet-stream", "Content-Encoding": "gzip" });
    response.write(packed.subarray(0, packed.length >> 1));
    finish = () => response.end(packed.subarray(packed.length >> 1));
    host.sendWasm = undefined;
  };
  const page = await visit("games/tic tac/");
  const progress = () => page.locator("progress").evaluate((bar) => bar.position);
  await eventually(async () => (await progress()) > 0.25);
  await assertAccessible(page);
  assert.ok((await progress()) < 0.75);
  assert.equal(await page.getByRole("button").count(), 0);

  finish();
  await new Game(page).play("b2");
  assert.equal(await progress(), 1);
  assert.ok(await page.locator("progress").isHidden());
});

for (const [colorScheme, choice, background] of [["dark", "Light", "rgb(247, 244, 238)"], ["light", "Dark", "rgb(20, 22, 31)"]]) {
  scenario(`the cover has the chosen theme, ${choice}, on a ${colorScheme} system`, { colorScheme, serviceWorkers: "block" }, async ({ host, open }) => {
    const game = await open();
    await pressEach(game, "Options", "Look", `Theme: ${choice}`);
    await eventually(() => game.page.evaluate(() => localStorage.getItem("tictactoe:/") ?? ""), new RegExp(`"theme": "${choice}"`, "i"));
    host.sendWasm = () => {};
    await game.page.reload({ waitUntil: "commit" });
    await game.page.getByText("Loading…").waitFor();
    assert.equal(await game.page.locator("#cover").evaluate((cover) => getComputedStyle(cover).backgroundColor), background);
  });
}

scenario("with no WebGL 2 the page says so, and gives up the download", { expected: /WebGL/ }, async ({ context, host, visit }) => {
  let isGivenUp = false;
  host.sendWasm = (response, bytes) => response.on("close", () => (isGivenUp = true)).write(bytes.subarray(0, 100_000));
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await visit();
  await eventually(problem(page), /needs WebGL 2/);
  await assertAccessible(page);
  await eventually(() => isGivenUp);
});

scenario("with no JavaScript the page says so", { javaScriptEnabled: false }, async ({ visit }) => {
  await (await visit()).locator("noscript p").waitFor();
});

const downloadErrors = /\.wasm|Failed to (load|fetch)|network error|compilation aborted|host (sent|answered)|cut short|CompileError/;
scenario("a failed download is explained, and Reload mends it", { expected: downloadErrors }, async ({ host, visit }) => {
  host.sendWasm = (response) => response.writeHead(503, { "Cache-Control": "no-store" }).end();
  const game = new Game(await visit());
  await eventually(problem(game.page), /could not be downloaded: the host answered with status 503/);

  host.sendWasm = (response, bytes) => response.write(bytes.subarray(0, 5000), () => response.destroy());
  await game.page.reload();
  await eventually(problem(game.page), /could not be downloaded/);

  host.sendWasm = undefined;
  await game.button("Reload").click();
  await game.play("b2");
});

scenario("a wrong answer with status 200 is named, and is not kept", { expected: downloadErrors }, async ({ host, visit }) => {
  host.sendWasm = (response) => response.end();
  const game = new Game(await visit());
  await eventually(problem(game.page), /incomplete/);
  for (const [spoil, cause] of [
    [() => "\ufeff\n<!DOCTYPE html><title>Not found</title>", /a web page in place of the game/],
    [(bytes) => bytes.subarray(0, bytes.length >> 1), /incomplete/],
    [(bytes) => Buffer.from(bytes).fill(0, bytes.length >> 1), /file is damaged/],
    [(bytes) => gzipSync(bytes, { level: 1 }), /compressed without saying so/],
    [(bytes) => brotliCompressSync(bytes.subarray(0, 50_000)), /compressed without a Content-Encoding/],
  ]) {
    host.sendWasm = (response, bytes) => response.end(spoil(bytes));
    await game.page.reload();
    await eventually(problem(game.page), cause);
  }
  host.sendWasm = undefined;
  await game.button("Reload").click();
  await game.play("b2");
});

scenario("a download that stalls says so and offers Reload, and may yet finish", {}, async ({ host, visit }) => {
  let finish;
  host.sendWasm = (response, bytes) => {
    response.write(bytes.subarray(0, 500_000));
    finish = () => response.end(bytes.subarray(500_000));
    host.sendWasm = undefined;
  };
  const game = new Game(await visit());
  await eventually(problem(game.page), /stalled/);
  assert.ok(await game.button("Reload").isVisible());
  await assertAccessible(game.page);
  finish();
  await game.play("b2");
  assert.ok(await game.button("Reload").isHidden());
});

scenario("a lost graphics context is explained, and Reload goes on with the game", {}, async ({ open }) => {
  const game = await open();
  await game.play("b2");
  await game.keptForOffline();
  await game.page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  await eventually(problem(game.page), /graphics/);
  await game.page.keyboard.press("1");
  await game.button("Reload").click();
  await game.ready();
  await game.hasMarks("X:b2");
});

scenario("a shader that fails to link is explained", { expected: /cannot draw/ }, async ({ context, visit }) => {
  await context.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    const { shaderSource } = prototype;
    // Only the game's own shader takes a derivative. It compiles, but has no `main` to link.
    prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes("dFdx") ? source.replace("void main(", "void other(") : source);
    };
  });
  const game = new Game(await visit());
  await eventually(problem(game.page), /the graphics driver cannot draw the game/);
  assert.ok(await game.button("Reload").isVisible());
  await assertAccessible(game.page);
});
