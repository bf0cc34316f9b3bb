// Battery, motion, colours and sound.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./support/browser.js";
import { eventually, scenario, WIN, X_WINS } from "./support/game.js";

/** Counts the frames that the page asks for, and the times that it draws. */
function countWork() {
  window.work = 0;
  const { prototype } = WebGL2RenderingContext;
  for (const [owner, name] of [[window, "requestAnimationFrame"], [prototype, "drawArrays"]]) {
    const original = owner[name];
    owner[name] = function (...args) {
      window.work++;
      return original.apply(this, args);
    };
  }
}

/** Waits for a spell with no frames, longer than the five seconds of Bevy's usual idle tick. */
function fallsStill(page) {
  const work = () => page.evaluate(() => window.work);
  return eventually(async () => {
    const before = await work();
    await sleep(6000);
    return before > 0 && before === (await work());
  });
}

scenario("an untouched page draws no frames", {}, async ({ context, open }) => {
  await context.addInitScript(countWork);
  const game = await open();
  await game.play(WIN);
  await game.hasStatus(X_WINS);
  await fallsStill(game.page);
});

scenario("with reduced motion a mark is whole at once", { reducedMotion: "reduce" }, async ({ open }) => {
  const game = await open();
  // Notes how the middle row of the canvas looks after each frame.
  await game.page.locator("canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    const cell = [...document.querySelectorAll("button")].find((button) => button.textContent.startsWith("b2"));
    const request = requestAnimationFrame;
    window.looks = new Set();
    window.requestAnimationFrame = (draw) =>
      request((time) => {
        draw(time);
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(cell.offsetLeft, cell.offsetTop, cell.offsetWidth, cell.offsetHeight);
        if (cell.textContent === "b2, X") window.looks.add(data.reduce((sum, byte) => sum + byte));
      });
  });
  await game.play("b2", () => game.page.keyboard.press("5"));
  await sleep(1500);
  assert.equal(await game.page.evaluate(() => window.looks.size), 1);
});

scenario("the page follows the system's colours", { colorScheme: "dark" }, async ({ open }) => {
  const { page } = await open();
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  assert.equal(await background(), "rgb(20, 22, 31)");
  await page.emulateMedia({ colorScheme: "light" });
  await eventually(background, "rgb(247, 244, 238)");
});

scenario("forced colours, or a wish for more contrast, bring a high-contrast theme", { colorScheme: "dark" }, async ({ open }) => {
  const { page } = await open();
  const background = () => page.locator("meta[name=theme-color]").first().getAttribute("content");
  for (const [media, expected] of [
    [{ contrast: "more" }, "#000000"],
    [{ contrast: "no-preference" }, "#14161f"],
    [{ forcedColors: "active", colorScheme: "light" }, "#ffffff"],
  ]) {
    await page.emulateMedia(media);
    await eventually(background, expected);
  }
});

scenario("the first touch is heard, and the sound card then rests", PHONE, async ({ context, visit }) => {
  // Playwright's own look at a page counts as a gesture, so the page reports by itself until the touch.
  await context.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
        console.log("context");
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean)) console.log("heard");
      start.call(this);
    };
    const cell = (label) => [...document.querySelectorAll("button")].find((button) => button.textContent === label);
    addEventListener("tictactoe-ready", () => {
      console.log(JSON.stringify(cell("b2, empty").getBoundingClientRect()));
      new MutationObserver(() => console.log("placed")).observe(cell("b2, empty"), { childList: true });
    });
  });
  const reports = [];
  context.on("console", (message) => message.type() === "log" && reports.push(message.text()));
  const page = await visit();
  await eventually(() => reports.length, 1);
  const { x, y } = JSON.parse(reports.pop());

  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 30, y: y + 30 }] });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await eventually(() => reports, ["context", "placed", "heard"]);
  await eventually(() => page.evaluate(() => window.audio.state), "suspended");
});
