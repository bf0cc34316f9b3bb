//! Four in a row on 7×6 is played perfectly, by a solver of its own and a book.

use std::time::Duration;

use fastrand::Rng;
use tictactoe::engine::{Analysis, Engine, Level, Value};
use tictactoe::rules::{Mark, Outcome, Position};

use crate::common::{after, long_game, position};

const AMPLE: Duration = Duration::from_secs(120);

fn expert(game: &Position) -> Analysis {
    Engine::new().analyse(game, Level::Expert, AMPLE, 0)
}

/// Returns what a position is worth to the side that has just moved.
fn value_for_last_mover(game: &Position) -> Value {
    match (game.outcome(), expert(game).value) {
        (Some(Outcome::Win(_)), _) | (None, Some(Value::Loss)) => Value::Win,
        (Some(Outcome::Tie), _) | (None, Some(Value::Draw)) => Value::Draw,
        (None, Some(Value::Win)) => Value::Loss,
        (None, None) => panic!("{game} was not proved"),
    }
}

/// A random game in which neither side gets the chance to win at once, for as long as that can be.
fn careful_game(rng: &mut Rng) -> Vec<Position> {
    let is_open = |game: &Position| game.outcome().is_none();
    let is_quiet = |game: &Position| game.legal_moves().all(|cell| is_open(&after(game, cell)));
    let next = |game: &Position| {
        let replies = game.legal_moves().map(|cell| after(game, cell));
        rng.choice(Vec::from_iter(
            replies.filter(|next| is_open(next) && is_quiet(next)),
        ))
    };
    std::iter::successors(Some(position("gravity")), next).collect()
}

#[test]
fn the_first_moves_have_their_published_values() {
    use Value::*;

    let start = position("gravity");
    let analysis = expert(&start);
    assert_eq!(
        (analysis.value, analysis.best),
        (Some(Win), "d1".parse().ok())
    );
    let values = start
        .legal_moves()
        .map(|cell| value_for_last_mover(&after(&start, cell)));
    assert_eq!(
        Vec::from_iter(values),
        [Loss, Loss, Draw, Win, Draw, Loss, Loss]
    );
}

/// `can_win_within` uses the search of all gravity boards, which knows no strategy and no book.
#[test]
fn the_solver_agrees_with_the_general_search() {
    let (mut rng, mut engine) = (Rng::with_seed(0), Engine::new());
    let mut seen = [0; 3];
    for game in (0..150).flat_map(|_| careful_game(&mut rng).into_iter().skip(18)) {
        let mut wins = |mark| engine.can_win_within(&game, mark, 21, AMPLE).unwrap();
        let value = match (wins(game.turn()), wins(game.turn().other())) {
            (true, _) => Value::Win,
            (_, true) => Value::Loss,
            _ => Value::Draw,
        };
        assert_eq!(expert(&game).value, Some(value), "{game}");
        seen[value as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

/// The opening's answers come from the book or the solver, so this holds each against the other.
#[test]
fn in_the_opening_a_value_is_that_of_the_best_move() {
    let mut rng = Rng::with_seed(1);
    for game in (0..4).flat_map(|_| careful_game(&mut rng).into_iter().take(13)) {
        let analysis = expert(&game);
        let value_of = |cell| value_for_last_mover(&after(&game, cell));
        assert_eq!(
            game.legal_moves().map(value_of).max(),
            analysis.value,
            "{game}"
        );
        assert_eq!(analysis.best.map(value_of), analysis.value, "{game}");
    }
}

#[test]
fn no_position_takes_much_effort() {
    let mut rng = Rng::with_seed(2);
    for game in (0..12).flat_map(|_| long_game("gravity", &mut rng)) {
        let mut engine = Engine::new();
        let analysis = engine.analyse(&game, Level::Expert, AMPLE, 0);
        assert!(
            analysis.value.is_some() && engine.positions_searched() < 3_000_000,
            "{game}"
        );
    }
}

#[test]
fn expert_wins_every_game_that_it_starts() {
    let mut engine = Engine::new();
    for (seed, opponent) in (0..).zip([Level::Medium, Level::Hard, Level::Hard, Level::Expert]) {
        let mut game = position("gravity");
        while game.outcome().is_none() {
            let level = if game.turn() == Mark::X {
                Level::Expert
            } else {
                opponent
            };
            game = after(
                &game,
                engine.analyse(&game, level, AMPLE, seed).best.unwrap(),
            );
        }
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)), "{game}");
    }
}

/// The book knows that these are lost, but not which move holds out.
#[test]
fn in_a_lost_opening_expert_does_not_allow_a_quick_win() {
    let mut games = vec![position("gravity d1")];
    for _ in 0..2 {
        let replies =
            |game| Vec::from_iter(Position::legal_moves(game).map(|cell| after(game, cell)));
        games = games.iter().flat_map(replies).collect();
    }
    let mut lost = 0;
    for game in games {
        let analysis = expert(&game);
        lost += usize::from(analysis.value == Some(Value::Loss));
        let next = after(&game, analysis.best.unwrap());
        let is_quick = Engine::new().can_win_within(&next, Mark::X, 3, AMPLE);
        assert_eq!(is_quick, Some(false), "{next}");
    }
    assert!(lost > 10, "{lost}");
}
