//! `Engine::can_win_within`, against a plain minimax.

use std::time::Duration;

use tictactoe::engine::Engine;
use tictactoe::rules::{Mark, Outcome, Position};

fn wins_within(position: &Position, mark: Mark, moves: u8) -> bool {
    if position.outcome().is_some() || moves == 0 {
        return position.outcome() == Some(Outcome::Win(mark));
    }
    let is_attacking = position.turn() == mark;
    let mut results = position.legal_moves().map(|cell| {
        let mut next = position.clone();
        next.play(cell).unwrap();
        wins_within(&next, mark, moves - u8::from(is_attacking))
    });
    results.any(|wins| wins == is_attacking) == is_attacking
}

#[test]
fn either_side_is_said_to_win_in_time_just_if_it_does() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(0), Engine::new());
    let mut wins = 0;
    for board in ["3x3x3", "4x3x3", "vanishing", "5x4x3 gravity"].repeat(20) {
        let mut position: Position = board.parse().unwrap();
        while let Some(cell) = rng.choice(Vec::from_iter(position.legal_moves())) {
            position.play(cell).unwrap();
            let (mark, moves) = ([Mark::X, Mark::O][rng.usize(..2)], rng.u8(..4));
            let expected = wins_within(&position, mark, moves);
            let found = engine.can_win_within(&position, mark, moves, Duration::MAX);
            assert_eq!(found, Some(expected), "{mark} in {moves}: {position}");
            wins += usize::from(expected);
        }
    }
    assert!(wins > 100, "{wins}");
}
