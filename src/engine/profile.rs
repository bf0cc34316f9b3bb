//! What a cell's patterns add up to: a threat, which is exact, and a worth, which is a guess.

use super::pattern::{Pattern, Patterns};

/// What a cell's patterns count for, each list in the order of [`Pattern::ALL`].
struct Weights {
    alone: [i16; 8],
    /// Two patterns that cross in the cell add the product of these.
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

/// How much the patterns speak for trying the cell.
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

/// All that follows from a cell's four patterns, for one side.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub(super) threat: Option<Threat>,
    /// If that side is to move, and if it is not.
    pub(super) worth: [i16; 2],
    pub(super) appeal: i16,
}

/// Worked out by the compiler, which is why the loops here are `while` loops.
static PROFILES: [Profile; Patterns::COUNT] = {
    let mut profiles = [Profile::new(Patterns(0)); Patterns::COUNT];
    let mut code = 0;
    while code < Patterns::COUNT {
        profiles[code] = Profile::new(Patterns(code as u16));
        code += 1;
    }
    profiles
};

impl Profile {
    pub(super) fn of(patterns: Patterns) -> &'static Self {
        &PROFILES[usize::from(patterns.0) % Patterns::COUNT]
    }

    const fn new(patterns: Patterns) -> Self {
        let (mut threat, mut direction) = (None, 0);
        while direction < 4 {
            threat = match (threat, patterns.along(direction)) {
                (Some(Threat::Line), _) | (_, Pattern::Five) => Some(Threat::Line),
                (_, Pattern::OpenFour) | (Some(_), Pattern::Four) => Some(Threat::Fork),
                (None, Pattern::Four) => Some(Threat::Four),
                _ => threat,
            };
            direction += 1;
        }
        Self {
            threat,
            worth: [TO_MOVE.of(patterns), WAITING.of(patterns)],
            appeal: APPEAL.of(patterns),
        }
    }
}

impl Weights {
    const fn of(&self, patterns: Patterns) -> i16 {
        let (mut total, mut crossed, mut direction) = (0, 0, 0);
        while direction < 4 {
            let pattern = patterns.along(direction) as usize;
            total += self.alone[pattern] + self.crossing[pattern] * crossed;
            crossed += self.crossing[pattern];
            direction += 1;
        }
        total
    }
}
