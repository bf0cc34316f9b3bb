//! The engine as a wasm file of its own, with no Bevy, which `tictactoe-engine-worker.js` runs.

// The exports are in the library's `engine/web_worker.rs`. Naming the library links them in.
use tictactoe as _;

fn main() {}
