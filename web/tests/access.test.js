// Playing by keyboard alone, and with a screen reader.
import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { assertAccessible, eventually, scenario, WIN, X_TURN, X_WINS } from "./support/game.js";

scenario("a game on the number keys, with undo, redo and the next game", {}, async ({ open }) => {
  const game = await open();
  const { keyboard } = game.page;
  await game.play(WIN, (cell) => keyboard.press({ c1: "3", a3: "7", b1: "2", b3: "8", a1: "1" }[cell]));
  await game.hasStatus(X_WINS);
  await keyboard.press("Control+z");
  await game.hasStatus(X_TURN);
  await keyboard.press("Control+y");
  await game.hasStatus(X_WINS);
  // N, on a Cyrillic keyboard.
  await game.page.locator("body").dispatchEvent("keydown", { key: "т", code: "KeyN" });
  await game.hasMarks("");
});

scenario("a game by Tab, arrows, Enter and Space", {}, async ({ open }) => {
  const game = await open();
  const { keyboard } = game.page;
  await game.tabTo(/^b2, /);
  await game.play("b2", () => keyboard.press("Enter"));
  await keyboard.press("ArrowLeft");
  await game.hasFocusOn("a2, empty");
  await game.play("a2", () => keyboard.press("Space"));

  // Faster than the game draws.
  const keys = { b3: "ArrowUp ArrowRight Enter", a3: "ArrowLeft Space", b1: "ArrowDown ArrowDown ArrowRight Enter" };
  await game.play("b3 a3 b1", (cell) => Promise.all(keys[cell].split(" ").map((key) => keyboard.press(key))));
  await game.hasStatus(X_WINS);
  await game.tabTo(/^New game, same sides$/);
  await keyboard.press("Enter");
  await game.hasMarks("");
});

scenario("a game that is behind the keyboard does not pull the focus back", {}, async ({ open }) => {
  const game = await open();
  await game.page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    for (const name of ["Help", "Options", "a1, empty"]) buttons.find((it) => it.textContent === name).focus();
    window.visited = [];
    addEventListener("focusin", ({ target }) => window.visited.push(target.textContent));
  });
  await game.play("b2", () => game.page.keyboard.press("5"));
  assert.deepEqual(await game.page.evaluate(() => window.visited), []);
});

scenario("Enter plays where the arrows lead, however far behind the game is", {}, async ({ open }) => {
  const game = await open();
  await game.cell("a1").focus();
  await game.page.evaluate(async () => {
    const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    for (const way of "Up Up Right Right Down Down Left Left Up Up Right Right".split(" ")) press(`Arrow${way}`);
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
    press("Enter");
  });
  await game.hasMarks("X:c3");
});

scenario("a panel takes the focus, and gives it back", {}, async ({ open }) => {
  const game = await open();
  await game.tabTo(/^Options$/);
  await game.page.keyboard.press("Enter");
  await game.page.locator("[role=dialog] button:focus").waitFor();
  assert.equal(await game.cell("b2").count(), 0);
  await game.page.keyboard.press("Escape");
  await game.hasFocusOn("Options");
});

scenario("the board is one Tab stop, Tab can leave, and the browser keeps its keys", {}, async ({ open }) => {
  const game = await open();
  const { page } = game;
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", "<button>Outside</button>");
    window.swallowed = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.swallowed.push(event.key));
  });
  await game.play("a1");
  for (const key of ["F5", "F12", "Control+l", "Control+n", "Control+r", "Control+0", "Control+=", "Alt+n"]) {
    await page.keyboard.press(key);
  }
  await game.tabTo(/^[a-c]\d, /);
  await page.keyboard.press("Tab");
  assert.equal(await game.focused(), "Undo");
  await game.tabTo(/^Outside$/);
  assert.deepEqual(await page.evaluate(() => window.swallowed), []);
  await game.play("b2");
  await game.hasMarks("O:b2 X:a1");
});

scenario("a game through the mirror, and the next one", {}, async ({ open }) => {
  const game = await open();
  await game.play(WIN, (cell) => game.cell(cell).dispatchEvent("click"));
  await game.hasStatus(X_WINS);
  await game.button("New game, same sides").dispatchEvent("click");
  await game.hasStatus(X_TURN);
  await game.hasMarks("");

  const sound = () => game.button("Sound").getAttribute("aria-pressed");
  assert.equal(await sound(), "true");
  await game.button("Sound").dispatchEvent("click");
  await eventually(sound, "false");
});

scenario("exploring by touch finds each cell and button, and a double tap presses it once", PHONE, async ({ context, open }) => {
  const game = await open();
  const devtools = await context.newCDPSession(game.page);
  const buttons = await game.page.getByRole("button").all();
  assert.ok(buttons.length > 15);
  for (const button of buttons) {
    const { x, y, width, height } = await button.boundingBox();
    const { backendNodeId } = await devtools.send("DOM.getNodeForLocation", { x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
    const { nodes } = await devtools.send("Accessibility.getPartialAXTree", { backendNodeId, fetchRelatives: false });
    assert.deepEqual([nodes[0].role.value, nodes[0].name.value], ["button", await button.textContent()]);
  }

  // TalkBack makes up a mouse's press before its click, and VoiceOver one in the wrong place.
  await game.play("b2 a1 c3");
  for (const type of ["pointerdown", "pointerup", "click"]) {
    await game.button("Undo").dispatchEvent(type, { pointerId: 1, pointerType: "mouse", buttons: 1, clientX: 60, clientY: 280 });
  }
  await game.hasMarks("X:b2 O:a1");
  await game.play("c1");
  await game.hasMarks("X:b2 O:a1 X:c1");
});

scenario("each move, refusal and result is announced once, also in the same words", {}, async ({ open }) => {
  const game = await open();
  await game.play("c1 a3 b1");
  await game.page.evaluate(() => {
    window.said = [];
    const hear = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((it) => window.said.push(it.textContent.trim())));
    for (const region of document.querySelectorAll("[role=status], [aria-live][aria-atomic=false]")) {
      new MutationObserver(hear).observe(region, { childList: true, subtree: true });
    }
  });
  for (const [cell, ...said] of [
    ["b3", X_TURN, "O played b3."],
    ["b3", "b3 is taken."],
    ["b3", "b3 is taken."],
    ["a1", X_WINS, "X played a1.", "X leads 1–0.", "A rematch swaps the sides."],
    ["c3", "The game is over."],
  ]) {
    await game.cell(cell).dispatchEvent("click");
    await eventually(() => game.page.evaluate(() => window.said), said);
    await game.page.evaluate(() => (window.said = []));
  }
});

scenario("a hint, the review and a second try, through the mirror", {}, async ({ open }) => {
  const game = await open();
  const press = (name) => game.button(name).dispatchEvent("click");
  await game.play("a3 b2 b3");
  await press("Hint");
  await game.hasNote(/It blocks X on the top row. Top right is c3./);
  await game.play("a1 c3");
  await press("Review");
  await game.hasNote(/O played bottom left and missed a fatal threat/);
  await game.hasStatus("Move 4: O's Mistake");
  await assertAccessible(game.page);

  await press(/^Move 2, O b2/);
  await game.hasMarks("X:a3 O:b2");
  await game.tabTo(/^Move 4, O a1, a mistake/);
  await game.page.keyboard.press("Enter");
  await game.hasNote(/O played bottom left/);
  await press("Try again from here");
  await game.hasNote(/This is a second try/);
  await game.hasMarks("X:a3 X:b3 O:b2");
});

scenario("axe-core finds nothing in the game or its panels", {}, async ({ open }) => {
  const game = await open();
  await assertAccessible(game.page);
  await game.press("Play the computer");
  await game.button("Close").waitFor();
  await assertAccessible(game.page);
  await game.press("Close");
  await game.ready();
  await game.play(WIN);
  await game.hasStatus(X_WINS);
  await assertAccessible(game.page);

  for (const [panel, ...tabs] of [["Help"], [/^O, Human/], [/^Game: /], ["Options", "Players", "Look", "Sharing"]]) {
    await game.press(panel);
    await game.button("Close").waitFor();
    await assertAccessible(game.page);
    for (const tab of tabs) {
      await game.press(tab);
      await eventually(() => game.button(tab).getAttribute("aria-pressed"), "true");
      await assertAccessible(game.page);
    }
    await game.press("Close");
    await game.ready();
  }
});
