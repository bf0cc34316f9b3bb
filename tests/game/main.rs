//! The game's behaviour, through its real plugins and public API. It is one test binary, since each
//! further one would link Bevy again. The tests that need no Bevy are in `tests/without_bevy/`.

// The browser has tests of its own, in `web/tests/`.
#![cfg(not(target_arch = "wasm32"))]

mod access;
mod added_buttons;
mod animation;
mod bots;
mod cli;
#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod double_taps;
mod extending;
mod files;
mod fingers;
mod help;
mod hints;
mod history;
mod keyboard;
mod languages;
mod layout;
mod live;
mod looks;
mod model;
mod monkey;
mod opponent;
mod picker;
mod plugins;
mod pointer;
mod puzzles;
mod records;
mod result;
mod review;
mod rules;
mod saves;
mod series;
mod sound;
mod support;
mod thinking;
mod turns;
mod variants;
mod your_games;
mod zoom;

// For the copy of the built-in animations that `animation` compiles as an outside plugin.
use tictactoe::prelude;
