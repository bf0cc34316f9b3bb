//! The games that there are, and what each has to say about a position.

use std::fmt;

use bevy::reflect::Reflect;

use super::{Cell, IllegalMove, Line, Position};
use super::{classic::Classic, gravity::Gravity, ultimate::Ultimate, vanishing::Vanishing};

/// Which game is played on a board. It prints as the word that a record has for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[non_exhaustive]
pub enum Variant {
    /// A mark goes in any empty cell, and stays there. A record has no word for it.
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

    pub(super) fn game(self) -> &'static dyn Game {
        match self {
            Self::Classic => &Classic,
            Self::Vanishing => &Vanishing,
            Self::Ultimate => &Ultimate,
            Self::Gravity => &Gravity,
        }
    }

    /// The game that a word names, in any letter case.
    pub(super) fn named(word: &str) -> Option<Self> {
        let mut named = Self::ALL.iter().copied().filter(|&it| it != Self::Classic);
        named.find(|it| it.game().name().eq_ignore_ascii_case(word))
    }

    /// Whether it is played on boards of any size.
    pub(crate) fn has_any_size(self) -> bool {
        self.game().has_any_size()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.game().name())
    }
}

/// One game's rules. Each method's default is the classic rule, so a game states only how it
/// differs. [`Position`] sees to what all games share: turns, taken cells, misère and the end.
pub(super) trait Game {
    fn name(&self) -> &'static str;

    /// The width, the height and the marks in a row, where a record names none.
    fn usual_size(&self) -> [u8; 3];

    fn has_any_size(&self) -> bool {
        true
    }

    /// Why the next mark may not go in this empty cell.
    fn check(&self, _position: &Position, _cell: Cell) -> Result<(), IllegalMove> {
        Ok(())
    }

    /// The cell that a player means by pointing at this one.
    fn aim(&self, _position: &Position, cell: Cell) -> Cell {
        cell
    }

    /// The cell whose mark the next move takes off the board.
    fn leaving(&self, _position: &Position) -> Option<Cell> {
        None
    }

    /// The lines that end the game.
    fn lines(&self, position: &Position) -> Vec<Line> {
        position.grid().lines()
    }

    /// Whether the mark just played in `cell` has made one of them.
    fn has_made_line(&self, position: &Position, cell: Cell) -> bool {
        position.grid().has_line_through(cell)
    }

    /// Whether play can go on with this many marks on the board.
    fn has_room(&self, position: &Position, filled: usize) -> bool {
        filled < position.rules().cell_count()
    }
}
