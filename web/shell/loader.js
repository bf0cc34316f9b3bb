// Downloads and starts the game behind a progress bar, and says what is wrong when it cannot run.

/**
 * The page's messages from `assets/languages/`, by language and id. There are none under `trunk serve`.
 * @type {Record<string, Record<string, string> | undefined>}
 */
const WORDS = /** @type {{pageWords?: {}}} */ (window).pageWords ?? {};

/** A download that brings nothing for this long has stalled. */
const PATIENCE_MS = 10_000;

const root = document.documentElement;
const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const stage = /** @type {HTMLElement} */ (cover.querySelector("#stage"));
const problem = /** @type {HTMLElement} */ (cover.querySelector("#problem"));
const reload = /** @type {HTMLElement} */ (cover.querySelector("button"));

/** The folder of this page's own version of the game. Empty under `trunk serve`. */
const folder = setting("folder");
let hasFailed = false;
let stallTimer = 0;

reload.addEventListener("click", () => location.reload());
addEventListener("webglcontextlost", ({ target }) => {
  if (target === document.getElementById("tictactoe")) fail(say("page-context-lost"));
}, { capture: true });
addEventListener("tictactoe-render-error", (event) => fail(/** @type {Event & {message: string}} */ (event).message));
// A Rust panic ends in a trap. Other errors may be a browser extension's.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(say("page-crashed")));
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && fail(say("page-crashed")));
addEventListener("tictactoe-ready", () => {
  cover.hidden = !hasFailed;
  // From now on the game sets the page's language.
  const followLanguage = () => {
    translatePage();
    if (folder) keepForOffline();
  };
  followLanguage();
  new MutationObserver(followLanguage).observe(root, { attributeFilter: ["lang"] });
});

root.lang = likelyLanguage();
translatePage();
document.title = WORDS[root.lang]?.["page-title"] ?? document.title;
// The game will ask for this pack, which should by then be in the browser's cache.
if (root.lang !== "en") fetch(`${folder}languages/${root.lang}.bin`).then((pack) => pack.blob()).catch(() => {});

if (!("WebAssembly" in window)) fail(say("page-no-wasm"));
else start();

async function start() {
  let whatFailed = "page-no-download";
  try {
    expectMore();
    const script = import(`./${folder}tictactoe.js`);
    // If both fail, the wasm's answer tells more of the cause.
    script.catch(() => {});
    const module = await compile();
    expectMore();
    const glue = await script;
    whatFailed = "page-crashed";
    expectMore(false);
    await glue.default({ module_or_path: module });
  } catch (error) {
    fail(say(error instanceof WebAssembly.CompileError ? "page-bad-wasm" : whatFailed));
    console.error(error);
  }
}

/** Compiles the wasm as it arrives. */
async function compile() {
  // A reload must not find a bad answer in the browser's cache.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const response = await fetch(`${folder}tictactoe_bg.wasm`, { cache: visit?.type === "reload" ? "no-cache" : "default" });
  if (!response.ok || !response.body) {
    refuse(say("page-bad-status", response.status));
  }
  // A first context can take half a second, so it is made while the download runs.
  if (!document.createElement("canvas").getContext("webgl2")) {
    response.body.cancel();
    refuse(say("page-no-webgl"));
  }

  // A host that compresses gives the packed length, or none, while the stream gives unpacked bytes.
  const expected = Number(setting("wasm-bytes"));
  const total = expected || Number(response.headers.get("Content-Length"));
  let [received, start] = [0, ""];
  const meter = new TransformStream({
    transform(chunk, output) {
      if (start.length < 4) checkStart((start += String.fromCharCode(...chunk.subarray(0, 64))));
      received += chunk.length;
      expectMore();
      if (total > 0) showProgress(Math.min(received / total, 1));
      output.enqueue(chunk);
    },
    flush() {
      if (received < expected) refuse(say("page-cut-short"));
      expectMore(false);
      showProgress(1);
    },
  });
  // The type is ours to give, because many hosts get it wrong.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(meter), { headers }));
}

/** @param {string} start The file's first bytes. Brotli has none of its own to know it by. */
function checkStart(start) {
  if ("\0asm".startsWith(start.slice(0, 4))) return;
  if (/^(\xef\xbb\xbf)?\s*<[!?a-z]/i.test(start)) refuse(say("page-web-page"));
  refuse(say(start.startsWith("\x1f\x8b") ? "page-compressed" : "page-not-the-game"));
}

/**
 * @param {string} message
 * @returns {never}
 */
function refuse(message) {
  fail(message);
  throw new Error(message);
}

/** The download has moved. If it stops for long, the page says so until it moves again. */
function expectMore(isMoreToCome = true) {
  /** @param {string} message */
  const warn = (message) => {
    if (hasFailed || problem.textContent === message) return;
    problem.textContent = message;
    reload.hidden = message === "";
  };
  warn("");
  clearTimeout(stallTimer);
  if (isMoreToCome) stallTimer = setTimeout(warn, PATIENCE_MS, say("page-stalled"));
}

/** @param {number} fraction */
function showProgress(fraction) {
  bar.value = fraction;
  stage.textContent = fraction < 1 ? say("page-loaded", Math.floor(fraction * 100)) : say("page-starting");
}

/**
 * Covers the game with `message`. The first failure is the cause, so it stays.
 * @param {string} message
 */
function fail(message) {
  if (hasFailed) return;
  hasFailed = true;
  cover.hidden = reload.hidden = false;
  bar.hidden = stage.hidden = true;
  problem.textContent = message;
  // No key may play a move that nobody sees.
  addEventListener("keydown", (event) => event.stopPropagation(), { capture: true });
}

/** The language that the game is going to choose: the saved one, or else the browser's. */
function likelyLanguage() {
  for (const wanted of [root.dataset.language ?? "", ...navigator.languages]) {
    const found = Object.keys(WORDS).filter((tag) => isSameLanguage(wanted, tag));
    if (found.length > 0) return found.includes(wanted) ? wanted : found[0];
  }
  return "en";
}

/**
 * Regions do not matter, and scripts matter only if both tags name one.
 * @param {string[]} tags
 */
function isSameLanguage(...tags) {
  try {
    const [one, other] = tags.map((tag) => new Intl.Locale(tag));
    return one.language === other.language && (!one.script || !other.script || one.script === other.script);
  } catch {
    return false;
  }
}

/**
 * A message that the page's language lacks is said in English.
 * @param {string} id
 * @param {number} [number] The message's argument `$number`.
 */
function say(id, number) {
  return (WORDS[root.lang]?.[id] ?? WORDS.en?.[id] ?? id).replace("{number}", String(number));
}

function translatePage() {
  if (!WORDS.en) return;
  for (const element of document.querySelectorAll("[data-message]")) {
    element.textContent = say(element.getAttribute("data-message") ?? "");
  }
  bar.ariaLabel = say("page-progress-bar");
  document.querySelector("meta[name=description]")?.setAttribute("content", say("page-description"));
}

/**
 * Waits until the game runs, so that the worker's downloads never slow the first visit. The worker's
 * address tells it which language to keep, also when it later updates itself.
 */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(root.lang === "en" ? "service-worker.js" : `service-worker.js?language=${root.lang}`);
  } catch {
    // Plain HTTP, a private window or blocked storage: the game still plays online.
  }
}

/**
 * What `web/build` wrote into one of the page's meta tags.
 * @param {string} name
 */
function setting(name) {
  return document.querySelector(`meta[name=tictactoe-${name}]`)?.getAttribute("content") ?? "";
}
