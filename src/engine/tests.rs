//! What only the game sees of the engine: slices of time, hints, reviews and the values of cells.

use std::{collections::BTreeMap, time::Duration};

use fastrand::Rng;

use super::*;
use crate::rules::{Cell, Outcome, Position};

const AMPLE: Duration = Duration::from_secs(60);

fn position(record: &str) -> Position {
    record.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// A game of random moves, to its end.
fn random_game(board: &str, rng: &mut Rng) -> Position {
    let mut cells: Vec<Cell> = position(board).legal_moves().collect();
    rng.shuffle(&mut cells);
    Position::replay(position(board).rules(), &cells)
}

/// What a move leads to, by plain minimax.
fn truth(position: &Position, cell: Cell) -> Proof {
    let mut next = position.clone();
    next.play(cell).unwrap();
    let (value, moves) = match next.outcome() {
        Some(Outcome::Tie) => (Value::Draw, None),
        Some(Outcome::Win(mark)) if mark == position.turn() => (Value::Win, Some(1)),
        Some(Outcome::Win(_)) => (Value::Loss, Some(1)),
        None => {
            let reply = best_truth(&next);
            (reply.value.flipped(), reply.moves.map(|moves| moves + 1))
        }
    };
    Proof { value, moves }
}

fn best_truth(position: &Position) -> Proof {
    let proofs = position.legal_moves().map(|cell| truth(position, cell));
    let merit = |proof: &Proof| {
        let moves = i32::from(proof.moves.unwrap_or(0));
        let hurry = if proof.value == Value::Win { -1 } else { 1 };
        (proof.value, hurry * moves)
    };
    proofs.max_by_key(merit).unwrap()
}

fn surveyed(game: &Position) -> Survey {
    let mut survey = Survey::new(&Engine::new(), game);
    assert!(survey.think(AMPLE));
    survey
}

#[test]
fn the_shortest_slices_reach_the_same_answer_as_one_long_one() {
    let (game, mut engine) = (position("5x5x4 c3 a1"), Engine::new());
    for &level in Level::ALL {
        let whole = engine.analyse(&game, level, AMPLE, 7);
        engine.begin(&game, level, 7);
        while !engine.think(Duration::ZERO) {}
        assert_eq!(engine.analysis().best, whole.best, "{level}");
    }
}

#[test]
fn a_search_has_a_move_before_it_thinks_and_pauses_when_told() {
    let mut engine = Engine::new();
    engine.begin(&position("19x19x5 j10 k11"), Level::Expert, 0);
    assert!(!engine.think(Duration::ZERO));
    engine.begin(&position("9x9x5 a1 e5 b1 e6 c1 g3 d1"), Level::Expert, 0);
    assert_eq!(engine.analysis().best, Some(cell("e1")));
    assert!(engine.think(Duration::ZERO), "there is only one move");
    engine.begin(&position("c1 a3 b1 b3 a1"), Level::Expert, 0);
    assert!(engine.think(Duration::ZERO));
    assert_eq!(engine.analysis(), Analysis::default());
}

#[test]
fn a_hint_gives_the_plainest_true_reason() {
    for (record, expected) in [
        ("a3 a2 b3 b2", Reason::Wins),
        ("a3 b2 b3", Reason::Blocks),
        ("a1 b1 b2 c3", Reason::Forks),
        ("b2 b1", Reason::ForcesWin),
        ("a3 b2 c1", Reason::HoldsDraw),
        ("4x4x3 b2", Reason::Resists),
        ("misere", Reason::HoldsDraw),
        ("misere a3 a1 a2 b2 c3", Reason::ForcesWin),
    ] {
        let game = position(record);
        let analysis = Engine::new().analyse(&game, Level::Expert, AMPLE, 0);
        assert_eq!(reason(&game, &analysis), expected, "{record}");
    }
    let (game, mut engine) = (position("15x15x5 h8"), Engine::new());
    engine.begin(&game, Level::Expert, 0);
    assert_eq!(reason(&game, &engine.analysis()), Reason::Promising);
}

#[test]
fn cell_values_and_their_lengths_agree_with_minimax() {
    let (engine, mut rng) = (Engine::new(), Rng::with_seed(0));
    for board in ["3x3x3", "3x3x3 misere", "4x3x3", "4x3x3 misere", "4x4x4"] {
        for _ in 0..10 {
            let game = random_game(board, &mut rng);
            let game = game.rewound_to(game.rules().cell_count() - 7);
            let mut values = CellValues::new(&engine, game.clone());
            assert!(values.think(AMPLE));
            let expected = game.legal_moves().map(|cell| (cell, truth(&game, cell)));
            let proofs = BTreeMap::from_iter(values.proofs());
            assert_eq!(proofs, expected.collect(), "{game}");
        }
    }
}

#[test]
fn a_review_marks_the_move_that_threw_away_the_draw() {
    let survey = surveyed(&position("a3 b2 c1 a1 c3 b3 c2"));
    let [mistake] = survey.mistakes() else {
        panic!("{:?}", survey.mistakes());
    };
    assert_eq!((mistake.index, mistake.had), (3, Value::Draw));
    assert!(["a2", "b1", "b3", "c2"].map(cell).contains(&mistake.better));
    assert!((0..7).all(|index| survey.is_sound(index) == (index != 3)));
    assert_eq!(survey.turning_point(), None);
}

#[test]
fn reviews_agree_with_minimax() {
    let mut rng = Rng::with_seed(1);
    for board in ["3x3x3", "3x3x3 misere"] {
        for _ in 0..10 {
            let game = random_game(board, &mut rng);
            let survey = surveyed(&game);
            // Plain minimax is slow on the first moves.
            for (index, &played) in game.moves().iter().enumerate().skip(2) {
                let before = game.rewound_to(index);
                let had = best_truth(&before).value;
                let is_sound = truth(&before, played).value == had;
                let mistake = survey.mistakes().iter().find(|found| found.index == index);
                let claim = mistake.map(|found| (found.had, truth(&before, found.better).value));
                assert_eq!(claim, (!is_sound).then_some((had, had)), "{game}: {index}");
                assert_eq!(survey.is_sound(index), is_sound, "{game}: {index}");
            }
        }
    }
}

#[test]
fn a_review_of_gomoku_guesses_the_turning_point() {
    let game = position("15x15x5 h8 h9 i8 i9 j8 a1 k8 g8 l8");
    let mut survey = Survey::new(&Engine::new(), &game);
    // Slices of no time do a fixed amount of work, whatever the machine.
    for _ in 0..400 {
        survey.think(Duration::ZERO);
    }
    let (index, other) = survey.turning_point().unwrap();
    assert_eq!(index, 5);
    assert!(["g8", "k8"].map(cell).contains(&other), "{other}");
    assert!(survey.mistakes().is_empty() && !survey.is_sound(index));
}
