//! Each day's puzzle, from the list that `tools/make_puzzles.rs` has made.
//!
//! A date must have the same puzzle in every release, so neither the list nor this mapping may change.

use super::calendar::Day;
use crate::rules::{Cell, Position};

const LIST: &str = include_str!("../../../assets/puzzles.txt");

/// The day of the list's first puzzle: Monday, 2026-12-28.
const FIRST_DAY: Day = Day(20_815);

/// An extra puzzle is one that is at least this many weeks away from its day, in both directions.
const NEAREST_WEEK: u32 = 26;

#[derive(Clone)]
pub(super) struct Puzzle {
    /// The position, with X to move.
    pub start: Position,
    /// How many moves of its own X needs to win.
    pub moves: u8,
}

impl Puzzle {
    /// After the end of the list, it starts again. Every second time round the boards are mirrored.
    pub fn of(day: Day) -> Self {
        let count = lines().count() as i32;
        let days = day.0 - FIRST_DAY.0;
        let line = lines().nth(days.rem_euclid(count) as usize);
        let puzzle = line.and_then(Self::read).expect("the list is valid");
        match days.div_euclid(count) % 2 {
            0 => puzzle,
            _ => puzzle.mirrored(),
        }
    }

    /// Returns a puzzle of the same kind as that of `day`. Each `number` gives the next one.
    /// It is the mirror image of a distant day's puzzle, so it spoils none that is coming soon.
    pub fn like_that_of(day: Day, number: u32) -> Self {
        let weeks_to_choose_from = lines().count() as u32 / 7 - 2 * NEAREST_WEEK;
        let weeks = NEAREST_WEEK + number % weeks_to_choose_from;
        Self::of(day.plus(7 * weeks as i32)).mirrored()
    }

    fn read(line: &str) -> Option<Self> {
        let (moves, record) = line.split_once(' ')?;
        Some(Self {
            start: record.parse().ok()?,
            moves: moves.parse().ok()?,
        })
    }

    /// Swaps left and right, which changes the outcome of none of the five games.
    fn mirrored(self) -> Self {
        let rules = self.start.rules();
        let mirror = |cell: &Cell| Cell::new(rules.width() - 1 - cell.column(), cell.row());
        let moves = Vec::from_iter(self.start.moves().iter().map(mirror));
        let start = Position::replay(rules, &moves);
        Self { start, ..self }
    }
}

fn lines() -> impl Iterator<Item = &'static str> {
    LIST.lines().filter(|line| !line.starts_with('#'))
}
