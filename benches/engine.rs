//! Measures the engine: `cargo bench --bench engine [-- speed | proofs | levels | clock | vanishing | games]`.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/common/positions.rs"]
mod positions;

use std::time::{Duration, Instant};

use fastrand::Rng;
use positions::{after, every_position, position};
use tictactoe::{
    engine::{Engine, Level},
    rules::{Cell, Mark, Outcome, Position, Variant},
};

fn main() {
    let words = std::env::args().skip(1);
    let chosen: Vec<String> = words.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 6] = [
        ("speed", speed),
        ("proofs", proofs),
        ("levels", levels),
        ("clock", clock),
        ("vanishing", vanishing),
        ("games", games),
    ];
    for (name, measure) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            measure();
        }
    }
}

/// How fast positions are searched. `web/tests/speed.js` proves the same ones in a browser.
fn speed() {
    const RUNS: u64 = 5;
    for (name, records) in [
        ("Gomoku", include_str!("gomoku.txt")),
        ("four in a row", include_str!("four-in-a-row.txt")),
    ] {
        let mut engine = Engine::new();
        let best_time = |game: Position| {
            let times = (0..RUNS).map(|_| {
                let start = Instant::now();
                let analysis = engine.analyse(&game, Level::Expert, Duration::MAX, 0);
                assert!(analysis.value.is_some());
                start.elapsed()
            });
            times.min().unwrap_or_default()
        };
        let times = Vec::from_iter(records.lines().map(position).map(best_time));
        let total: Duration = times.iter().sum();
        let slowest = times.into_iter().max().unwrap_or_default();
        let millions = (engine.positions_searched() / RUNS) as f64 / total.as_secs_f64() / 1e6;
        println!(
            "{name}: {total:.2?}, the slowest {slowest:.2?}, {millions:.2} million positions a second"
        );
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

/// How long the proof of each position of vanishing takes.
fn vanishing() {
    let mut engine = Engine::new();
    for board in ["3x3x3 vanishing", "3x3x3 vanishing misere"] {
        let mut positions = every_position(board);
        positions.retain(|position| position.outcome().is_none());
        let times = positions.iter().map(|position| {
            let start = Instant::now();
            let analysis = engine.analyse(position, Level::Expert, Duration::from_secs(10), 0);
            assert!(analysis.value.is_some(), "{position} was not proved");
            (start.elapsed(), position.to_string())
        });
        let (time, slowest) = times.max().unwrap_or_default();
        println!(
            "{slowest}: the slowest of {} positions, at {time:.2?}",
            positions.len()
        );
    }
}

/// How each level fares against the one below.
fn levels() {
    duel("3x3x3", Some(Level::Medium), Level::Easy, 1000);
    for pair in Level::ALL.windows(2) {
        duel("9x9x5", Some(pair[1]), pair[0], 100);
    }
}

/// The same in the other games, and how a beginner fares against Easy.
fn games() {
    for board in ["vanishing", "ultimate", "gravity"] {
        // Against Easy, vanishing is short and much a matter of luck.
        let is_chancy = |lower| board == "vanishing" && lower == Level::Easy;
        let games = |lower| if is_chancy(lower) { 1000 } else { 100 };
        duel(board, None, Level::Easy, games(Level::Easy));
        for pair in Level::ALL.windows(2) {
            duel(board, Some(pair[1]), pair[0], games(pair[0]));
        }
    }
}

/// Completes three or four in a row, or else stops that, and otherwise plays anywhere. In ultimate
/// it sees only the small board that it plays in.
fn beginner(game: &Position, rng: &mut Rng) -> Option<Cell> {
    let mut cells = Vec::from_iter(game.legal_moves());
    rng.shuffle(&mut cells);
    let is_ultimate = game.rules().variant() == Variant::Ultimate;
    let makes_three = |cell: Cell, mark| {
        let [x, y] = [cell.column(), cell.row()].map(|index| index / 3 * 3);
        let holds = |(right, up)| {
            let other = Cell::new(x + right, y + up);
            other == cell || game.get(other) == Some(mark)
        };
        let (right, up) = (cell.column() % 3, cell.row() % 3);
        let lines =
            [0, 1, 2].map(|step| [(step, up), (right, step), (step, step), (step, 2 - step)]);
        is_ultimate && (0..4).any(|line| lines.iter().all(|places| holds(places[line])))
    };
    cells.into_iter().max_by_key(|&cell| {
        let next = after(game, cell);
        let is_safe = is_ultimate
            || next
                .legal_moves()
                .all(|reply| after(&next, reply).outcome().is_none());
        let in_small_board = [game.turn(), next.turn()].map(|mark| makes_three(cell, mark));
        (next.outcome().is_some(), is_safe, in_small_board)
    })
}

/// With no `upper` level, the beginner plays.
fn duel(board: &str, upper: Option<Level>, lower: Level, games: u64) {
    let (mut engine, time) = (Engine::new(), Duration::from_millis(30));
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for number in 0..games {
        let (mut game, mut rng) = (position(board), Rng::with_seed(number));
        let mark = if number % 2 == 0 { Mark::X } else { Mark::O };
        while game.outcome().is_none() {
            let is_upper = game.turn() == mark;
            let level = if is_upper { upper } else { Some(lower) };
            let best = match level {
                Some(level) => engine.analyse(&game, level, time, rng.u64(..)).best,
                None => beginner(&game, &mut rng),
            };
            let best = best.expect("the game is not over");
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
    let upper = upper.map_or("a beginner".into(), |level| level.to_string());
    println!("{board}: {upper} against {lower}: {percent:.1}% ({tally})");
}

/// How far `analyse` runs over its time, on boards that it cannot solve.
fn clock() {
    let mut engine = Engine::new();
    for time in [1, 10, 100].map(Duration::from_millis) {
        let mut worst = Duration::ZERO;
        for board in [
            "9x9x5",
            "15x15x5",
            "19x19x5",
            "19x19x8",
            "19x19x4 misere",
            "ultimate",
            "19x19x9 gravity",
        ] {
            for seed in 0..5 {
                let start = Instant::now();
                engine.analyse(&position(board), Level::Expert, time, seed);
                worst = worst.max(start.elapsed().saturating_sub(time));
            }
        }
        println!("given {time:?}: at most {worst:.2?} over");
    }
}
