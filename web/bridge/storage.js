// The save, in the browser's local storage, and which of the tabs that share it listens to relays.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** All folders of a host share one storage, so a key names the site or, if that has no name, its folder. */
const FOLDER_KEY = `tictactoe:${location.pathname.replace(/[^/]*$/, "")}`;
const NAME = document.querySelector("meta[name=tictactoe-name]")?.getAttribute("content");
const SAVE_KEY = NAME ? `tictactoe:${NAME}/` : FOLDER_KEY;

/** Each tab that starts to listen writes a `Claim` here. */
const LISTENER_KEY = `${SAVE_KEY}listener`;

/**
 * A tab in sight beats a hidden one, which a phone may freeze. Otherwise the later claim wins.
 * @typedef {{hidden: boolean, at: number}} Claim
 */

let hasAskedToKeep = false;
/** Without the save, a tab would learn nothing from the one that listens. */
let usesSave = false;
/** When this tab last claimed to listen, unless it has given way since. @type {number | undefined} */
let claimedAt;

/** @param {(json: string) => void} send Tells the game that another tab has written the save. */
export function watchSave(send) {
  addEventListener("storage", ({ key }) => key === SAVE_KEY && send("null"));
}

/** @param {(json: string) => void} send Tells the game whether another tab now listens to the relays. */
export function watchListener(send) {
  /** @param {boolean} rest */
  const setResting = (rest) => {
    if (rest) claimedAt = undefined;
    else if (claimedAt !== undefined) tellOtherTabsToRest();
    send(JSON.stringify(rest));
  };
  addEventListener("storage", ({ key, newValue }) => {
    if (key === LISTENER_KEY && usesSave) setResting(newValue !== null && beatsThisTab(JSON.parse(newValue)));
  });
  // The listener also repeats its claim as it is hidden, so that a tab in sight takes over.
  document.addEventListener("visibilitychange", () => (!document.hidden || claimedAt) && setResting(false));
  addEventListener("pagehide", () => {
    if (claimedAt !== undefined) localStorage.removeItem(LISTENER_KEY);
    claimedAt = undefined;
  });
}

export function tellOtherTabsToRest() {
  if (!usesSave) return;
  try {
    // The fraction settles which of two claims in one millisecond is the later.
    const at = Date.now() + Math.random();
    localStorage.setItem(LISTENER_KEY, JSON.stringify({ hidden: document.hidden, at }));
    claimedAt = at;
  } catch {
    // The storage is full, so the other tabs would get no news through it.
  }
}

/** @param {Claim} claim */
function beatsThisTab({ hidden, at }) {
  return hidden === document.hidden ? at > (claimedAt ?? 0) : !hidden;
}

/**
 * Runs `work` once the present frame is over, or as the page is left, whichever comes first.
 * @param {() => void} work
 */
export function afterFrame(work) {
  const run = () => {
    clearTimeout(timer);
    removeEventListener("pagehide", run);
    work();
  };
  const timer = setTimeout(run);
  addEventListener("pagehide", run);
}

/** Throws when the browser refuses storage, as do the four below. */
export function readSave() {
  const text = localStorage.getItem(SAVE_KEY) ?? carryOver();
  usesSave = true;
  return text ?? undefined;
}

export function saveLength() {
  return readSave()?.length ?? 0;
}

/** @param {string} text */
export function saveIs(text) {
  return readSave() === text;
}

/** @param {string} text */
export function writeSave(text) {
  localStorage.setItem(SAVE_KEY, text);
  askToKeep();
}

/** Moves a save that does not open to a key that is still free, and returns that key. */
export function setAside() {
  const text = readSave() ?? "";
  let number = 1;
  while (localStorage.getItem(`${SAVE_KEY}damaged-${number}`) !== null) number++;
  const key = `${SAVE_KEY}damaged-${number}`;
  move(text, SAVE_KEY, key);
  return key;
}

/** A site that has gained a name takes over the save that it kept under its folder. */
function carryOver() {
  const text = localStorage.getItem(FOLDER_KEY);
  if (text !== null) move(text, FOLDER_KEY, SAVE_KEY);
  return text;
}

/**
 * The storage may have no room for two copies.
 * @param {string} text
 * @param {string} from
 * @param {string} to
 */
function move(text, from, to) {
  localStorage.removeItem(from);
  try {
    localStorage.setItem(to, text);
  } catch (error) {
    localStorage.setItem(from, text);
    throw error;
  }
}

/** Asks the browser not to clear the storage. Firefox would put that question to the player. */
function askToKeep() {
  if (hasAskedToKeep || navigator.userAgent.includes("Gecko/")) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
