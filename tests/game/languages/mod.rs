//! The game in the player's language. `layout::assert_tidy` checks each screen in every language.

mod choosing;
mod files;
mod plugins;
mod screens;

use bevy::prelude::*;
use tictactoe::prelude::*;

use crate::support::*;

fn language(game: &TestGame) -> &'static str {
    game.get::<Words>().language()
}
