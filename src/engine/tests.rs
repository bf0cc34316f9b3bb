//! Tests of what is not public: slices of time, reviews, cell values and the generic position.
//! `opponent/tests.rs` checks all that hints and reviews say on 3×3.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;

use super::{searcher::VariantSearch, task::Task, *};
use crate::rules::{Cell, Mark, Outcome, Position};

const AMPLE: Duration = Duration::from_secs(60);

fn position(record: &str) -> Position {
    record.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn random_game(board: &str, rng: &mut Rng) -> Position {
    let mut game = position(board);
    while let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) {
        game.play(cell).unwrap();
    }
    game
}

/// Finds what a move leads to, by plain minimax.
fn truth(position: &Position, cell: Cell) -> Proof {
    let next = position.after(cell).unwrap();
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
    let speed = |proof: &Proof| -proof.value.sign() * i32::from(proof.moves.unwrap_or(0));
    let merit = |proof: &Proof| (proof.value, speed(proof));
    proofs.max_by_key(merit).unwrap()
}

#[test]
fn the_shortest_slices_reach_the_same_answer_as_one_long_one() {
    let mut engine = Engine::new();
    for game in ["5x5x4 c3 a1", "vanishing b1", "4x4x3 gravity"].map(position) {
        for &level in Level::ALL {
            let whole = engine.analyse(&game, level, AMPLE, 7);
            engine.begin(&game, level, 7);
            while !engine.think(Duration::ZERO) {}
            assert_eq!(engine.analysis().best, whole.best, "{game}: {level}");
        }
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
fn cell_values_and_their_lengths_agree_with_minimax() {
    let mut rng = Rng::with_seed(0);
    let classic = ["3x3x3", "3x3x3 misere", "4x3x3", "4x3x3 misere", "4x4x4"];
    let gravity = ["4x3x3 gravity", "4x4x4 gravity misere"];
    for board in classic.into_iter().chain(gravity) {
        for _ in 0..10 {
            let game = random_game(board, &mut rng);
            let game = game.rewound_to(game.rules().cell_count() - 7);
            let mut values = CellValues::new(&Engine::new(), game.clone());
            assert!(values.think(AMPLE));
            let expected = game.legal_moves().map(|cell| (cell, truth(&game, cell)));
            let proofs = BTreeMap::from_iter(values.proofs());
            assert_eq!(proofs, expected.collect(), "{game}");
        }
    }
}

#[test]
fn reviews_agree_with_minimax() {
    let mut rng = Rng::with_seed(1);
    for board in ["3x3x3 misere", "4x3x3", "4x3x3 misere", "4x3x3 gravity"] {
        for _ in 0..10 {
            let game = random_game(board, &mut rng);
            let mut survey = Survey::new(&Engine::new(), &game);
            assert!(survey.think(AMPLE));
            // Plain minimax is slow on the first moves.
            let first = game.rules().cell_count() - 7;
            for (index, &played) in game.moves().iter().enumerate().skip(first) {
                let before = game.rewound_to(index);
                let had = best_truth(&before).value;
                let left = truth(&before, played).value;
                let is_right = match survey.verdict(index) {
                    Verdict::Kept(value) => value != Value::Loss && [had, left] == [value; 2],
                    Verdict::AlreadyLost(_) => had == Value::Loss,
                    Verdict::Mistake(kind, better) => {
                        let is_kept = truth(&before, better).value == had;
                        left < had && is_kept && kind == MistakeKind::ThrewAway { had, left }
                    }
                    _ => false,
                };
                assert!(is_right, "{game}: {index}");
            }
        }
    }
}

/// No game uses the generic position, so the classic game stands in for a new one.
#[test]
fn the_generic_position_proves_values_on_the_smallest_and_the_largest_board() {
    for (record, value) in [
        ("b2 a1", Value::Draw),
        ("b2 a2", Value::Win),
        ("3x3x3 misere a1 b1 a2 c2", Value::Loss),
        ("19x19x5 j18 a1 k18 c1 l18 e1", Value::Win),
    ] {
        let mut task = Task::new(None, |clock, proved| async move {
            let table = Engine::new().tables.lend();
            let mut search = VariantSearch::new(position(record), table, clock);
            let mut moves = search.ordered_moves(&mut Rng::with_seed(0));
            let value = search.deepen(&mut moves, &mut |_, _| {}).await;
            proved.with(|proved| *proved = value.ok());
        });
        task.run(AMPLE);
        assert_eq!(task.report(), Some(value), "{record}");
    }
}

/// Surveys a game in slices of no time, which do the same amount of work on any machine.
fn surveyed(record: &str, slices: usize) -> Survey {
    let mut survey = Survey::new(&Engine::new(), &position(record));
    for _ in 0..slices {
        survey.think(Duration::ZERO);
    }
    survey
}

#[test]
fn a_review_of_gomoku_finds_the_unanswered_threat_and_calls_the_defence_a_guess() {
    let survey = surveyed("15x15x5 h8 h9 i8 i9 j8 a1 k8 g8 l8", 1000);
    let Verdict::Mistake(MistakeKind::Loses, better) = survey.verdict(5) else {
        panic!("{:?}", survey.verdict(5));
    };
    assert!(["g8", "k8"].map(cell).contains(&better), "{better}");
    assert!(survey.was_last_chance(5) && !survey.was_last_chance(1));
    assert_eq!(survey.verdict(7), Verdict::LostBy(5));
    assert_eq!(survey.standing(5), Standing::Proved(Some(Mark::X)));
    assert!(matches!(survey.standing(1), Standing::Estimated(..)));
}

#[test]
fn a_review_of_gomoku_finds_a_missed_win_by_a_run_of_fours() {
    // X's k8 makes a four across, and then k9 an open four upwards.
    let start = "15x15x5 h8 g8 i8 a1 j8 c4 k10 d4 k11 e4";
    let survey = surveyed(&format!("{start} m2 f4 b4 g4"), 3000);
    let Verdict::Mistake(kind, better) = survey.verdict(10) else {
        panic!("{:?}", survey.verdict(10));
    };
    assert_eq!(kind.had(), Some(Value::Win));
    let next = position(&format!("{start} {better}"));
    let reply = Engine::new().analyse(&next, Level::Expert, AMPLE, 0);
    assert_eq!(reply.value, Some(Value::Loss));
}

#[test]
fn what_a_review_calls_proved_stays_so_however_early_it_is_asked() {
    let mut rng = Rng::with_seed(2);
    let classic = ["4x4x3", "4x4x4", "5x4x4", "4x3x3 misere"];
    for board in classic.into_iter().chain(["vanishing", "5x4x4 gravity"]) {
        let game = random_game(board, &mut rng);
        let mut survey = Survey::new(&Engine::new(), &game);
        let mut claims = BTreeSet::new();
        while !survey.think(Duration::ZERO) {
            let claim = |index| Some((index, survey.value_of(index)?));
            claims.extend((0..game.moves().len()).filter_map(claim));
        }
        assert!(!claims.is_empty());
        claims.retain(|(index, _)| index + 1 < game.moves().len());
        for (index, value) in claims {
            let reply = Engine::new().analyse(&game.rewound_to(index + 1), Level::Expert, AMPLE, 0);
            assert_eq!(reply.value, Some(value.flipped()), "{game}: {index}");
        }
    }
}

#[test]
fn in_ultimate_a_reason_names_the_small_board_that_a_move_wins_or_saves() {
    for (record, tactic, mark) in [
        ("ultimate d4 b2 f6 h8", Tactic::TakesBoard, Mark::X),
        ("ultimate d4 b2 f6 g7 a1 a2 b5", Tactic::SavesBoard, Mark::X),
    ] {
        let reason = Reason::new(&position(record), cell("e5"), None);
        let lines = Vec::from_iter(reason.threats.iter().map(|line| (line.mark, line.ends())));
        assert_eq!(reason.tactic, tactic);
        assert_eq!(lines, [(mark, ["d4", "f6"].map(cell))]);
    }
}

#[test]
fn a_line_that_is_about_to_vanish_or_hangs_in_the_air_is_no_threat() {
    for (record, name) in [
        ("vanishing a1 a3 b1 c2 b3", "c1"),
        ("gravity b1 a1 a2 c1 b2 g1 c2", "d1"),
    ] {
        let reason = Reason::new(&position(record), cell(name), None);
        assert_eq!(reason.tactic, Tactic::Quiet);
    }
}
