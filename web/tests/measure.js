// Prints the figures in docs/web.md: the site's size, and the time from asking for it to the first move.
// Any other sites' folders that are given as arguments take turns with it, visit by visit.
import { brotliCompressSync, gzipSync } from "node:zlib";
import { DESKTOP, launch } from "./support/browser.js";
import { Host, readSite } from "./support/host.js";

const RUNS = 5;
const megabits = (rate, latency) => ({ offline: false, latency, downloadThroughput: rate * 125_000, uploadThroughput: -1 });
const VISITS = [
  ["first visit, 10 Mbit/s and 40 ms", megabits(10, 40)],
  ["first visit, 50 Mbit/s and 20 ms", megabits(50, 20)],
  ["first visit, no limit"],
  ["next visit", undefined, true],
];

/** Plays the centre as soon as it is there, and notes when the status answers. */
function playAtOnce() {
  window.firstMove = new Promise((resolve) => {
    addEventListener("tictactoe-ready", () => {
      const status = document.querySelector("[role=status]");
      new MutationObserver(() => resolve(performance.now())).observe(status, { childList: true });
      [...document.querySelectorAll("button")].find((button) => button.textContent === "b2, empty").click();
    });
  });
}

async function secondsToFirstMove(host, network, returning) {
  const browser = await launch();
  const page = await browser.newPage(DESKTOP);
  if (returning) {
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto("about:blank");
  }
  if (network) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", network);
  }
  await page.addInitScript(playAtOnce);
  await page.goto(host.url);
  const milliseconds = await page.evaluate(() => window.firstMove);
  await browser.close();
  return milliseconds / 1000;
}

async function serve(folder) {
  const [site, host] = [readSite(folder), await Host.start()];
  for (const [name, pack] of [["plain", (bytes) => bytes], ["gzip", gzipSync], ["brotli", brotliCompressSync]]) {
    console.log(`${folder ?? "dist"}, ${name}: ${[...site.values()].reduce((sum, bytes) => sum + pack(bytes).length, 0)} bytes`);
  }
  const wasm = gzipSync([...site].find(([path]) => path.endsWith("tictactoe_bg.wasm"))[1]);
  host.sites.set("/", site);
  host.sendWasm = (response) => response.setHeader("Content-Encoding", "gzip").end(wasm);
  return { name: folder ?? "dist", host };
}

const sites = [];
for (const folder of [undefined, ...process.argv.slice(2)]) sites.push(await serve(folder));
for (const [visit, network, returning] of VISITS) {
  const times = sites.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, { host }] of sites.entries()) times[index].push(await secondsToFirstMove(host, network, returning));
  }
  for (const [index, { name }] of sites.entries()) {
    const sorted = times[index].sort((a, b) => a - b).map((time) => time.toFixed(2));
    console.log(`${name}, ${visit}: median ${sorted[RUNS >> 1]} s, from ${sorted[0]} to ${sorted.at(-1)}`);
  }
}
for (const { host } of sites) host.stop();
