//! The list of variants, and the trait through which each one states its rules.

use std::fmt;

use super::{Cell, IllegalMove, Line, Position, Rules};
use super::{classic::Classic, gravity::Gravity, ultimate::Ultimate, vanishing::Vanishing};

/// Which game is played on a board. A variant prints as its name in a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "bevy", derive(bevy::reflect::Reflect))]
#[non_exhaustive]
pub enum Variant {
    /// A mark goes in any empty cell, and stays there. Records leave this name out.
    #[default]
    Classic,
    /// A player has three marks at most, and a fourth takes the oldest off the board.
    Vanishing,
    /// Nine small boards make a large one, and each move says where the next is played.
    Ultimate,
    /// A mark falls to the lowest empty cell of its column.
    Gravity,
}

impl Variant {
    /// Every game, the classic one first.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::Vanishing,
        Self::Ultimate,
        Self::Gravity,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Vanishing => "vanishing",
            Self::Ultimate => "ultimate",
            Self::Gravity => "gravity",
        }
    }

    pub(super) fn rules(self) -> &'static dyn VariantRules {
        match self {
            Self::Classic => &Classic,
            Self::Vanishing => &Vanishing,
            Self::Ultimate => &Ultimate,
            Self::Gravity => &Gravity,
        }
    }

    /// Returns the variant that `word` names in any letter case. Records never name `Classic`.
    pub(super) fn named(word: &str) -> Option<Self> {
        let has_name = |variant: &Self| variant.name().eq_ignore_ascii_case(word);
        let variant = Self::ALL.iter().copied().find(has_name);
        variant.filter(|&variant| variant != Self::Classic)
    }

    pub(crate) fn has_any_size(self) -> bool {
        self.rules().has_any_size()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One variant's rules. Each default method is the classic rule, so a variant states only how it
/// differs. [`Position`] handles what all variants share: turns, taken cells, misère and the end.
pub(super) trait VariantRules {
    /// Returns the size and the line length that are used when a record gives none.
    fn usual_board(&self) -> Rules {
        Rules::CLASSIC
    }

    fn has_any_size(&self) -> bool {
        true
    }

    /// Checks that the next mark may go in this empty cell.
    fn check(&self, _position: &Position, _cell: Cell) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// Returns the cell that a player chooses by pointing at `cell`.
    fn aim(&self, _position: &Position, cell: Cell) -> Cell {
        cell
    }

    /// Returns the cell whose mark the next move takes off the board.
    fn leaving(&self, _position: &Position) -> Option<Cell> {
        None
    }

    /// Returns the lines that have ended the game.
    fn lines(&self, position: &Position) -> Vec<Line> {
        position.grid().lines()
    }

    /// Whether the mark just played in `cell` has made a line that ends the game.
    fn has_made_line(&self, position: &Position, cell: Cell) -> bool {
        position.grid().has_line_through(cell)
    }

    /// Whether play can go on with this many marks on the board.
    fn has_room(&self, position: &Position, filled: usize) -> bool {
        filled < position.rules().cell_count()
    }
}
