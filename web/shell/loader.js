// Downloads and starts the game behind a progress bar, and says what is wrong when it cannot run.

const NO_WEBGL = "This game needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.";
const NO_WASM = "This browser could not start the game. Reload the page, or try a newer browser.";
const BAD_WASM = "This browser could not read the game. Either the site's .wasm file is damaged, or the browser is too old.";
const NO_DOWNLOAD = "The game could not be downloaded. Check your connection, then reload the page.";
const STALLED = "The download has stalled. Check your connection, and wait or reload the page.";
const WEB_PAGE = "The host sent a web page in place of the game. If this network wants you to sign in, do that. Otherwise the site is missing its .wasm file.";
const COMPRESSED = "The host sent the game compressed without saying so. It must send the .wasm file as it is, or with a Content-Encoding header.";
const NOT_THE_GAME = "The host sent something other than the game. Its .wasm file is damaged, or is compressed without a Content-Encoding header.";
const CUT_SHORT = "The game's file is incomplete: the download was cut short. Reload the page. If that does not help, the site needs uploading again.";
const CONTEXT_LOST = "The browser took the game's graphics away. Reload the page to go on from your last save.";
const CRASHED = "The game has stopped on an error. Reload the page to go on from your last save.";

/** A download that brings nothing for this long has stalled. */
const PATIENCE_MS = 10_000;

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
  if (target === document.getElementById("tictactoe")) fail(CONTEXT_LOST);
}, { capture: true });
addEventListener("tictactoe-render-error", (event) => {
  const cause = /** @type {CustomEvent<string>} */ (event).detail;
  fail(`The game cannot go on: ${cause}. Reload the page to go on from your last save, or try another browser.`);
});
// A Rust panic ends in a trap. Other errors may be a browser extension's.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(CRASHED));
addEventListener("unhandledrejection", ({ reason }) => reason instanceof WebAssembly.RuntimeError && fail(CRASHED));
addEventListener("tictactoe-ready", () => {
  cover.hidden = !hasFailed;
  if (folder) keepForOffline();
});

if (!("WebAssembly" in window)) fail(NO_WASM);
else start();

async function start() {
  let whatFailed = NO_DOWNLOAD;
  try {
    expectMore();
    const script = import(`./${folder}tictactoe.js`);
    // If both fail, the wasm's answer tells more of the cause.
    script.catch(() => {});
    const module = await compile();
    expectMore();
    const glue = await script;
    whatFailed = CRASHED;
    expectMore(false);
    await glue.default({ module_or_path: module });
  } catch (error) {
    fail(error instanceof WebAssembly.CompileError ? BAD_WASM : whatFailed);
    console.error(error);
  }
}

/** Compiles the wasm as it arrives. */
async function compile() {
  // A reload must not find a bad answer in the browser's cache.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const response = await fetch(`${folder}tictactoe_bg.wasm`, { cache: visit?.type === "reload" ? "no-cache" : "default" });
  if (!response.ok || !response.body) {
    refuse(`The game could not be downloaded: the host answered with status ${response.status}. Reload the page later.`);
  }
  // A first context can take half a second, so it is made while the download runs.
  if (!document.createElement("canvas").getContext("webgl2")) {
    response.body.cancel();
    refuse(NO_WEBGL);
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
      if (received < expected) refuse(CUT_SHORT);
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
  if (/^(\xef\xbb\xbf)?\s*<[!?a-z]/i.test(start)) refuse(WEB_PAGE);
  refuse(start.startsWith("\x1f\x8b") ? COMPRESSED : NOT_THE_GAME);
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
  if (isMoreToCome) stallTimer = setTimeout(warn, PATIENCE_MS, STALLED);
}

/** @param {number} fraction */
function showProgress(fraction) {
  bar.value = fraction;
  stage.textContent = fraction < 1 ? `Loading… ${Math.floor(fraction * 100)}%` : "Starting…";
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

/** Waits until the game runs, so that the worker's downloads never slow the first visit. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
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
