//! The `tictactoe` program. On a desktop its command line chooses the game, `analyse` or `serve`.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    cli::run()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use bevy::prelude::*;
    use tictactoe::{SavePlugin, Store, TicTacToePlugins, standalone_plugins};

    let game = TicTacToePlugins.set(SavePlugin::new(Store::usual()));
    App::new().add_plugins((standalone_plugins(), game)).run();
}
