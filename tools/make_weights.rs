//! Learns the weights for Gomoku from the engine's own games, and writes them to `assets/engine/`.
//!
//! ```sh
//! cargo run --release --no-default-features --features tools --example make_weights
//! ```
//!
//! The games are kept in `target/gomoku-games/`, so a run that was stopped goes on from its last
//! whole generation. Delete that folder to start afresh.

use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
    let weights = tictactoe::engine::tools::make_weights(&repository.join("target/gomoku-games"))?;
    Ok(fs::write(
        repository.join("assets/engine/gomoku.weights"),
        weights,
    )?)
}
