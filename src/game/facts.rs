//! Messages that say what has happened. The view, the animations and the sounds read these, and not
//! `MoveEvent`, because a move that is asked for may be refused.

use bevy::prelude::*;

use crate::rules::{Cell, IllegalMove, Line, Mark, Outcome, Position};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownInstead>()
        .add_message::<MarkPlaced>()
        .add_message::<MarkRemoved>()
        .add_message::<MoveRefused>()
        .add_message::<GameEnded>()
        .add_message::<PositionSet>();
}

/// A move was played or redone.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkPlaced {
    /// Where the mark stands.
    pub cell: Cell,
    /// Whose it is.
    pub mark: Mark,
}

/// A mark has left the board: by Undo, New game or a step of a review, say, or in vanishing by a
/// move. When several go, the newest is reported first.
///
/// A mark that is in the same cell before and after has not left, unless the rules have changed.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MarkRemoved {
    /// Where the mark stood.
    pub cell: Cell,
    /// Whose it was.
    pub mark: Mark,
}

impl MarkRemoved {
    /// Returns a message for each mark of `old` that is not in `new`, the newest first.
    pub(crate) fn between(old: &Position, new: &Position) -> impl Iterator<Item = Self> {
        old.marks().rev().filter_map(|(cell, mark)| {
            let stays = new.rules() == old.rules() && new.get(cell) == Some(mark);
            (!stays).then_some(Self { cell, mark })
        })
    }
}

/// The position that is on the screen in place of the game's, if any. A command starts its
/// `MarkRemoved` messages from this, so that they name exactly the marks that are seen to leave.
#[derive(Resource, Default)]
pub(crate) struct ShownInstead(pub Option<Position>);

/// A [`MoveEvent`](super::MoveEvent) was refused, and changed nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveRefused {
    /// The cell that was asked for.
    pub cell: Cell,
    /// The mark that was asked for.
    pub mark: Mark,
    /// Why it was refused.
    pub reason: Refusal,
}

/// Why placement refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The board has no such cell.
    OffBoard,
    /// The cell holds a mark.
    Taken,
    /// It is the other player's turn.
    OutOfTurn,
    /// A mark has already been placed in this frame.
    TooSoon,
    /// The move was written in the same frame as a [`PositionSet`], so it may be out of date.
    Stale,
    /// In gravity, the cell under it is empty.
    InTheAir,
    /// In ultimate, the last move sent this player to another small board.
    WrongBoard,
    /// In ultimate, the cell's small board has been won.
    ClosedBoard,
}

impl Refusal {
    pub(crate) fn from_illegal(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::OffBoard => Self::OffBoard,
            IllegalMove::Taken => Self::Taken,
            IllegalMove::InTheAir => Self::InTheAir,
            IllegalMove::WrongBoard => Self::WrongBoard,
            IllegalMove::ClosedBoard => Self::ClosedBoard,
        }
    }

    /// Whether the chosen cell was the problem, so that the player can try another.
    pub(crate) fn is_about_the_cell(self) -> bool {
        use Refusal::{ClosedBoard, InTheAir, Taken, WrongBoard};
        matches!(self, Taken | InTheAir | WrongBoard | ClosedBoard)
    }
}

/// The move just played ended the game. Opening a finished game does not announce this.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameEnded {
    /// Who won, or that it is a tie.
    pub outcome: Outcome,
    /// Every complete line; none in a tie.
    pub lines: Vec<Line>,
}

/// The whole position on the screen was set at once, not by a move.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PositionSet {
    /// What set it.
    pub cause: Cause,
}

/// What set the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// New game, or a rematch.
    NewGame,
    /// Another game was opened from Your games, a record or a link, or the board was changed.
    Load,
    /// The saved game was opened.
    Restore,
    /// Moves were taken back.
    Undo,
    /// The game never sends this: a redone move is a [`MarkPlaced`].
    Redo,
    /// Other players took over the same position.
    Players,
    /// A review opened, stepped to another position, or closed. Only the picture has changed:
    /// [`Board`](super::Board) and the other resources still hold the game itself.
    Review,
}
