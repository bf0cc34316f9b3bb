// Plays a long sitting in the page, on Linux, and fails if the browser's memory does not stay level.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, launch } from "./support/browser.js";
import { Host } from "./support/host.js";

const WARM_UP_GAMES = 10;
const GAMES = Number(process.argv[2] ?? 100);
const MAX_GROWTH_MEGABYTES = 20;
/** A win and a tie, as keys of the number pad. */
const PLAYS = [["37281", "Player X Wins!"], ["579146823", "Tie Game!"]];

const host = await Host.start();
const browser = await launch();
const page = await browser.newPage(DESKTOP);
const [ofBrowser, ofPage] = [await browser.newBrowserCDPSession(), await page.context().newCDPSession(page)];

/** What is resident in the page's process and in the one that draws for it, less the garbage. */
async function megabytes() {
  await ofPage.send("HeapProfiler.collectGarbage");
  const { processInfo } = await ofBrowser.send("SystemInfo.getProcessInfo");
  const resident = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]) / 1000;
  return processInfo.filter(({ type }) => /renderer|GPU/.test(type)).reduce((sum, it) => sum + resident(it), 0);
}

await page.goto(host.url);
const sizes = [];
for (let number = 1; number <= WARM_UP_GAMES + GAMES; number++) {
  const [keys, result] = PLAYS[number % PLAYS.length];
  await page.getByRole("status").getByText("Player X's Turn").waitFor();
  await page.keyboard.type(keys, { delay: 100 });
  await page.getByRole("status").getByText(result).waitFor();
  await sleep(500);
  if (number === WARM_UP_GAMES || number === WARM_UP_GAMES + GAMES) sizes.push(await megabytes());
  await page.keyboard.press("n");
}
await browser.close();
host.stop();

const [warm, last] = sizes;
console.log(`${warm.toFixed(0)} MB after ${WARM_UP_GAMES} games, ${last.toFixed(0)} MB after ${GAMES} more`);
if (last - warm >= MAX_GROWTH_MEGABYTES) throw new Error(`the memory grew by ${MAX_GROWTH_MEGABYTES} MB or more`);
