//! Measures the engine: `cargo bench --bench engine [-- proofs | levels | clock]`.

#[path = "../tests/game/support/positions.rs"]
mod positions;

use std::time::{Duration, Instant};

use fastrand::Rng;
use positions::{every_position, position};
use tictactoe::{
    engine::{Engine, Level},
    rules::{Mark, Outcome, Position},
};

fn main() {
    let words = std::env::args().skip(1);
    let chosen: Vec<String> = words.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 3] = [("proofs", proofs), ("levels", levels), ("clock", clock)];
    for (name, measure) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            measure();
        }
    }
}

/// How long proofs take.
fn proofs() {
    let mut engine = Engine::new();
    let mut prove = |position: &Position| {
        let start = Instant::now();
        let analysis = engine.analyse(position, Level::Expert, Duration::from_secs(10), 0);
        (start.elapsed(), analysis.value)
    };
    for board in ["3x3x3", "3x3x3 misere"] {
        let mut positions = every_position(board);
        positions.retain(|position| position.outcome().is_none());
        // The best of three, because among thousands of runs the system interrupts a few.
        let times = positions.iter().filter_map(|position| {
            let (time, value) = (0..3).map(|_| prove(position)).min()?;
            assert!(value.is_some(), "{position} was not proved");
            Some(time)
        });
        let slowest = times.max().unwrap_or_default();
        println!(
            "{board}: the slowest of {} positions takes {slowest:.2?}",
            positions.len()
        );
    }
    for board in [
        "4x4x4",
        "4x4x3 misere",
        "5x5x4",
        "5x5x5",
        "6x5x4",
        "6x6x5",
        "7x7x5",
    ] {
        match prove(&position(board)) {
            (time, Some(value)) => println!("{board}: {value} in {time:.2?}"),
            (time, None) => println!("{board}: not proved in {time:.2?}"),
        }
    }
}

/// How each level fares against the one below.
fn levels() {
    duel("3x3x3", Level::Medium, Level::Easy, 1000);
    for pair in Level::ALL.windows(2) {
        duel("9x9x5", pair[1], pair[0], 100);
    }
}

fn duel(board: &str, upper: Level, lower: Level, games: u64) {
    let mut engine = Engine::new();
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for number in 0..games {
        let (mut game, mut rng) = (position(board), Rng::with_seed(number));
        let mark = if number % 2 == 0 { Mark::X } else { Mark::O };
        while game.outcome().is_none() {
            let level = if game.turn() == mark { upper } else { lower };
            let analysis = engine.analyse(&game, level, Duration::from_millis(30), rng.u64(..));
            let best = analysis.best.expect("the game is not over");
            game.play(best).expect("the engine's move is legal");
        }
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == mark => won += 1,
            Some(Outcome::Win(_)) => lost += 1,
            _ => drawn += 1,
        }
    }
    let percent = f64::from(2 * won + drawn) * 50.0 / games as f64;
    let tally = format!("{won} won, {drawn} drawn, {lost} lost");
    println!("{board}: {upper} against {lower}: {percent:.1}% ({tally})");
}

/// How far `analyse` runs over its time, on boards that it cannot solve.
fn clock() {
    let mut engine = Engine::new();
    for time in [1, 10, 100].map(Duration::from_millis) {
        let mut worst = Duration::ZERO;
        for board in ["9x9x5", "15x15x5", "19x19x5", "19x19x8", "19x19x4 misere"] {
            for seed in 0..5 {
                let start = Instant::now();
                engine.analyse(&position(board), Level::Expert, time, seed);
                worst = worst.max(start.elapsed().saturating_sub(time));
            }
        }
        println!("given {time:?}: at most {worst:.2?} over");
    }
}
