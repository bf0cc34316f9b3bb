//! The `tictactoe` program: it reads the command line, and runs the game, `analyse` or `serve`.

#[cfg(not(target_arch = "wasm32"))]
mod cli;

use std::process::ExitCode;

use bevy::prelude::*;
use tictactoe::{
    Launch, LivePlugin, OpponentPlugin, SavePlugin, Store, TicTacToePlugins, standalone_plugins,
};

#[cfg(not(target_arch = "wasm32"))]
fn main() -> ExitCode {
    use clap::Parser;

    let arguments = cli::Arguments::parse();
    let result = match arguments.mode {
        Some(cli::Mode::Analyse(analyse)) => analyse.run(),
        Some(cli::Mode::Serve(serve)) => serve.run(),
        None => arguments.launch().map(|(launch, live)| {
            let opponent = arguments.seed.map(OpponentPlugin::seeded);
            let folder = arguments.data_dir.map(Store::in_folder);
            let store = folder.unwrap_or_else(Store::usual);
            play(launch, opponent.unwrap_or_default(), live, store)
        }),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

#[cfg(target_arch = "wasm32")]
fn main() -> ExitCode {
    play(default(), default(), default(), Store::usual())
}

fn play(launch: Launch, opponent: OpponentPlugin, live: LivePlugin, store: Store) -> ExitCode {
    let game = TicTacToePlugins
        .set(opponent)
        .set(live)
        .set(SavePlugin::new(store));
    let engine = standalone_plugins();
    // A player's terminal shows only what `RUST_LOG` asks for.
    #[cfg(not(target_arch = "wasm32"))]
    let engine = engine.set(bevy::log::LogPlugin {
        filter: "off".into(),
        ..default()
    });
    let mut app = App::new();
    app.insert_resource(launch).add_plugins((engine, game));
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}
