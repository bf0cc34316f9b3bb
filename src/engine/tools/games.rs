//! Plays the games that the network learns from, and keeps them as lines of text.

use std::{fmt, str::FromStr, time::Duration};

use fastrand::Rng;

use crate::engine::cell_set::{CellIndex, cell_at};
use crate::engine::table::TranspositionTable;
use crate::engine::value::{BEST_GUESS, Rating};
use crate::engine::{
    budget::Budget, deepening::Deepening, network::Network, search::ClassicSearch,
};
use crate::rules::{Cell, Position, Rules};

pub(super) const MOST_OPENING_MARKS: usize = 8;

/// An opening is played out only if a search rates it within this much of even.
const BALANCE: Rating = 300;

/// One move in this many is drawn from the first few, so that the network also sees mistakes.
const MOVES_PER_MISTAKE: u32 = 16;
const MISTAKE_CHOICES: usize = 8;

/// A game stops at this many marks, since the rest would teach little.
const MOST_MARKS: usize = 110;

pub(super) struct Game {
    pub record: Position,
    /// What the search found in each position that it was given, which are the last of the game.
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Copy)]
pub(super) struct Lesson {
    pub best: CellIndex,
    pub rating: Rating,
}

pub(super) struct Player<'a> {
    network: Option<&'a Network>,
    effort: u64,
    table: TranspositionTable,
    rng: Rng,
}

impl<'a> Player<'a> {
    pub fn new(network: Option<&'a Network>, effort: u64) -> Self {
        Self {
            network,
            effort,
            table: TranspositionTable::default(),
            rng: Rng::with_seed(0),
        }
    }

    /// Plays against itself, from a random opening.
    pub fn play(&mut self, seed: u64) -> Game {
        let mut record = self.opening(seed, BALANCE);
        let mut lessons = Vec::new();
        while record.outcome().is_none() && record.filled() < MOST_MARKS {
            let (moves, rating) = self.search(&record);
            lessons.push(Lesson {
                best: moves[0],
                rating,
            });
            let is_mistake = rating.abs() < BEST_GUESS && self.rng.u32(..MOVES_PER_MISTAKE) == 0;
            let choices = if is_mistake {
                moves.len().min(MISTAKE_CHOICES)
            } else {
                1
            };
            let cell = cell_at(record.rules(), moves[self.rng.usize(..choices)]);
            record.play(cell).expect("the search's moves are legal");
        }
        Game { record, lessons }
    }

    /// Returns a few random marks that lie close together, anywhere on the board, in a position
    /// that is rated within `balance` of even.
    pub fn opening(&mut self, seed: u64, balance: Rating) -> Position {
        self.rng.seed(seed);
        let marks = self.rng.usize(1..=MOST_OPENING_MARKS);
        loop {
            self.table.clear();
            let middle = Cell::new(self.rng.u8(1..14), self.rng.u8(1..14));
            let spread = self.rng.i8(2..=4);
            let mut position = Position::new(Rules::GOMOKU);
            while position.filled() < marks {
                let step = (self.rng.i8(-spread..=spread), self.rng.i8(-spread..=spread));
                // A cell that is taken or off the board is refused, and another is drawn.
                _ = middle.offset(step).map(|cell| position.play(cell));
            }
            if self.search(&position).1.abs() <= balance {
                return position;
            }
        }
    }

    /// Returns the moves, the best first, and the position's rating.
    pub fn search(&mut self, position: &Position) -> (Vec<CellIndex>, Rating) {
        let mut budget = Budget::new(Duration::MAX);
        self.table.age();
        let mut search = ClassicSearch::new(position, self.network, &mut self.table, &mut budget);
        let mut deepening = Deepening::new(&mut search, &mut self.rng);
        // A forced move teaches nothing, and gets hardly any search.
        let is_forced = deepening.moves.len() == 1;
        search.budget.allow(if is_forced { 1 } else { self.effort });
        let proved = deepening.resume(&mut search).ok();
        let rating = proved
            .map(|value| value.sign() * BEST_GUESS)
            .or(deepening.rating());
        (deepening.moves, rating.unwrap_or(0))
    }
}

/// A line has the record and then, after commas, each lesson's cell index and rating.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.record)?;
        let mut lessons = self.lessons.iter();
        lessons.try_for_each(|Lesson { best, rating }| write!(f, ",{best} {rating}"))
    }
}

impl FromStr for Game {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let mut fields = line.split(',');
        let record = fields.next().unwrap_or_default().parse()?;
        let lesson = |field: &str| -> Result<Lesson, Self::Err> {
            let (best, rating) = field.split_once(' ').ok_or("a rating is missing")?;
            Ok(Lesson {
                best: best.parse()?,
                rating: rating.parse()?,
            })
        };
        let lessons = fields.map(lesson).collect::<Result<_, _>>()?;
        Ok(Self { record, lessons })
    }
}
