//! Prints balanced openings of Gomoku, in the form of `benches/openings.txt`.
//!
//! ```sh
//! cargo run --release --no-default-features --features tools --example make_openings
//! ```
//!
//! Run `make_weights` first. Its games say which openings the network has seen.

use std::{error::Error, path::Path};

const COUNT: usize = 500;

fn main() -> Result<(), Box<dyn Error>> {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/gomoku-games");
    let openings = tictactoe::engine::tools::make_openings(&games)
        .map_err(|error| format!("cannot read the games in {}: {error}", games.display()))?;
    for opening in openings.take(COUNT) {
        println!("{opening}");
    }
    Ok(())
}
