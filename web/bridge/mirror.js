// The canvas, the invisible copy of it that screen readers use, and the keyboard.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/**
 * In CSS pixels from the canvas's top left.
 * @typedef {{x: number, y: number, width: number, height: number}} Rectangle
 */

/**
 * Words for a screen reader. They are spoken when their number is new.
 * @typedef {{number: number, text: string}} Announcement
 */

/**
 * One thing on the canvas.
 * @typedef {object} Item
 * @property {string} id
 * @property {"cell" | "button" | "text"} kind
 * @property {string} label
 * @property {Rectangle} rect
 * @property {boolean} clipped It may lie outside the part that is on show.
 * @property {boolean} disabled
 * @property {boolean} skipped Tab passes over it.
 * @property {boolean | null} selected Null unless it is a toggle or a choice.
 */

/** The tab's icon while a friend waits: a bright dot, which can be made out among many tabs. */
const AWAITED_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3.5" fill="#14161f"/><circle cx="8" cy="8" r="5.5" fill="#ffd23f"/></svg>',
)}`;
const iconLink = document.querySelector("link[rel=icon]");
const usualIcon = iconLink?.getAttribute("href") ?? "";

/**
 * Everything that the canvas shows.
 * @typedef {object} Scene
 * @property {string} language The tag of the language that the words are in.
 * @property {string} canvas What a screen reader calls the canvas.
 * @property {string} title
 * @property {boolean} isAwaited A friend waits for the player.
 * @property {string} status
 * @property {Announcement[]} announcements
 * @property {Rectangle} seen The part of the board, or of a panel's list, that is on show.
 * @property {boolean} canZoom
 * @property {string} background
 * @property {boolean} dark
 * @property {string | null} panel The open panel's title; `items` are then its own.
 * @property {string | null} focus Null also while the game has keys yet to answer.
 * @property {Item[]} items In reading order.
 */

/**
 * Returns a key's name from the game's table, in `src/ui/keys.rs`. A key that is not in the table
 * is left to the browser.
 * @typedef {(json: string) => string | undefined} NameKey
 */

const CANVAS_ID = "tictactoe";

// winit writes the desktop window's size into the canvas's own style, hence `!important`.
// Some screen readers pass over what has no opacity at all.
const STYLE = `
.tictactoe-stage {
  position: fixed;
  inset: env(safe-area-inset-top, 0) env(safe-area-inset-right, 0)
    env(safe-area-inset-bottom, 0) env(safe-area-inset-left, 0);
}
#${CANVAS_ID} {
  display: block;
  width: 100% !important;
  height: 100% !important;
  min-width: 0 !important;
  min-height: 0 !important;
  outline: none;
}
#${CANVAS_ID}, .tictactoe-mirror {
  touch-action: none;
  -webkit-tap-highlight-color: transparent;
  -webkit-touch-callout: none;
  -webkit-user-select: none;
  user-select: none;
}
.tictactoe-mirror { position: absolute; overflow: clip; opacity: 0.0001; pointer-events: none; }
.tictactoe-mirror [data-id] {
  position: absolute;
  box-sizing: border-box;
  margin: 0;
  padding: 0;
  border: 0;
  overflow: hidden;
  cursor: inherit;
  pointer-events: auto;
}`;

const canvas = document.getElementById(CANVAS_ID) ?? make("canvas", { id: CANVAS_ID });
const mirror = make("div", { class: "tictactoe-mirror" });
const status = make("p", { role: "status" });
const note = make("p", { "aria-live": "polite", "aria-atomic": "false" });
let list = make("div");

/** The elements in `list`, by item id. @type {Map<string, HTMLElement>} */
const elements = new Map();
/** The scene last presented. @type {Scene | undefined} */
let shown;
/** The one cell that Tab stops at. @type {string | undefined} */
let cellStop;
/** The button that opened the panel, and gets the focus back. @type {string | undefined} */
let opener;
/** The game has yet to answer an arrow key, so the DOM's focus may be a step behind its own. */
let steering = false;
/** Focus is moving because the game says so, which is no news to the game. */
let presenting = false;
/** @type {(event: object) => void} */
let emit = () => {};

/** Finds `<canvas id="tictactoe">`, or fills the page with one. Returns its selector. */
export function prepareCanvas() {
  document.head.append(Object.assign(make("style"), { textContent: STYLE }));
  if (!canvas.isConnected) {
    const stage = make("div", { class: "tictactoe-stage" });
    stage.append(canvas);
    (document.querySelector("main") ?? document.body).append(stage);
  }
  mirror.append(status, note, list);
  correctEmulatedPixels();
  return `#${CANVAS_ID}`;
}

/**
 * While Chromium's developer tools imitate a phone, they scale `devicePixelRatio` but not an
 * element's size in device pixels. winit trusts both, and every tap would miss.
 */
function correctEmulatedPixels() {
  const { prototype } = ResizeObserverEntry;
  const measure = Object.getOwnPropertyDescriptor(prototype, "devicePixelContentBoxSize")?.get;
  if (!measure) return;
  Object.defineProperty(prototype, "devicePixelContentBoxSize", {
    /** @this {ResizeObserverEntry} */
    get() {
      const sizes = measure.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      const wrong = this.target === canvas && Math.abs(sizes[0].inlineSize - inlineSize) > 1;
      return wrong ? [{ inlineSize, blockSize }] : sizes;
    },
  });
}

/**
 * @param {(json: string) => void} send Queues an event for the game, and wakes it.
 * @param {NameKey} nameKey
 */
export function connectMirror(send, nameKey) {
  emit = (event) => send(JSON.stringify(event));
  addEventListener("keydown", (event) => forwardKey(event, nameKey));
  mirror.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    target.focus({ preventScroll: true });
    if (!target.hasAttribute("aria-disabled")) emit({ press: idOf(target) });
  });
  mirror.addEventListener("focusin", ({ target }) => {
    moveCellStop(idOf(target));
    if (!presenting) emit({ focus: idOf(target) });
  });
  mirror.addEventListener("focusout", ({ relatedTarget }) => {
    if (!presenting && idOf(relatedTarget) === undefined) emit({ focus: null });
  });
}

/**
 * Brings the page up to date. The first call fires `tictactoe-ready` on the window.
 * @param {string} json A {@link Scene}.
 */
export function present(json) {
  /** @type {Scene} */
  const scene = JSON.parse(json);
  const before = shown;
  const focused = idOf(document.activeElement);
  shown = scene;
  if (scene.focus !== null) steering = false;
  if (!before) {
    canvas.after(mirror);
    // winit makes the canvas a Tab stop, but the buttons stand in for it.
    canvas.tabIndex = -1;
  }

  presenting = true;
  dressPage(scene);
  setText(status, scene.status);
  say(scene.announcements);
  if (scene.panel && before?.panel && scene.language !== before.language) {
    // It is the same panel in other words, so a screen reader keeps its place.
    update(list, { "aria-label": scene.panel });
  } else if (scene.panel !== (before?.panel ?? null)) {
    if (!before?.panel) opener = focused;
    startList(scene.panel);
  }
  fillList(scene);
  moveCellStop(cellStop);
  if (scene.focus !== null && scene.focus !== before?.focus) focusOn(scene.focus);
  presenting = false;

  if (focused !== undefined && idOf(document.activeElement) === undefined) rescueFocus(scene, focused);
  if (!before) dispatchEvent(new Event("tictactoe-ready"));
}

/** @param {Scene} scene */
function dressPage({ language, canvas: label, title, isAwaited, background, dark }) {
  update(document.documentElement, { lang: language });
  update(canvas, { role: "img", "aria-label": label });
  if (document.title !== title) document.title = title;
  if (iconLink) update(iconLink, { href: isAwaited ? AWAITED_ICON : usualIcon });
  document.documentElement.style.background = background;
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  const themeColors = () => document.querySelectorAll("meta[name=theme-color]");
  if (themeColors().length === 0) document.head.append(make("meta", { name: "theme-color" }));
  for (const meta of themeColors()) update(meta, { content: background });

  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = canvas;
  place(mirror, { x: offsetLeft, y: offsetTop, width: offsetWidth, height: offsetHeight });
}

/**
 * A screen reader speaks each new element of the note, and not those that stay.
 * @param {Announcement[]} announcements
 */
function say(announcements) {
  const old = [...note.children];
  const parts = announcements.map(({ number, text }, index) => {
    const kept = old.find((part) => part.getAttribute("data-number") === String(number));
    if (kept) return kept;
    // VoiceOver passes over the very words that it has just said.
    const words = index > 0 ? ` ${text}` : text;
    const textContent = old.some((part) => part.textContent === words) ? `${words}\u00a0` : words;
    return Object.assign(make("span", { "data-number": String(number) }), { textContent });
  });
  for (const part of old) if (!parts.includes(part)) part.remove();
  for (const [index, part] of parts.entries()) {
    if (!part.isConnected) note.insertBefore(part, note.children[index] ?? null);
  }
}

/**
 * Screen readers announce a new dialog, but not an old element that takes on the role.
 * @param {string | null} panel
 */
function startList(panel) {
  const fresh = make("div", panel === null ? {} : { role: "dialog", "aria-label": panel });
  list.replaceWith(fresh);
  list = fresh;
  elements.clear();
}

/**
 * Keeps the elements that stay, and with them a screen reader's place.
 * @param {Scene} scene
 */
function fillList({ items, seen, canZoom }) {
  const ids = new Set(items.map((item) => item.id));
  for (const [id, element] of elements) {
    if (ids.has(id)) continue;
    element.remove();
    elements.delete(id);
  }

  let next = list.firstElementChild;
  for (const item of items) {
    const isButton = item.kind !== "text";
    const element = elements.get(item.id) ?? make(isButton ? "button" : "p", { "data-id": item.id });
    elements.set(item.id, element);
    if (element === next) next = next.nextElementSibling;
    else list.insertBefore(element, next);

    setText(element, item.label);
    place(element, item.rect);
    if (item.clipped) clip(element, item.rect, seen);
    if (!isButton) continue;
    if (item.kind !== "cell") update(element, { tabindex: item.skipped ? "-1" : null });
    update(element, {
      type: "button",
      "data-zooms": item.kind === "cell" && canZoom ? "" : null,
      // `disabled` would drop the focus at the moment Undo runs out of moves.
      "aria-disabled": item.disabled ? "true" : null,
      "aria-pressed": item.selected === null ? null : String(item.selected),
    });
  }
}

/**
 * Makes `id` the board's Tab stop if it is a cell. Until one has had the focus, the centre is.
 * @param {string | undefined} id
 */
function moveCellStop(id) {
  const cells = shown?.items.filter((item) => item.kind === "cell").map((cell) => cell.id) ?? [];
  if (cells.length === 0) return;
  cellStop = [id, cellStop].find((stop) => stop && cells.includes(stop)) ?? cells[cells.length >> 1];
  for (const cell of cells) {
    const element = elements.get(cell);
    if (element) update(element, { tabindex: cell === cellStop ? "0" : "-1" });
  }
}

/**
 * Finds the focus a new home when its button has gone.
 * @param {Scene} scene
 * @param {string} lost
 */
function rescueFocus(scene, lost) {
  const buttons = scene.items.filter((item) => item.kind !== "text" && !item.disabled);
  const nearby = scene.panel === null ? [opener, cellStop] : [buttons.find((item) => item.selected)?.id];
  const heir = [scene.focus, lost, ...nearby, buttons[0]?.id].find((id) => id && elements.has(id));
  if (scene.panel === null) opener = undefined;
  if (heir) focusOn(heir);
}

/** @param {string} id */
function focusOn(id) {
  elements.get(id)?.focus({ preventScroll: true });
}

/**
 * @param {KeyboardEvent} event
 * @param {NameKey} nameKey
 */
function forwardKey(event, nameKey) {
  const { key, code, target, repeat, shiftKey: shift } = event;
  if (!shown || event.altKey || event.defaultPrevented || !(target instanceof HTMLElement)) return;
  if (target.isContentEditable || target.closest("input, textarea, select, dialog")) return;

  const press = { key, code, command: event.ctrlKey || event.metaKey, shift, repeat };
  const name = nameKey(JSON.stringify(press));
  // On a Mac, Cmd+Y opens the browser's history.
  if (name === undefined || (event.metaKey && name === "Ctrl+Y")) return;

  // A button answers Enter and Space itself, unless the game has moved on from it.
  const leftBehind = idOf(target) !== undefined && (steering || repeat);
  if ((key === "Enter" || key === " ") && target.closest("button, a, summary") && !leftBehind) return;

  // Escape also leaves full screen.
  if (key !== "Escape") event.preventDefault();
  steering ||= key.startsWith("Arrow");
  emit({ key: press });
}

/**
 * The item that an element of the mirror stands for.
 * @param {EventTarget | null} target
 */
function idOf(target) {
  return target instanceof HTMLElement && mirror.contains(target) ? target.dataset.id : undefined;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function make(tag, attributes = {}) {
  const element = document.createElement(tag);
  update(element, attributes);
  return element;
}

/**
 * Writes only what differs, since a screen reader may speak every write. Null removes.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes
 */
function update(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLElement} element
 * @param {Rectangle} rectangle
 */
function place(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/**
 * A cell of an enlarged board, or a row of a list, keeps its true place, but no finger finds the part that is not on show.
 * @param {HTMLElement} element
 * @param {Rectangle} whole
 * @param {Rectangle} seen
 */
function clip(element, whole, seen) {
  const [left, top] = [seen.x - whole.x, seen.y - whole.y];
  const hidden = [top, whole.width - seen.width - left, whole.height - seen.height - top, left];
  const inset = hidden.map((length) => `${Math.max(length, 0)}px`).join(" ");
  element.style.clipPath = hidden.some((length) => length > 0.01) ? `inset(${inset})` : "";
}
