//! Makes the daily puzzles, and prints them in the form of `assets/puzzles.txt`.
//!
//! ```sh
//! cargo run --release --no-default-features --example make_puzzles -- WEEKS
//! ```
//!
//! The computer's middle levels play each other, and each position with X to move is examined.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use tictactoe::engine::{Engine, Level};
use tictactoe::rules::{Cell, Mark, Position, Rules, Variant};

/// Each day's board from Monday on, and the number of moves in which X wins.
const WEEK: [(&str, u8); 7] = [
    ("3x3x3", 2),
    ("vanishing", 3),
    ("gravity", 3),
    ("ultimate", 3),
    ("gomoku", 4),
    ("gravity", 5),
    ("gomoku", 5),
];

/// The game judges the player's move with the same search, and a phone must not take long over it.
/// So a puzzle is dropped if any first move takes more positions than this to judge.
const MOST_POSITIONS: u64 = 2_000_000;
const TIME_FOR_A_PROOF: Duration = Duration::from_secs(2);

/// The levels below Expert need no more than this. Any more time would only go to the value.
const TIME_FOR_A_MOVE: Duration = Duration::from_millis(3);

/// With more stones than this, a game of Gomoku is tiring to read on a phone.
const MOST_STONES: usize = 36;

/// With fewer legal moves than this, a guess would too often be right.
const FEWEST_CHOICES: usize = 3;

/// Up to rotation and reflection, 3×3 has only this many puzzles. So they come round in turn.
const WEEKS_BETWEEN_IMAGES: u64 = 13;

/// Each has at least four images, so the very same puzzle need not come back sooner than this.
const WEEKS_BETWEEN_REPEATS: u64 = 4 * WEEKS_BETWEEN_IMAGES;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let weeks: u64 = std::env::args()
        .nth(1)
        .ok_or("give the number of weeks")?
        .parse()?;
    let mut last_used = HashMap::new();
    println!(
        "# A line for each day from Monday, 2026-12-28: the moves in which X wins, and the game."
    );
    for week in 0..weeks {
        for (day, (board, moves)) in (0..).zip(WEEK) {
            let mut rng = Rng::with_seed(7 * week + day);
            let rules = board.parse()?;
            let is_rested = |picture: &Picture, weeks| {
                last_used
                    .get(picture)
                    .is_none_or(|then| week - then >= weeks)
            };
            let puzzle = loop {
                if let Some(puzzle) = puzzle_from_a_game(rules, moves, &mut rng)
                    && is_rested(&picture(&puzzle), WEEKS_BETWEEN_REPEATS)
                    && images(&puzzle)
                        .all(|image| is_rested(&picture(&image), WEEKS_BETWEEN_IMAGES))
                {
                    break puzzle;
                }
            };
            last_used.insert(picture(&puzzle), week);
            println!("{moves} {board} {}", short_record(&puzzle));
        }
    }
    Ok(())
}

/// Plays one game, and returns its first position that is a puzzle.
fn puzzle_from_a_game(rules: Rules, moves: u8, rng: &mut Rng) -> Option<Position> {
    // On nine cells, only Easy makes enough different mistakes.
    let levels = match rules.cell_count() {
        9 => [Level::Easy, Level::Medium],
        _ => [Level::Medium, Level::Hard],
    };
    let players = [levels[rng.usize(..2)], levels[rng.usize(..2)]];
    let is_gomoku = rules.line_length() == 5;
    let mut engine = Engine::new();
    let mut game = Position::new(rules);
    if is_gomoku {
        // People start in the middle.
        game.play(Cell::new(rules.width() / 2, rules.height() / 2))
            .ok()?;
    }
    while game.outcome().is_none() && !(is_gomoku && game.filled() > MOST_STONES) {
        if game.turn() == Mark::X && is_puzzle(&mut engine, &game, moves) == Some(true) {
            return Some(game);
        }
        let level = players[game.moves().len() % 2];
        let cell = engine
            .analyse(&game, level, TIME_FOR_A_MOVE, rng.u64(..))
            .best?;
        game.play(cell).ok()?;
    }
    None
}

/// Whether X wins in this many moves and no fewer, by exactly one first move, which is not a forced
/// block. Returns `None` if that is too costly to prove.
fn is_puzzle(engine: &mut Engine, game: &Position, moves: u8) -> Option<bool> {
    let mut wins = |game: &Position, mark, moves| {
        let before = engine.positions_searched();
        let answer = engine.can_win_within(game, mark, moves, TIME_FOR_A_PROOF);
        answer.filter(|_| engine.positions_searched() - before <= MOST_POSITIONS)
    };
    let has_choices = game.legal_moves().count() >= FEWEST_CHOICES;
    if !has_choices || wins(game, Mark::X, moves - 1)? || !wins(game, Mark::X, moves)? {
        return Some(false);
    }
    let mut winning_moves = 0;
    let mut safe_moves = 0;
    for cell in game.legal_moves() {
        let mut next = game.clone();
        next.play(cell).ok()?;
        winning_moves += u32::from(wins(&next, Mark::X, moves - 1)?);
        safe_moves += u32::from(!wins(&next, Mark::O, 1)?);
        if winning_moves > 1 {
            return Some(false);
        }
    }
    Some(safe_moves > 1)
}

/// Returns the game in each rotation and reflection of a square board.
fn images(game: &Position) -> impl Iterator<Item = Position> {
    let rules = game.rules();
    let last = rules.width() - 1;
    let count = if rules.width() == rules.height() {
        8
    } else {
        0
    };
    (0..count).filter_map(move |turn| {
        let flip = |place, bit| if turn & bit == 0 { place } else { last - place };
        let mut image = Position::new(rules);
        for cell in game.moves() {
            let (column, row) = (flip(cell.column(), 1), flip(cell.row(), 2));
            image
                .play(if turn < 4 {
                    Cell::new(column, row)
                } else {
                    Cell::new(row, column)
                })
                .ok()?;
        }
        Some(image)
    })
}

type Picture = (Rules, Vec<Option<Mark>>, Vec<Cell>);

/// Two puzzles have the same picture if the player would see no difference.
fn picture(game: &Position) -> Picture {
    let marks = game.rules().cells().map(|cell| game.get(cell)).collect();
    // In vanishing, the order of the marks matters too.
    let is_vanishing = game.rules().variant() == Variant::Vanishing;
    let ordered = if is_vanishing { game.filled() } else { 0 };
    let order = game.moves().iter().rev().take(ordered).copied();
    (game.rules(), marks, order.collect())
}

/// Returns the moves with no spaces. A move in gravity is its column's number.
fn short_record(game: &Position) -> String {
    let name = |cell: &Cell| match game.rules().variant() {
        Variant::Gravity => (cell.column() + 1).to_string(),
        _ => cell.to_string(),
    };
    game.moves().iter().map(name).collect()
}
