//! Tests of what is not public: the worker, reviews, cell values and the generic position.
//! `opponent/tests.rs` checks all that hints and reviews say on 3×3.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;

use super::{budget::Budget, deepening::Deepening, searcher::VariantSearch, *};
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

fn start(worker: &mut Worker, id: SearchId, position: &Position, wanted: Wanted) {
    let question = Question {
        position: position.clone(),
        wanted,
        time: AMPLE,
    };
    worker.handle(Request::Start(id, question));
}

/// Takes a step of no time, which does the same amount of work on any machine.
fn shortest_step(worker: &mut Worker) -> Option<Report> {
    worker.step(Duration::ZERO, Some(Duration::from_millis(1)))
}

/// Returns the final report on a question, and how many of the shortest steps it took.
fn answer(worker: &mut Worker, position: &Position, wanted: Wanted) -> (Report, usize) {
    start(worker, 0, position, wanted);
    let is_final = |report: &Report| report.is_final;
    let final_report = |steps| Some((shortest_step(worker).filter(is_final)?, steps));
    (1..)
        .find_map(final_report)
        .expect("a search ends when its time is up")
}

#[test]
fn a_search_in_the_shortest_steps_proves_what_one_long_search_does() {
    let mut worker = Worker::default();
    for record in [
        "5x5x4",
        "6x5x4",
        "vanishing b1",
        "5x4x4 gravity",
        "15x15x5 h8 e11 e8 h11 e5 h5 b8",
    ] {
        let game = position(record);
        let whole = Engine::new().analyse(&game, Level::Expert, AMPLE, 0).value;
        let (report, steps) = answer(&mut worker, &game, Wanted::MoveAndValue);
        assert!(steps > 1 && whole.is_some(), "{game}");
        assert_eq!(report.best_move.value, whole, "{game}");
        let next = game.after(report.best_move.best.unwrap()).unwrap();
        let reply = answer(&mut worker, &next, Wanted::MoveAndValue).0.best_move;
        assert_eq!(reply.value, whole.map(Value::flipped), "{next}");
    }
}

#[test]
fn a_lower_level_plays_as_its_seed_says_whatever_was_searched_before() {
    let mut worker = Worker::default();
    for game in ["5x5x4 c3 a1", "vanishing b1", "4x4x3 gravity"].map(position) {
        answer(&mut worker, &game, Wanted::CellValues);
        for (level, seed) in Level::ALL[..3].iter().copied().cycle().zip(0..12) {
            let (report, steps) = answer(&mut worker, &game, Wanted::Move { level, seed });
            let fresh = Engine::new().analyse(&game, level, AMPLE, seed);
            assert_eq!(
                (report.best_move.best, steps),
                (fresh.best, 1),
                "{game}: {level}"
            );
        }
    }
}

#[test]
fn the_table_is_kept_from_one_move_of_a_game_to_the_next() {
    let mut game = position("15x15x5 h8 e11 e8 h11 e5 h5 b8");
    let mut worker = Worker::default();
    let best = answer(&mut worker, &game, Wanted::MoveAndValue)
        .0
        .best_move
        .best;
    game.play(best.unwrap()).unwrap();
    let steps_to_prove = |worker: &mut Worker| answer(worker, &game, Wanted::MoveAndValue).1;
    assert!(steps_to_prove(&mut worker) < steps_to_prove(&mut Worker::default()));
}

#[test]
fn the_newest_search_goes_first_and_one_that_is_held_or_stopped_does_nothing() {
    let mut worker = Worker::default();
    start(
        &mut worker,
        1,
        &position("19x19x5 j10 k11"),
        Wanted::MoveAndValue,
    );
    assert!(shortest_step(&mut worker).is_none());
    start(
        &mut worker,
        2,
        &position("a3 a2 b3 b2"),
        Wanted::MoveAndValue,
    );
    worker.handle(Request::Hold(true));
    assert!(!worker.is_busy() && shortest_step(&mut worker).is_none());
    worker.handle(Request::Hold(false));
    let report = shortest_step(&mut worker).unwrap();
    assert_eq!((report.id, report.best_move.best), (2, Some(cell("c3"))));
    assert!(worker.is_busy());
    worker.handle(Request::Stop(1));
    assert!(!worker.is_busy());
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
            if game.outcome().is_some() {
                continue;
            }
            let (report, _) = answer(&mut Worker::default(), &game, Wanted::CellValues);
            let expected = game.legal_moves().map(|cell| (cell, truth(&game, cell)));
            let proofs = BTreeMap::from_iter(report.cell_values);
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
            let survey = surveys(&game).last().unwrap();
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

#[test]
fn a_review_of_four_in_a_row_is_proved_from_the_first_move_to_the_last() {
    let mut rng = Rng::with_seed(3);
    for start in ["gravity", "gravity d d d d d", "gravity c d d c"] {
        let game = random_game(start, &mut rng);
        let survey = surveys(&game).last().unwrap();
        for index in 0..game.moves().len() {
            let before = Engine::new().analyse(&game.rewound_to(index), Level::Expert, AMPLE, 0);
            assert!(
                before.value.is_some() && survey.findings[index].value == before.value,
                "{game}: {index}"
            );
            let is_proved = match survey.verdict(index) {
                Verdict::Mistake(kind, _) => kind.is_proved(),
                verdict => matches!(verdict, Verdict::Kept(_) | Verdict::AlreadyLost(_)),
            };
            assert!(is_proved, "{game}: {index}");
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
        let mut search = VariantSearch {
            board: position(record),
            table: &mut Default::default(),
            budget: &mut Budget::new(AMPLE),
        };
        let proved = Deepening::new(&mut search, &mut Rng::with_seed(0)).resume(&mut search);
        assert_eq!(proved.ok(), Some(value), "{record}");
    }
}

/// Returns a game's survey as it stands after each of the shortest steps.
fn surveys(game: &Position) -> impl Iterator<Item = Survey> {
    let mut worker = Worker::default();
    start(&mut worker, 0, game, Wanted::Survey);
    std::iter::from_fn(move || {
        let mut survey = Survey::new(game.clone());
        survey.findings = shortest_step(&mut worker)?.survey;
        Some(survey)
    })
}

fn surveyed(record: &str, steps: usize) -> Survey {
    surveys(&position(record)).take(steps).last().unwrap()
}

#[test]
fn a_review_of_gomoku_finds_the_unanswered_threat_and_calls_the_defence_a_guess() {
    let survey = surveyed("15x15x5 h8 h9 i8 i9 j8 a1 k8 g8 l8", 40);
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
    let survey = surveyed(&format!("{start} m2 f4 b4 g4"), 120);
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
        let mut claims = BTreeSet::new();
        for survey in surveys(&game) {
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
