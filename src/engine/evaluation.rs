//! Guesses: what a position is worth, and which moves to try first. No proof rests on the numbers.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    board::Board,
    shape::{Shape, Shapes},
    spots::{Spot, Spots},
    value::{BEST_GUESS, Score},
    windows::Windows,
};

/// What a cell's shapes count for, each list in the order of [`Shape::ALL`].
struct Weights {
    alone: [i16; 8],
    /// Two shapes that cross in the cell add the product of these.
    crossing: [i16; 8],
}

// Fitted so that the evaluation of a Gomoku position foretells what a search of it finds.
const TO_MOVE: Weights = Weights {
    alone: [0, 1, 4, 14, 55, 70, 300, 600],
    crossing: [0, 0, 5, 3, 17, 26, 26, 0],
};
const WAITING: Weights = Weights {
    alone: [0, 2, 4, 14, 41, 62, 200, 600],
    crossing: [0, 0, 4, 3, 6, 18, 18, 0],
};
const HAVING_THE_MOVE: Score = 204;

/// How much the shapes speak for trying the cell.
const APPEAL: Weights = Weights {
    alone: [0, 2, 8, 8, 30, 20, 600, 2000],
    crossing: [0, 1, 3, 3, 13, 16, 16, 0],
};

/// What a move would force.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    /// It leaves one cell that would complete a line.
    Four,
    /// It leaves two or more.
    Fork,
    /// It completes a line, which under misère loses.
    Line,
}

/// All that follows from a cell's four shapes, for one side.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub(super) threat: Option<Threat>,
    /// If that side is to move, and if it is not.
    pub(super) worth: [i16; 2],
    pub(super) appeal: i16,
}

/// Worked out by the compiler, which is why the loops here are `while` loops.
static PROFILES: [Profile; Shapes::COUNT] = {
    let mut profiles = [Profile::new(Shapes(0)); Shapes::COUNT];
    let mut code = 0;
    while code < Shapes::COUNT {
        profiles[code] = Profile::new(Shapes(code as u16));
        code += 1;
    }
    profiles
};

impl Profile {
    pub(super) fn of(shapes: Shapes) -> &'static Self {
        &PROFILES[usize::from(shapes.0) % Shapes::COUNT]
    }

    const fn new(shapes: Shapes) -> Self {
        let (mut threat, mut direction) = (None, 0);
        while direction < 4 {
            threat = match (threat, shapes.along(direction)) {
                (Some(Threat::Line), _) | (_, Shape::Five) => Some(Threat::Line),
                (_, Shape::OpenFour) | (Some(_), Shape::Four) => Some(Threat::Fork),
                (None, Shape::Four) => Some(Threat::Four),
                _ => threat,
            };
            direction += 1;
        }
        Self {
            threat,
            worth: [TO_MOVE.of(shapes), WAITING.of(shapes)],
            appeal: APPEAL.of(shapes),
        }
    }
}

impl Weights {
    const fn of(&self, shapes: Shapes) -> i16 {
        let (mut total, mut crossed, mut direction) = (0, 0, 0);
        while direction < 4 {
            let shape = shapes.along(direction) as usize;
            total += self.alone[shape] + self.crossing[shape] * crossed;
            crossed += self.crossing[shape];
            direction += 1;
        }
        total
    }
}

impl Board {
    /// A guess at the score of the side to move.
    pub(super) fn evaluate(&self) -> Score {
        let lead = self.worth(self.turn()) - self.worth(1 - self.turn()) + HAVING_THE_MOVE;
        let lead = if self.rules().is_misere() {
            -lead
        } else {
            lead
        };
        lead.clamp(-BEST_GUESS, BEST_GUESS)
    }

    /// How good a move looks: for what it builds, and for what it takes from the opponent. Under
    /// misère both are reasons to stay away.
    pub(super) fn appeal(&self, spot: Spot) -> Score {
        let to = |side| Score::from(Profile::of(self.shapes(spot, side)).appeal);
        let appeal = 3 * to(self.turn()) + 2 * to(1 - self.turn());
        if self.rules().is_misere() {
            -appeal
        } else {
            appeal
        }
    }

    /// The sensible moves, best-looking first. Chance orders those that look alike, so games vary.
    pub(super) fn first_impression(&self, rng: &mut Rng) -> Vec<Spot> {
        self.ranked(self.sensible_moves(), rng)
    }

    /// Shapes say little on a bare board, so the count of lines through a cell decides there.
    pub(super) fn ranked(&self, moves: Spots, rng: &mut Rng) -> Vec<Spot> {
        let weights = Windows::weights(self, self.rules().cell_count());
        let sign = if self.rules().is_misere() { -1 } else { 1 };
        let mut moves: Vec<Spot> = moves.iter().collect();
        moves.sort_by_cached_key(|&spot| {
            let weight = sign * weights[spot] as i64;
            Reverse((self.appeal(spot), weight, rng.u16(..)))
        });
        moves
    }
}
