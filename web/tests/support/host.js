// A static host for the built site, with the habits of real ones on request.
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const SITE = process.env.SITE ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/** A folder's files, by their path in it. */
export function readSite(folder = SITE) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}

export class Host {
  /** What is served, by folder. */
  sites = new Map([["/", readSite()]]);
  /** Sends the game's wasm in place of the usual answer, when set: `(response, bytes) => void`. */
  sendWasm;
  allowsAnyOrigin = false;
  /** Every path that was asked for. */
  asked = [];
  /** The paths asked for that were not there. */
  missing = [];

  #server = createServer((request, response) => this.#answer(request, response));

  /** Starts a host that stops when the test `t` ends. */
  static async start(t) {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}/`;
    t?.after(() => host.stop());
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const path = decodeURIComponent(request.url.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
    const body = [...this.sites]
      .map(([folder, files]) => path.startsWith(folder) && files.get(path.slice(folder.length)))
      .find(Boolean);
    this.asked.push(path);
    if (!body) {
      this.missing.push(path);
      return response.writeHead(403).end();
    }
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    if (this.allowsAnyOrigin) response.setHeader("Access-Control-Allow-Origin", "*");
    // As on GitHub Pages, so that a stale copy in the browser's own cache would show.
    response.setHeader("Cache-Control", "max-age=600");
    if (path.endsWith("tictactoe_bg.wasm") && this.sendWasm) this.sendWasm(response, body);
    else response.end(body);
  }
}
