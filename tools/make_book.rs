//! Computes the opening book of four in a row, and writes it to `assets/engine/`.
//!
//! ```sh
//! cargo run --release --no-default-features --features tools --example make_book
//! ```

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/assets/engine/four-in-a-row.book"
);

fn main() -> std::io::Result<()> {
    std::fs::write(FILE, tictactoe::engine::tools::make_book())
}
