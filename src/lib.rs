//! Tic-tac-toe as a Bevy ECS game.
//!
//! ```no_run
//! # #[cfg(feature = "bevy")] {
//! use bevy::prelude::*;
//! use tictactoe::prelude::*;
//!
//! App::new().add_plugins((bevy_plugins(), TicTacToePlugins)).run();
//! # }
//! ```
//!
//! The README has a tour of the source, from a click to the status text. To add animations or
//! buttons of your own, start at the module `animation`. Without the default feature `bevy`, the
//! library has only [`rules`] and [`engine`].

// Much of the rules and the engine is there for the game's screens alone.
#![cfg_attr(not(feature = "bevy"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod rules;

#[cfg(feature = "bevy")]
pub mod animation;
#[cfg(feature = "bevy")]
mod extras;
#[cfg(feature = "bevy")]
pub mod game;
#[cfg(feature = "bevy")]
mod input;
#[cfg(feature = "bevy")]
mod inspectors;
#[cfg(feature = "bevy")]
mod language;
#[cfg(feature = "bevy")]
mod options;
#[cfg(feature = "bevy")]
mod platform;
#[cfg(feature = "bevy")]
mod plugins;
#[cfg(feature = "bevy")]
pub mod prelude;
#[cfg(feature = "bevy")]
mod save_parts;
#[cfg(feature = "bevy")]
mod ui;
#[cfg(feature = "bevy")]
pub mod view;

#[cfg(feature = "bevy")]
pub use plugins::*;
