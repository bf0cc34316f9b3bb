// The other ends of a live game, as processes on loopback: a relay, and the desktop game.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { eventually } from "./game.js";
import { SITE } from "./host.js";

const PROGRAM = process.env.TICTACTOE ?? fileURLToPath(new URL("../../../target/debug/tictactoe", import.meta.url));

/** It can be killed and started again, and ends with the test `t`. */
class Program {
  constructor(t, command, args, environment = {}) {
    Object.assign(this, { command, args, environment });
    t.after(() => this.kill());
  }

  async start() {
    this.process = spawn(this.command, this.args, { stdio: "ignore", env: { ...process.env, ...this.environment } });
    await once(this.process, "spawn");
    await eventually(() => this.isUp());
    return this;
  }

  async kill() {
    if (this.process.exitCode === null && this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}

export class Relay extends Program {
  /** `kind` is `serve`, which also hosts the site, or `ntfy`, with its default limits. */
  static async start(t, kind, ...flags) {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const address = `127.0.0.1:${probe.address().port}`;
    await once(probe.close(), "close");
    const relay =
      kind === "ntfy"
        ? new Relay(t, "ntfy", ["serve", "--listen-http", address, ...flags])
        : new Relay(t, PROGRAM, ["serve", "--site", SITE, "--listen", address]);
    relay.url = `http://${address}`;
    return relay.start();
  }

  isUp() {
    return fetch(this.url, { method: "HEAD" }).then(Boolean, () => false);
  }
}

/** A window can be minimised only under a window manager. */
export class WindowManager extends Program {
  static start(t) {
    return new WindowManager(t, "openbox", []).start();
  }

  isUp() {
    return spawnSync("xprop", ["-root", "_NET_SUPPORTING_WM_CHECK"]).stdout.includes("window id");
  }
}

const xdotool = (...args) => spawnSync("xdotool", args.map(String), { encoding: "utf8" }).stdout.trim();

/** The game in a real window, which is played by its keys and read by its title. */
export class Desktop extends Program {
  static start(t, args, environment) {
    const folder = mkdtempSync(join(tmpdir(), "tictactoe-"));
    const desktop = new Desktop(t, PROGRAM, ["--data-dir", folder, ...args], environment);
    t.after(() => rmSync(folder, { recursive: true }));
    return Object.assign(desktop, { folder }).start();
  }

  async isUp() {
    this.window = xdotool("search", "--onlyvisible", "--name", " - Tic-Tac-Toe$");
    if (this.window) xdotool("windowfocus", "--sync", this.window);
    return Boolean(this.window);
  }

  keys(...keys) {
    xdotool("key", ...keys);
  }

  /** In the window's usual size. */
  click(x, y) {
    xdotool("mousemove", "--window", this.window, x, y, "click", 1);
  }

  /** Presses Invite a friend, and gives the link. */
  async invite() {
    this.clipboard = "";
    await eventually(async () => {
      if (!this.clipboard) this.click(370, 722);
      await sleep(1000);
      return this.clipboard;
    }, /#live=/);
    return this.clipboard;
  }

  minimise() {
    xdotool("windowminimize", this.window);
    return eventually(() => this.property("WM_STATE"), /Iconic/);
  }

  restore() {
    xdotool("windowactivate", this.window);
  }

  property(name) {
    return spawnSync("xprop", ["-id", this.window, name], { encoding: "utf8" }).stdout;
  }

  /** The top of the icon, as numbers. xprop cannot draw so large an icon. */
  get icon() {
    return spawnSync("xprop", ["-id", this.window, "-len", "200000", "32x", "_NET_WM_ICON"], { encoding: "utf8" }).stdout;
  }

  hasStatus(status) {
    return eventually(() => xdotool("getwindowname", this.window), `${status} - Tic-Tac-Toe`);
  }

  hasSaved(pattern) {
    return eventually(() => readFileSync(join(this.folder, "save.json"), "utf8"), pattern);
  }

  get clipboard() {
    return spawnSync("xclip", ["-selection", "clipboard", "-out"], { encoding: "utf8" }).stdout;
  }

  set clipboard(input) {
    execFileSync("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] });
  }

  /** The processor time that it has used, in hundredths of a second. */
  get ticks() {
    const fields = readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ");
    return Number(fields[13]) + Number(fields[14]);
  }
}

/** The text of the QR code in a picture. */
export function scan(input) {
  return spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-"], { input, encoding: "utf8" }).stdout.trim();
}
