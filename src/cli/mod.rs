//! The command line. It is part of the binary, and uses only the library's public API.

mod analyse;
mod lines;
#[cfg(feature = "bevy")]
mod live;
#[cfg(feature = "bevy")]
mod play;
#[cfg(feature = "bevy")]
mod seat;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tic-tac-toe, from 3×3 to Gomoku, and three more games. With no flags, it carries on the saved game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[cfg(feature = "bevy")]
    #[command(flatten)]
    play: play::Play,
    #[command(subcommand)]
    mode: Option<Mode>,
}

#[derive(Subcommand)]
enum Mode {
    /// Answer game records, one a line, with JSON; opens no window
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Analyse),
    /// Relay live games, and host the page; opens no window
    Serve(serve::Serve),
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.mode {
        Some(Mode::Analyse(analyse)) => analyse.run(),
        Some(Mode::Serve(serve)) => serve.run(),
        #[cfg(feature = "bevy")]
        None => arguments.play.run(),
        #[cfg(not(feature = "bevy"))]
        None => Err("this build has no game, only `analyse` and `serve`; see --help".into()),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
