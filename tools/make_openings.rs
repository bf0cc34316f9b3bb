//! Prints balanced openings of Gomoku, in the form of `benches/openings.txt`.
//!
//! ```sh
//! cargo run --release --no-default-features --features tools --example make_openings
//! ```

const COUNT: usize = 500;

fn main() {
    for opening in tictactoe::engine::tools::make_openings().take(COUNT) {
        println!("{opening}");
    }
}
