// Starts the engine's Web Worker, passes messages to and from it, and notices if it dies.
// Like the other bridge modules it is compiled into the crate, so it imports nothing.

/** The worker has failed if it takes this many seconds to load, or is this long silent in a search. */
const SECONDS_TO_LOAD = 20;
const SECONDS_TO_ANSWER = 4;

/** @type {Worker | undefined} */
let worker;
/** What the game has yet to take: `ready`, a report as JSON, or `failed`. @type {string[]} */
const waitingNews = [];
let wake = () => {};
let requestsSent = 0;
let watch = 0;

/**
 * Returns whether the site has a worker. A page that is not the game's own has none.
 * @param {() => void} wakeGame
 */
export function connectEngine(wakeGame) {
  const folder = document.querySelector("meta[name=tictactoe-folder]")?.getAttribute("content");
  if (typeof folder !== "string") return false;
  wake = wakeGame;
  // The download waits until the game runs, so that it never delays the first move.
  addEventListener("tictactoe-ready", () => start(new URL(`${folder}tictactoe-engine-worker.js`, document.baseURI)));
  return true;
}

/** @param {string} request */
export function sendRequest(request) {
  worker?.postMessage(request);
  requestsSent++;
  expectAnswerWithin(SECONDS_TO_ANSWER);
}

export function nextNews() {
  return waitingNews.shift();
}

/** @param {URL} script */
function start(script) {
  // In a sandboxed iframe no file is of the page's own origin, but a worker may still import one.
  const importing = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)}`)}`;
  try {
    worker = new Worker(origin === "null" ? importing : script, { type: "module" });
  } catch {
    return fail();
  }
  worker.onerror = fail;
  worker.onmessage = ({ data: { news, isBusy, requestsTaken } }) => {
    clearInterval(watch);
    if (isBusy || requestsTaken < requestsSent) expectAnswerWithin(SECONDS_TO_ANSWER);
    if (news) tell(news);
  };
  expectAnswerWithin(SECONDS_TO_LOAD);
}

/**
 * Counts a timer's ticks instead of reading the clock, which runs on while a phone is asleep.
 * @param {number} seconds
 */
function expectAnswerWithin(seconds) {
  clearInterval(watch);
  watch = setInterval(() => --seconds > 0 || fail(), 1000);
}

function fail() {
  clearInterval(watch);
  worker?.terminate();
  tell("failed");
}

/** @param {string} news */
function tell(news) {
  waitingNews.push(news);
  wake();
}
