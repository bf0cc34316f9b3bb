//! A plugin's bot plays Medium: `cargo run --example bots`. The bot is in `greedy.rs`.

mod greedy;

use bevy::prelude::*;
use tictactoe::game::{Player, Players};
use tictactoe::{Launch, engine::Level, prelude::*};

fn main() -> AppExit {
    let mut launch = Launch::default();
    launch.players = Some(Players::new(
        Player::Bot("Greedy"),
        Player::Computer(Level::Medium),
    ));
    App::new()
        .add_plugins((bevy_plugins(), TicTacToePlugins, greedy::plugin))
        .insert_resource(launch)
        .run()
}
