// Downloads and starts the game behind a progress bar, and says what is wrong when it cannot run.

const NO_WEBGL = "This game needs WebGL 2. Turn on graphics acceleration in the browser's settings, or try another browser.";
const NO_WASM = "This browser could not start the game. Reload the page, or try a newer browser.";
const NO_DOWNLOAD = "The game could not be downloaded. Check your connection, then reload the page.";
const CONTEXT_LOST = "The browser took the game's graphics away. Reload the page to go on from your last save.";
const CRASHED = "The game has stopped on an error. Reload the page to go on from your last save.";

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const stage = /** @type {HTMLElement} */ (cover.querySelector("#stage"));
const problem = /** @type {HTMLElement} */ (cover.querySelector("#problem"));
const reload = /** @type {HTMLElement} */ (cover.querySelector("button"));

/** The folder of this page's own version of the game. Empty under `trunk serve`. */
const folder = setting("folder");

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
  cover.hidden = problem.textContent === "";
  if (folder) keepForOffline();
});

if (!("WebAssembly" in window)) fail(NO_WASM);
else if (!document.createElement("canvas").getContext("webgl2")) fail(NO_WEBGL);
else start();

async function start() {
  let whatFailed = NO_DOWNLOAD;
  try {
    const [glue, module] = await Promise.all([import(`./${folder}tictactoe.js`), compile()]);
    whatFailed = CRASHED;
    await glue.default({ module_or_path: module });
  } catch (error) {
    fail(error instanceof WebAssembly.CompileError ? NO_WASM : whatFailed);
    console.error(error);
  }
}

/** Compiles the wasm as it arrives. */
async function compile() {
  const response = await fetch(`${folder}tictactoe_bg.wasm`);
  if (!response.ok || !response.body) throw new Error(`${response.url}: HTTP ${response.status}`);

  // A host that compresses gives the packed length, or none, while the stream gives unpacked bytes.
  const total = Number(setting("wasm-bytes") || response.headers.get("Content-Length"));
  let received = 0;
  const meter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      if (total > 0) showProgress(Math.min(received / total, 1));
      output.enqueue(chunk);
    },
    flush: () => showProgress(1),
  });
  // The type is ours to give, because many hosts get it wrong.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(meter), { headers }));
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
  if (problem.textContent !== "") return;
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
