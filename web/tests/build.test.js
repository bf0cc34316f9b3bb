// `web/build` itself, run in a scratch project with stand-ins for Rust and Trunk.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { readSite } from "./support/host.js";

const SYSTEM_TOOLS = "bash cat cksum cp dirname find grep mkdir mktemp mv paste rm sed sort wc".split(" ");

const trunk = (snippet, program = "tictactoe") => `for site; do :; done
  mkdir -p "$site/snippets" && cp web/index.html "$site" && cd "$site"
  echo glue >${program}.js && echo wasm >${program}_bg.wasm && echo ${snippet} >snippets/mirror.js
  echo glue >tictactoe-engine.js && echo wasm >tictactoe-engine_bg.wasm && echo worker >tictactoe-engine-worker.js`;
/** It says where a manifest and the build script's files are, as Cargo does. */
const cargo = `[ "$1" != locate-project ] || { echo "$3"; exit; }
  mkdir -p "$OUT/languages" && cd "$OUT" && echo "var pageWords = 'ü';" >page-words.js
  echo en >languages/en.bin && echo "$TICTACTOE_PACKS_ARE_FILES \${TICTACTOE_PLUGIN_WORDS##*/}" >languages/de.bin
  echo '{"env":[["TICTACTOE_OUT_DIR","'"$OUT"'"]],"out_dir":"elsewhere"}'`;
const TOOLS = { cargo, rustc: "echo /", trunk: trunk("one") };

/** A crate that extends the game. */
const OTHER = "my crate";
const OTHER_FILES = ["Cargo.toml", "assets/x.png", "assets/a & b/it's \"o\".png", "assets/.DS_Store", "Cargo.lock"];

/** Runs the script with nothing on the path but `tools` and those that every system has. */
function build(t, tools, ...args) {
  const root = mkdtempSync(join(tmpdir(), "tictactoe-"));
  t.after(() => rmSync(root, { recursive: true }));
  for (const path of ["web/build", "web/index.html", "web/shell", "web/worker", "assets", "Cargo.toml", "Trunk.toml"]) {
    cpSync(new URL(`../../${path}`, import.meta.url), join(root, path), { recursive: true });
  }
  for (const path of OTHER_FILES.map((path) => join(root, OTHER, path))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "");
  }
  const bin = join(root, "bin");
  mkdirSync(bin);
  for (const name of SYSTEM_TOOLS) symlinkSync(String(execSync(`command -v ${name}`)).trim(), join(bin, name));
  for (const [name, script] of Object.entries(tools)) {
    if (script !== null) writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const options = { cwd: root, env: { PATH: bin, OUT: join(root, "out dir") }, encoding: "utf8" };
  const { status, stderr } = spawnSync(join(root, "web/build"), args, options);
  const crate = args.includes(OTHER) ? join(root, OTHER) : root;
  return { stderr, left: readdirSync(crate).sort(), site: status === 0 ? readSite(join(crate, "dist")) : undefined };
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

test("the page gets its words, and the site each pack but English's, with a crate's own characters", (t) => {
  const packs = ({ site }) => [...site].filter(([path]) => path.endsWith(".bin")).map(([, bytes]) => String(bytes));
  const built = build(t, TOOLS);
  assert.match(String(built.site.get("index.html")), /<script id="words">\nvar pageWords = 'ü';\n *<\/script>/);
  assert.deepEqual(packs(built), ["true \n"]);
  assert.deepEqual(packs(build(t, TOOLS, "--crate", OTHER)), ["true assets\n"]);
  assert.match(build(t, { ...TOOLS, cargo: "" }).stderr, /has no words for the page/);
});

test("--link-base goes into the page, if it is an address", (t) => {
  const { site } = build(t, TOOLS, "--link-base", "https://example.org/?a=1&b=2");
  assert.ok(site.get("index.html").includes('link-base" content="https://example.org/?a=1&amp;b=2">'));
  for (const bad of [[], ["example.org"], ['https://a"b'], ["https://a/#b"], ["https://a\\b"]]) {
    assert.match(build(t, TOOLS, "--link-base", ...bad).stderr, /needs an address/);
  }
});

test("--relay goes into the page, if it is an address, and there is none by default", (t) => {
  const relay = (...args) => String(build(t, TOOLS, ...args).site.get("index.html")).match(/-relay" content="(.*)">/)[1];
  assert.equal(relay(), "");
  for (const good of ["https://ntfy.example.org", "http://[::1]:8080/relay/"]) assert.equal(relay("--relay", good), good);
  for (const bad of [[], ["example.org"], ['https://a"b'], ["https://a/?b"], ["https://a@b"]]) {
    assert.match(build(t, TOOLS, "--relay", ...bad).stderr, /--relay needs an address/);
  }
});

test("--name goes into the page, if it is a plain name", (t) => {
  assert.ok(build(t, TOOLS, "--name=anna-ttt").site.get("index.html").includes('tictactoe-name" content="anna-ttt">'));
  for (const bad of [[], ['a"b'], ["/games/"], ["a|b"], ["a".repeat(65)], ["--link-base"]]) {
    assert.match(build(t, TOOLS, "--name", ...bad).stderr, /--name needs/);
  }
});

test("--crate builds another crate with the game's page and profile, its assets and its logs", (t) => {
  const checking = `grep -q 'lto = "fat"' .cargo/config.toml || exit 1\n${trunk("one", "spin")}`;
  const { site, left } = build(t, { ...TOOLS, trunk: `! grep -q lean web/index.html || exit 1\n${checking}` }, "--crate", OTHER);
  const paths = [...site.keys()].filter((path) => path !== "service-worker.js").sort();
  assert.deepEqual(paths.map((path) => path.replace(/^game-\w+/, "game")), [
    OTHER_FILES[2], OTHER_FILES[1], "game/languages/de.bin", "game/snippets/mirror.js",
    "game/tictactoe-engine-worker.js", "game/tictactoe-engine.js", "game/tictactoe-engine_bg.wasm",
    "game/tictactoe.js", "game/tictactoe_bg.wasm", "index.html",
  ]);
  assert.deepEqual(JSON.parse(String(site.get("service-worker.js")).match(/^const FILES = (.*);$/m)[1]), paths);
  assert.deepEqual(left, ["Cargo.lock", "Cargo.toml", "assets", "dist"]);
});

test("--crate refuses a folder that is no crate, and a failed build leaves nothing behind", (t) => {
  assert.match(build(t, TOOLS, "--crate", "web").stderr, /needs the folder that has your Cargo.toml/);
  assert.deepEqual(build(t, { ...TOOLS, trunk: "exit 1" }, "--crate", OTHER).left, ["Cargo.lock", "Cargo.toml", "assets"]);
});
