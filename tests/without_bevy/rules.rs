//! The rules, against the known sizes of their move trees.

use std::collections::HashMap;

use tictactoe::rules::Position;

use crate::common::*;

#[test]
fn there_are_255168_games() {
    fn count(game: &Position, totals: &mut HashMap<&str, u32>) {
        if game.outcome().is_some() {
            return *totals.entry(game.status()).or_default() += 1;
        }
        for cell in game.legal_moves() {
            count(&after(game, cell), totals);
        }
    }
    let mut totals = HashMap::new();
    count(&Position::default(), &mut totals);
    let known = [(X_WINS, 131_184), (O_WINS, 77_904), (TIED, 46_080)];
    assert_eq!(totals, known.into());
}

fn games(position: &Position, moves: u32) -> usize {
    match moves {
        1 => position.legal_moves().count(),
        _ => position
            .legal_moves()
            .map(|cell| games(&after(position, cell), moves - 1))
            .sum(),
    }
}

#[test]
fn the_move_trees_have_their_known_sizes() {
    let sizes = |board| [1, 2, 3, 4].map(|moves| games(&position(board), moves));
    assert_eq!(sizes("ultimate"), [81, 720, 6_336, 55_080]);
    assert_eq!(sizes("gravity"), [7, 49, 343, 2_401]);
    // Only now can a column be full, or the game be won.
    assert_eq!(games(&position("gravity"), 7), 823_536);
    assert_eq!(every_position("vanishing").len(), 73_450);
}
