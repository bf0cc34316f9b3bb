//! The rules, the engine, and the program's `analyse` and `serve`. These tests need no Bevy:
//! `cargo test --no-default-features --features cli`.

// The browser has tests of its own, in `web/tests/`.
#![cfg(not(target_arch = "wasm32"))]

#[cfg(feature = "cli")]
mod analyse;
#[path = "../common/mod.rs"]
mod common;
mod engine;
mod forced_wins;
mod four_in_a_row;
mod layers;
mod other_formats;
mod records;
mod rules;
#[cfg(feature = "cli")]
mod serve;
mod variants;
