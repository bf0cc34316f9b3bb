// The browser's languages, and the download of a language's words and font.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** A pack that has not come after this long counts as failed. */
const PATIENCE_MS = 15_000;

let wake = () => {};
/** The latest download. It has its `pack` once it has ended. @type {{tag: string, pack?: Uint8Array} | undefined} */
let download;
/** The tags that have been asked for before. @type {Set<string>} */
const tried = new Set();

/** @param {() => void} wakeGame */
export function connectLanguage(wakeGame) {
  wake = wakeGame;
}

export function browserLanguages() {
  return [...navigator.languages];
}

/**
 * Starts the download of a language's pack, and returns nothing until that has ended. It then wakes
 * the game, and returns the pack, which is empty if the download has failed.
 * @param {string} tag
 */
export function pollPack(tag) {
  if (download?.tag !== tag) {
    const started = { tag };
    download = started;
    fetchPack(tag).then((pack) => Object.assign(started, { pack })).then(() => wake());
  }
  const { pack } = download;
  if (pack) download = undefined;
  return pack;
}

/** @param {string} tag */
async function fetchPack(tag) {
  const folder = document.querySelector("meta[name=tictactoe-folder]")?.getAttribute("content") ?? "";
  // A second try must not find a bad answer in the browser's cache.
  const cache = tried.has(tag) ? "no-cache" : "default";
  tried.add(tag);
  try {
    const response = await fetch(`${folder}languages/${tag}.bin`, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    return new Uint8Array();
  }
}
