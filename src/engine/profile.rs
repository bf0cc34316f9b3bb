//! What a cell's four patterns add up to: a threat, which is exact, and scores, which are guesses.

use super::pattern::{Pattern, Patterns};

/// The score for each kind of [`Pattern`], in the order of that enum's variants.
struct Weights {
    alone: [u16; 8],
    /// Two patterns that cross in the cell add the product of their `crossing` weights.
    crossing: [u16; 8],
}

// Fitted so that the evaluation of a Gomoku position predicts what a search of it finds.
const TO_MOVE: Weights = Weights {
    alone: [0, 1, 4, 14, 55, 70, 300, 600],
    crossing: [0, 0, 5, 3, 17, 26, 26, 0],
};
const WAITING: Weights = Weights {
    alone: [0, 2, 4, 14, 41, 62, 200, 600],
    crossing: [0, 0, 4, 3, 6, 18, 18, 0],
};

/// The weights for move ordering: a cell with a higher total is tried earlier.
const PRIORITY: Weights = Weights {
    alone: [0, 2, 8, 8, 30, 20, 600, 2000],
    crossing: [0, 1, 3, 3, 13, 16, 16, 0],
};

/// What a move would threaten.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThreatKind {
    /// The move leaves one cell that would complete a line.
    Four,
    /// The move leaves two or more such cells.
    Fork,
    /// The move completes a line, which under misère loses.
    Line,
}

/// All that follows from a cell's four patterns, for one side.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    /// The cell's share of the evaluation if the side is to move, and if it is waiting.
    pub to_move: u16,
    pub waiting: u16,
    pub priority: u16,
    pub threat: Option<ThreatKind>,
}

/// Every possible profile. The compiler builds the table, and `const` code has no `for` loops.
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
    pub(super) fn of(Patterns(code): Patterns) -> Self {
        PROFILES[usize::from(code) % Patterns::COUNT]
    }

    const fn new(patterns: Patterns) -> Self {
        let mut threat = None;
        let mut direction = 0;
        while direction < 4 {
            threat = match (threat, patterns.along(direction)) {
                (Some(ThreatKind::Line), _) | (_, Pattern::Five) => Some(ThreatKind::Line),
                (_, Pattern::OpenFour) | (Some(_), Pattern::Four) => Some(ThreatKind::Fork),
                (None, Pattern::Four) => Some(ThreatKind::Four),
                _ => threat,
            };
            direction += 1;
        }
        Self {
            to_move: TO_MOVE.of(patterns),
            waiting: WAITING.of(patterns),
            priority: PRIORITY.of(patterns),
            threat,
        }
    }
}

impl Weights {
    const fn of(&self, patterns: Patterns) -> u16 {
        let mut total = 0;
        let mut crossed = 0;
        let mut direction = 0;
        while direction < 4 {
            let pattern = patterns.along(direction) as usize;
            total += self.alone[pattern] + self.crossing[pattern] * crossed;
            crossed += self.crossing[pattern];
            direction += 1;
        }
        total
    }
}
