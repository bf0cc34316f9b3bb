// Playing by mouse and by touch, on screens of every kind.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { eventually, O_TURN, scenario, WIN, X_TURN, X_WINS } from "./support/game.js";

const canvasPixels = (page) => page.locator("canvas").evaluate(({ width, height }) => [width, height]);

scenario("a win by mouse", {}, async ({ open }) => {
  const game = await open();
  await game.hasStatus(X_TURN);
  await game.play(WIN);
  await game.hasStatus(X_WINS);
  assert.equal(await game.page.title(), "Player X Wins! - Tic-Tac-Toe");
  await game.button("X, Human, 1 win").waitFor();
  await game.press("New game, same sides");
  await game.hasMarks("");
});

scenario("a double click makes one mark, and a right click none", {}, async ({ open }) => {
  const game = await open();
  await game.cell("a1").click({ button: "right" });
  await game.cell("b2").dblclick();
  await game.hasStatus(O_TURN);
  await game.play("c3");
  await game.hasMarks("O:c3 X:b2");
  assert.equal(await game.page.evaluate(() => String(getSelection())), "");
});

scenario("the mouse hovers through the mirror, and its wheel zooms a large board", {}, async ({ open }) => {
  const game = await open("#15x15x5");
  const small = await game.cell("d4").boundingBox();
  const cursor = () => game.cell("d4").evaluate((cell) => getComputedStyle(cell).cursor);
  await game.cell("d4").hover();
  await eventually(cursor, "pointer");
  await game.page.mouse.wheel(0, -300);
  await eventually(async () => (await game.cell("d4").boundingBox()).width > 44);
  await game.page.mouse.down();
  await game.page.mouse.up();
  await game.hasMarks("X:d4");
  await game.page.keyboard.press("0");
  await eventually(() => game.cell("d4").boundingBox(), small);
});

/** Sends one movement's wheel events to the middle of `target`. Gives whether the page was kept from them. */
function wheel(target, steps) {
  return target.evaluate((element, steps) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const common = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    const events = steps.map((step) => new WheelEvent("wheel", { ...common, ...step }));
    return events.map((event) => element.dispatchEvent(event)).every((isLeftToPage) => !isLeftToPage);
  }, steps);
}

/** Waits until `target` has the size of `box`, and lies so far to the right of it and below it. */
function hasMoved(target, box, right, down) {
  return eventually(async () => {
    const { x, y, width } = await target.boundingBox();
    return Math.hypot(x - box.x - right, y - box.y - down, width - box.width) < 1;
  });
}

scenario("a trackpad's pinch zooms the board, and two fingers or a drag move it", {}, async ({ open }) => {
  const game = await open("#15x15x5");
  const [cell, { mouse }] = [game.cell("h8"), game.page];
  const small = await cell.boundingBox();
  await cell.hover();
  assert.ok(await wheel(cell, Array(7).fill({ deltaY: -10, ctrlKey: true })));
  await eventually(async () => Math.abs((await cell.boundingBox()).width / small.width - 2) < 0.1);

  const large = await cell.boundingBox();
  assert.ok(await wheel(cell, [{ deltaY: 2 }, { deltaY: 48 }, { deltaX: -20 }]));
  await hasMoved(cell, large, 20, -50);

  const [x, y] = [large.x + large.width / 2, large.y + large.height / 2];
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x - 60, y + 80, { steps: 4 });
  await mouse.up();
  await hasMoved(cell, large, -40, 30);
  await game.play("h8");
  assert.equal(await game.marks(), "X:h8");
});

scenario("the wheel over a panel goes to the game, unless Ctrl is held", {}, async ({ open }) => {
  const game = await open("#15x15x5");
  const before = await game.cell("h8").boundingBox();
  await game.press("Help");
  await game.page.locator("canvas").evaluate((canvas) => {
    window.forwarded = [];
    canvas.addEventListener("wheel", ({ deltaMode, deltaY }) => window.forwarded.push({ deltaMode, deltaY }));
  });
  assert.equal(await wheel(game.button("Close"), [{ deltaY: -120 }]), true);
  assert.equal(await wheel(game.button("Close"), [{ deltaY: -120, ctrlKey: true }]), false);
  assert.deepEqual(await game.page.evaluate(() => window.forwarded), [{ deltaMode: 0, deltaY: -120 }]);
  await game.button("Close").dispatchEvent("click");
  await hasMoved(game.cell("h8"), before, 0, 0);
});

scenario("a tie by touch, with no scrolling or zooming", PHONE, async ({ open }) => {
  const game = await open();
  await game.play("b2 a3 c3 a1 a2 c2 b3 b1 c1");
  await game.hasStatus("Tie Game! Game Over!");
  assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  assert.deepEqual(await canvasPixels(game.page), [720, 1280]);
});

scenario("a touch leaves no ghost behind", PHONE, async ({ open }) => {
  const game = await open();
  const clip = await game.cell("a1").boundingBox();
  const untouched = await game.page.screenshot({ clip });
  await game.play("a1");
  await game.page.keyboard.press("u");
  await game.hasMarks("");
  await eventually(async () => untouched.equals(await game.page.screenshot({ clip })));
});

scenario("on small cells the first tap selects and the second confirms", PHONE, async ({ open }) => {
  const game = await open("#15x15x5");
  assert.ok((await game.cell("h8").boundingBox()).width < 32);
  await game.press(game.cell("c3"));
  await game.press(game.cell("h8"));
  await game.press(game.cell("h8"));
  await game.hasMarks("X:h8");
});

scenario("clicks land at a scale factor of 1.5, and after turning", { deviceScaleFactor: 1.5 }, async ({ open }) => {
  const game = await open("#7x7x4");
  assert.deepEqual(await canvasPixels(game.page), [840, 1140]);
  await game.play("a7 g1");

  await game.page.setViewportSize({ width: 640, height: 320 });
  await eventually(() => canvasPixels(game.page), [960, 480]);
  await eventually(async () => (await game.cell("a1").boundingBox()).y < 320);
  await game.play("a1 g7");
  await game.hasMarks("X:a7 O:g7 X:a1 O:g1");
});

// On the web the Look page always has the sound's button too.
scenario("the fullest panel fits the smallest screens", PHONE, async ({ open }) => {
  const game = await open();
  for (const [width, height] of [[568, 260], [320, 480]]) {
    await game.page.setViewportSize({ width, height });
    await eventually(() => canvasPixels(game.page), [2 * width, 2 * height]);
    for (const name of ["Options", "Look"]) await game.button(name).dispatchEvent("click");
    await eventually(async () => {
      const box = await game.page.getByRole("dialog").getByText("Sound", { exact: true }).last().boundingBox();
      return box.y + box.height < height;
    });
    await game.button("Close").dispatchEvent("click");
    await game.ready();
  }
});

scenario("on a large screen the buttons grow, and the mirror stays over them", { viewport: { width: 1920, height: 1080 } }, async ({ open }) => {
  const game = await open();
  await game.play("a1 c3");
  assert.ok((await game.button("Undo").boundingBox()).height > 56);
  await game.press("Undo");
  await game.hasMarks("X:a1");
});

scenario("the game keeps clear of a notch", PHONE, async ({ context, open }) => {
  const game = await open();
  const devtools = await context.newCDPSession(game.page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 48, bottom: 32 } });
  await eventually(() => game.page.locator("canvas").boundingBox(), { x: 0, y: 48, width: 360, height: 560 });
  await eventually(async () => (await game.button("Options").boundingBox()).y >= 48);
  await game.play("a3 c1");
});

scenario("the computer answers, and Undo takes back both moves", {}, async ({ open }) => {
  const game = await open();
  await game.press(/^O, Human/);
  await game.press("Expert, 4 of 4 stars. Never loses this game");
  await game.play("a1");
  await game.hasMarks("O:b2 X:a1");
  await game.press("Undo");
  await game.hasMarks("");
});
