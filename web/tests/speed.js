// Prints the worker's figures in docs/engine.md: how long it takes to prove the positions of
// `cargo bench --bench engine -- speed`, and how soon it takes a request in the middle of a search.
import { readFileSync } from "node:fs";
import { launch } from "./support/browser.js";
import { Host } from "./support/host.js";

const RUNS = 5;
const FILES = ["gomoku.txt", "four-in-a-row.txt"];
const lists = FILES.map((file) => readFileSync(new URL(`../../benches/${file}`, import.meta.url), "utf8").trim().split("\n"));

/** Runs in an empty page of the site, so that drawing takes no time from the worker. */
async function measure({ script, lists, runs }) {
  const worker = new Worker(script, { type: "module" });
  const until = (test) => new Promise((resolve) => (worker.onmessage = ({ data }) => test(data) && resolve()));
  const ask = (position) => worker.postMessage(JSON.stringify({ Start: [0, { position, wanted: "MoveAndValue", time: { secs: 60, nanos: 0 } }] }));
  const time = async (start, isDone) => {
    const before = performance.now();
    start();
    await until(isDone);
    return performance.now() - before;
  };
  await until(({ news }) => news === "ready");

  const proofs = [];
  for (const records of lists) {
    const bests = [];
    for (const record of records) {
      const times = [];
      for (let run = 0; run < runs; run++) {
        // A search under other rules empties the table.
        await time(() => ask("3x3x3"), ({ news }) => news);
        times.push(await time(() => ask(record), ({ news }) => news));
      }
      bests.push(Math.min(...times));
    }
    proofs.push({ total: bests.reduce((sum, best) => sum + best), slowest: Math.max(...bests) });
  }

  const stops = [];
  for (let run = 0; run < 50; run++) {
    ask("15x15x5 h8 i9");
    await new Promise((resolve) => setTimeout(resolve, 100 + run));
    stops.push(await time(() => worker.postMessage(JSON.stringify({ Stop: 0 })), ({ isBusy }) => !isBusy));
  }
  return { proofs, stopping: Math.max(...stops) };
}

const [host, browser] = [await Host.start(), await launch()];
const site = host.sites.get("/").set("empty.html", "<!doctype html>");
const script = [...site.keys()].find((path) => path.endsWith("engine-worker.js"));
const page = await browser.newPage();
await page.goto(`${host.url}empty.html`);
const { proofs, stopping } = await page.evaluate(measure, { script, lists, runs: RUNS });
for (const [index, { total, slowest }] of proofs.entries()) {
  console.log(`${FILES[index]}: proved in ${total.toFixed(0)} ms, the slowest in ${slowest.toFixed(0)} ms`);
}
console.log(`the slowest of 50 stops took ${stopping.toFixed(0)} ms`);
await browser.close();
host.stop();
