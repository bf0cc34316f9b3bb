// Gestures, as real touch events on a phone.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { eventually, scenario } from "./support/game.js";

/** Fingers on the game's screen. Each is known by its index. */
async function hand(context, { page }) {
  const devtools = await context.newCDPSession(page);
  const send = (type, fingers) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: Object.entries(fingers).map(([id, at]) => ({ id: Number(id), ...at })) });
  const fingers = {
    land: (fingers) => send("touchStart", fingers),
    move: (fingers) => send("touchMove", fingers),
    lift: (fingers = {}) => send("touchEnd", fingers),
    cancel: () => send("touchCancel", {}),
    async slide(from, to) {
      await fingers.land(from);
      await fingers.move(to);
      await fingers.lift();
    },
    pinch: (at, factor) => fingers.slide([shifted(at, -25), shifted(at, 25)], [shifted(at, -25 * factor), shifted(at, 25 * factor)]),
  };
  return fingers;
}

const shifted = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

async function middle(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

function assertNear(a, b) {
  assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 2, `${JSON.stringify(a)} is not ${JSON.stringify(b)}`);
}

/** Makes `gesture` on a cell and on Undo. The tap after them shows that the game has seen both. */
function pressesNothing(name, gesture) {
  scenario(`${name} neither plays nor presses`, PHONE, async ({ context, open }) => {
    const game = await open("#3x3x3,b2");
    const fingers = await hand(context, game);
    for (const target of [game.cell("a1"), game.button("Undo")]) {
      await gesture(fingers, await middle(target), game);
    }
    await game.play("c3");
    assert.equal(await game.marks(), "O:c3 X:b2");
  });
}

const frames = ({ page }) => page.evaluate(async () => {
  for (let count = 0; count < 3; count++) await new Promise(requestAnimationFrame);
});

pressesNothing("a pinch", async ({ land, move, lift }, at, game) => {
  await land([at]);
  await frames(game);
  await land([at, shifted(at, 90, -90)]);
  await move([at, shifted(at, 150, -150)]);
  await lift();
});

pressesNothing("a finger that slides away", async ({ land, move, lift }, at, game) => {
  await land([at]);
  await frames(game);
  await move([shifted(at, 120)]);
  await frames(game);
  await lift();
});

pressesNothing("a flick within one frame", (fingers, at, game) =>
  inOneFrame(game, () => fingers.slide([at], [shifted(at, 120)])));

pressesNothing("a cancelled touch", async ({ land, cancel }, at, game) => {
  await land([at]);
  await frames(game);
  await cancel();
});

/** Holds the page's frames back while `act` runs. */
async function inOneFrame({ page }, act) {
  await page.evaluate(() => {
    const [request, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    window.release = () => held.forEach((draw) => (window.requestAnimationFrame = request)(draw));
  });
  await act();
  await page.evaluate(() => window.release());
}

scenario("a finger shows the ghost, and plays when it lifts", PHONE, async ({ context, open }) => {
  const game = await open();
  const { land, lift } = await hand(context, game);
  const clip = await game.cell("a1").boundingBox();
  const untouched = await game.page.screenshot({ clip });
  await land([await middle(game.cell("a1"))]);
  await eventually(async () => untouched.equals(await game.page.screenshot({ clip })), false);
  assert.equal(await game.marks(), "");
  await lift();
  await game.hasMarks("X:a1");
});

scenario("no quick tap is lost in a slow frame", PHONE, async ({ open }) => {
  const game = await open();
  await inOneFrame(game, async () => {
    for (const name of ["a1", "b2", "c3"]) await game.press(game.cell(name));
  });
  await game.hasMarks("X:c3 O:b2 X:a1");
});

scenario("a finger plays while a thumb rests at the edge", PHONE, async ({ context, open }) => {
  const game = await open();
  const { land, lift } = await hand(context, game);
  const [thumb, finger] = [shifted(await middle(game.cell("a1")), -55), await middle(game.cell("b2"))];
  await land([thumb]);
  await land([thumb, finger]);
  await lift({ 1: finger });
  await game.hasMarks("X:b2");
  await lift();
  await game.play("c3");
  assert.equal(await game.marks(), "O:c3 X:b2");
});

scenario("a pinch zooms about the fingers, one tap then plays, and a button leads back", PHONE, async ({ context, open }) => {
  const game = await open("#19x19x5");
  const { pinch } = await hand(context, game);
  const [small, at, undo] = [await game.cell("h8").boundingBox(), await middle(game.cell("h8")), await game.button("Undo").boundingBox()];
  await pinch(at, 3);
  await eventually(async () => (await game.cell("h8").boundingBox()).width >= 44);
  assertNear(await middle(game.cell("h8")), at);
  assert.deepEqual(await game.button("Undo").boundingBox(), undo);
  assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
  await game.play("i9");

  // The cells that are now under the top bar hide none of it from a screen reader.
  const under = ({ x, y }) => document.elementFromPoint(x, y).textContent;
  assert.equal(await game.page.evaluate(under, await middle(game.button("Help"))), "Help");
  await game.press("Whole board");
  await eventually(() => game.cell("h8").boundingBox(), small);
  assert.equal(await game.marks(), "X:i9");
});

scenario("a drag pans an enlarged board, which cannot be lost", PHONE, async ({ context, open }) => {
  const game = await open("#15x15x5");
  const { pinch, slide } = await hand(context, game);
  const at = await middle(game.cell("h8"));
  await pinch(at, 3);
  await slide([at], [shifted(at, 50, -80)]);
  await eventually(async () => assertNear(await middle(game.cell("h8")), shifted(at, 50, -80)) ?? true);
  for (let drags = 0; drags < 6; drags++) await slide([at], [shifted(at, 160, -160)]);
  await frames(game);
  await game.play("a1");
  assert.equal(await game.marks(), "X:a1");
});
