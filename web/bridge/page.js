// What the game asks of the page around it: the system's settings, links and the clipboard.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

const DIALOG_STYLE = `
.tictactoe-dialog {
  box-sizing: border-box;
  width: min(26rem, 100% - 2rem);
  padding: 1.25rem;
  border: 1px solid light-dark(#8b8678, #6b7391);
  border-radius: 1rem;
  background: light-dark(#ffffff, #1f2331);
  color: light-dark(#1e2130, #eef0f7);
  font: 1rem/1.4 system-ui, sans-serif;
  text-align: end;
}
.tictactoe-dialog::backdrop { background: #0009; }
.tictactoe-dialog label { display: block; font-weight: 600; text-align: start; }
.tictactoe-dialog :is(textarea, button) {
  box-sizing: border-box;
  border-radius: 0.625rem;
  background: light-dark(#f7f4ee, #14161f);
  color: inherit;
  font: 1rem/1.4 system-ui, sans-serif;
}
.tictactoe-dialog textarea {
  display: block;
  width: 100%;
  margin: 0.75rem 0 1rem;
  padding: 0.625rem;
  border: 1px solid light-dark(#8b8678, #6b7391);
  font-family: ui-monospace, monospace;
  resize: none;
}
.tictactoe-dialog button { min-height: 44px; margin-left: 0.5rem; padding: 0 1.25rem; border: 0; }
.tictactoe-dialog button:last-child {
  background: light-dark(#1e2130, #eef0f7);
  color: light-dark(#ffffff, #14161f);
}
.tictactoe-dialog :focus-visible { outline: 2px solid light-dark(#06708a, #4fd1e8); outline-offset: 2px; }`;

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(event: object) => void} */
let emit = () => {};

/** @param {(json: string) => void} send Queues an event for the game, and wakes it. */
export function connectPage(send) {
  emit = (event) => send(JSON.stringify(event));
  for (const setting of [darkScheme, contrast, reducedMotion]) {
    setting.addEventListener("change", () => emit({ system: null }));
  }
  addEventListener("paste", ({ target, clipboardData }) => {
    const typing = target instanceof HTMLElement && target.matches(":read-write, dialog *");
    if (!typing) open(clipboardData?.getData("text/plain"));
  });
}

export function prefersDark() {
  return darkScheme.matches;
}

export function prefersContrast() {
  return contrast.matches;
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * Tells the page that the game can no longer draw.
 * @param {string} cause In English.
 * @param {string} message What to tell the player, in their language.
 */
export function reportRenderError(cause, message) {
  console.error(`The game has ended: ${cause}.`);
  dispatchEvent(Object.assign(new CustomEvent("tictactoe-render-error", { detail: cause }), { message }));
}

/** What links start with: the content of `<meta name="tictactoe-link-base">`, or this page's address. */
export function linkBase() {
  const chosen = document.querySelector("meta[name=tictactoe-link-base]")?.getAttribute("content");
  return (chosen || location.href).replace(/#.*/s, "");
}

/** The content of `<meta name="tictactoe-relay">`, which may be relative to the page. */
export function relay() {
  const named = document.querySelector("meta[name=tictactoe-relay]")?.getAttribute("content");
  return named?.match(/^[./]/) ? new URL(named, location.href).href : named || undefined;
}

/**
 * Puts `text` on the clipboard or, where that is refused, shows it for the player to copy.
 * @param {string} text
 * @param {string} notice What the game is to say once it is copied.
 * @param {string} title The dialog's words, which come from the game, in the player's language.
 * @param {string} close
 */
export function copy(text, notice, title, close) {
  clipboard("clipboard-write")
    .then((board) => (board ? board.writeText(text) : copyOverPlainHttp(text)))
    .then(
      () => emit({ copied: notice }),
      () => showDialog(title, text, close),
    );
}

/**
 * A page from a household's own server has no `navigator.clipboard`, which needs HTTPS.
 * @param {string} text
 */
function copyOverPlainHttp(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, true);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill, true);
  if (!isCopied) throw new Error("the browser did not copy");
}

/**
 * Opens the game on the clipboard or, where there is none to be had, shows a field to paste in.
 * @param {string} title
 * @param {string} close
 * @param {string} accept
 */
export function askForPaste(title, close, accept) {
  clipboard("clipboard-read")
    .then((board) => board.readText())
    .catch(() => "")
    .then((text) => (text.trim() ? open(text) : showDialog(title, "", close, accept)));
}

/** @param {string} feature */
async function clipboard(feature) {
  // Chromium logs an error if an iframe so much as tries what its host has not allowed.
  const policy = /** @type {{featurePolicy?: {allowsFeature(name: string): boolean}}} */ (document).featurePolicy;
  if (policy?.allowsFeature(feature) === false) throw new Error(`${feature} is not allowed here`);
  return navigator.clipboard;
}

/**
 * Shows `text` in a field. With `accept` the field can be edited, and a button of that name opens its game.
 * @param {string} title
 * @param {string} text
 * @param {string} close
 * @param {string} [accept]
 */
function showDialog(title, text, close, accept) {
  if (document.querySelector(".tictactoe-dialog[open]")) return;
  const dialog = make("dialog", { className: "tictactoe-dialog", ariaLabel: title });
  const field = make("textarea", { value: text, rows: 3, readOnly: !accept, spellcheck: false });
  const label = make("label", { textContent: title });
  label.append(field);
  dialog.append(make("style", { textContent: DIALOG_STYLE }), label);
  dialog.append(make("button", { textContent: close, onclick: () => dialog.close() }));

  if (accept) {
    const submit = () => {
      dialog.close();
      open(field.value);
    };
    dialog.append(make("button", { textContent: accept, onclick: submit }));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      submit();
    });
  }
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}

/** @param {string | undefined} text A link or a game record. */
function open(text) {
  // A lone surrogate, as in half an emoji, is not text to Rust.
  if (text?.trim()) emit({ open: text.replace(/\p{Surrogate}/gu, "\uFFFD") });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
