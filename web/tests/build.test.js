// `web/build` itself, run in a scratch project with stand-ins for Rust and Trunk.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { readSite } from "./support/host.js";

const SYSTEM_TOOLS = "bash cksum cp dirname find grep mkdir mktemp mv paste rm sed sort wc xargs".split(" ");

const trunk = (snippet) => `for site; do :; done
  mkdir -p "$site/snippets" && cp web/index.html "$site" && cd "$site"
  echo glue >tictactoe.js && echo wasm >tictactoe_bg.wasm && echo ${snippet} >snippets/mirror.js`;
const TOOLS = { cargo: "", rustc: "echo /", trunk: trunk("one") };

/** Runs the script with nothing on the path but `tools` and those that every system has. */
function build(t, tools, ...args) {
  const root = mkdtempSync(join(tmpdir(), "tictactoe-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of ["build", "index.html", "shell"]) {
    cpSync(new URL(`../${path}`, import.meta.url), join(root, "web", path), { recursive: true });
  }
  const bin = join(root, "bin");
  mkdirSync(bin);
  for (const name of SYSTEM_TOOLS) symlinkSync(String(execSync(`command -v ${name}`)).trim(), join(bin, name));
  for (const [name, script] of Object.entries(tools)) {
    if (script !== null) writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(join(root, "web/build"), args, { env: { PATH: bin }, encoding: "utf8" });
  return { stderr, site: status === 0 ? readSite(join(root, "dist")) : undefined };
}

test("a missing tool is named, with the way to get it", (t) => {
  assert.match(build(t, { ...TOOLS, cargo: null }).stderr, /cargo is missing.*rustup\.rs/);
  assert.match(build(t, { ...TOOLS, rustc: "echo /nowhere" }).stderr, /rustup target add wasm32-unknown-unknown/);
  assert.match(build(t, { ...TOOLS, trunk: null }).stderr, /trunk is missing.*cargo install/);
});

test("the game's folder is renamed when anything changes, if only a snippet", (t) => {
  const wasmPath = (tools) => [...build(t, tools).site.keys()].find((path) => path.endsWith(".wasm"));
  assert.equal(wasmPath(TOOLS), wasmPath(TOOLS));
  assert.notEqual(wasmPath(TOOLS), wasmPath({ ...TOOLS, trunk: trunk("two") }));
});

test("--link-base goes into the page, if it is an address", (t) => {
  const { site } = build(t, TOOLS, "--link-base", "https://example.org/?a=1&b=2");
  assert.ok(site.get("index.html").includes('link-base" content="https://example.org/?a=1&amp;b=2">'));
  for (const bad of [[], ["example.org"], ['https://a"b'], ["https://a/#b"], ["https://a\\b"]]) {
    assert.match(build(t, TOOLS, "--link-base", ...bad).stderr, /needs an address/);
  }
});
