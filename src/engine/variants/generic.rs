//! The position for a game that has no faster form of its own, which is how a new game starts out.
//! The rules decide what is legal and who has won, so proofs hold for any game. Only the guesses
//! assume that marks in a row are good.

use super::{Move, SearchPosition};
use crate::engine::cell_set::{cell_at, index_of};
use crate::engine::table::mixed;
use crate::engine::value::{BEST_GUESS, Rating, misere_sign, win_in};
use crate::engine::{Value, budget::CLOCK_INTERVAL, geometry::DIRECTIONS};
use crate::rules::{Cell, Mark, Position};

/// The worth of a span (a place for a line), indexed by the number of marks that it still lacks.
const SPAN_WORTH: [Rating; 6] = [0, 70, 40, 14, 5, 1];

pub(super) struct GenericPosition(pub(super) Position);

impl GenericPosition {
    /// Returns each legal move with its immediate result. A game that goes on counts as a draw.
    fn results(&self) -> impl Iterator<Item = (Cell, Value)> {
        let value = |outcome| Value::of(outcome, self.0.turn());
        let replies = self.0.replies();
        replies.map(move |(cell, next)| (cell, next.outcome().map_or(Value::Draw, value)))
    }

    /// Adds up the spans through `cell` that `mark` could still fill.
    fn worth(&self, cell: Cell, mark: Mark) -> Rating {
        let Self(position) = self;
        let length = position.rules().line_length() as i8;
        let mut total = 0;
        for (right, up) in DIRECTIONS {
            // `room` counts the cells since the last blocked one. `gaps` marks the empty ones.
            let mut room = 0;
            let mut gaps = 0_u64;
            for step in 1 - length..length {
                let other = cell.offset((step * right, step * up));
                let other = other.filter(|&other| position.rules().contains(other));
                let holder = other.map_or(Some(mark.other()), |other| position.get(other));
                let is_blocked = holder == Some(mark.other());
                room = if is_blocked { 0 } else { room + 1 };
                gaps = (gaps << 1 | u64::from(holder.is_none())) % (1 << length);
                if room >= length {
                    total += SPAN_WORTH[gaps.count_ones().min(5) as usize];
                }
            }
        }
        total
    }
}

impl SearchPosition for GenericPosition {
    const EFFORT: u64 = CLOCK_INTERVAL;
    const BREADTH: usize = 10;

    /// The rules do not say how long a game can last, so this returns more than any game takes.
    fn moves_left(&self) -> i32 {
        if self.0.outcome().is_some() { 0 } else { 5000 }
    }

    fn exact_rating(&self) -> Option<Rating> {
        let best = self.results().map(|(_, value)| value).max()?;
        (best != Value::Draw).then_some(best.sign() * win_in(1))
    }

    fn moves(&self, mut add: impl FnMut(Move, i32)) {
        let rules = self.0.rules();
        for (cell, _) in self.results().filter(|&(_, value)| value != Value::Loss) {
            let worth = self.worth(cell, Mark::X) + self.worth(cell, Mark::O);
            add(index_of(rules, cell) as Move, misere_sign(rules) * worth);
        }
    }

    fn after(&self, played: Move) -> Self {
        let cell = cell_at(self.0.rules(), played.into());
        Self(self.0.after(cell).expect("the move is legal"))
    }

    /// Hashes the moves in order, since a game's rules may depend on that order.
    fn key(&self) -> u64 {
        let add = |hash, &cell| mixed(hash ^ index_of(self.0.rules(), cell) as u64);
        self.0.moves().iter().fold(u64::MAX, add)
    }

    /// The side to move is a step ahead, so its spans count one and a half times.
    fn evaluate(&self) -> Rating {
        let weight = |mark| if mark == self.0.turn() { 3 } else { -2 };
        let share = |(cell, mark)| weight(mark) * self.worth(cell, mark) / 2;
        let lead: Rating = self.0.marks().map(share).sum();
        misere_sign(self.0.rules()) * lead.clamp(-BEST_GUESS, BEST_GUESS)
    }
}
