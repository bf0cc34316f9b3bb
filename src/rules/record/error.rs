//! What can be wrong with a record, and the message for each error.

use crate::rules::{Cell, CellError, IllegalMove, Mark, Rules, RulesError, Variant};

/// Why a text is not a game record. Its message names the move and the cause, as in
/// `move 3 (b2): that cell is taken`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RecordError(#[from] pub(crate) ParseError);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ParseError {
    #[error("the record is longer than 64 KiB")]
    TooLong,
    #[error("the link holds no game: it has no record after a #")]
    EmptyLink,
    #[error("the text has links to different games")]
    TwoLinks,
    #[error("a move follows the link, and it is not clear whether it is part of the game")]
    MoveAfterLink,
    /// It holds the name of the file's format.
    #[error("the {0} text is damaged or cut short")]
    Damaged(&'static str),
    #[error("its board is {0}×{1}, and Gomoku is played here on 5×5 to 19×19")]
    GomokuSize(u32, u32),
    #[error("it holds {0} games, and only one can be opened")]
    SeveralGames(usize),
    #[error("it has more than 2,000 moves, counting its variations")]
    TooManyNodes,
    #[error("it is a record of another game than Gomoku")]
    OtherGame,
    #[error("it does not give the board's size")]
    NoSize,
    #[error("it has stones that were set up, and not played in turn")]
    SetUp,
    #[error("move {0} is a pass, which this game does not have")]
    Pass(usize),
    #[error("board ({0}): {1}")]
    Board(String, RulesError),
    #[error("move {number} ({text}): {cause}")]
    Move {
        number: usize,
        text: String,
        cause: MoveError,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveError {
    #[error("{}", CellError)]
    NotACell,
    #[error("that is not a point of the board")]
    NotAPoint,
    #[error("{1}")]
    Illegal(Cell, IllegalMove),
    #[error("that cell is off the board; name a larger one before the moves, such as {0}")]
    NeedsBoard(Rules),
    #[error("it is given to {0}, but it is {turn}'s turn", turn = .0.other())]
    WrongSide(Mark),
    #[error("that is not a cell; start with gravity if these are columns")]
    ColumnsWithoutGravity,
    #[error("that column is full")]
    FullColumn,
    #[error("the board has only {0} columns")]
    NoSuchColumn(u8),
    #[error("columns are numbered from 1")]
    ColumnZero,
    #[error("with more than nine columns, digits are unclear; write letters")]
    AmbiguousDigits,
}

impl ParseError {
    /// Returns the error for a move that is written as `text` and follows the moves `played`.
    pub(super) fn in_move(played: &[Cell], text: impl ToString, cause: MoveError) -> Self {
        Self::Move {
            number: played.len() + 1,
            text: text.to_string(),
            cause,
        }
    }

    /// If the error is a move off the board, suggests a board for `variant` that has the cell.
    pub(super) fn suggest_larger_board(mut self, variant: Variant) -> Self {
        let line = if variant == Variant::Gravity { 4 } else { 5 };
        let boards = [15, 19].map(|side| Rules::unchecked(side, side, line));
        if let Self::Move { cause, .. } = &mut self
            && let MoveError::Illegal(cell, IllegalMove::OffBoard) = *cause
            && let Some(&board) = boards.iter().find(|board| board.contains(cell))
            && variant.has_any_size()
        {
            *cause = MoveError::NeedsBoard(board);
        }
        self
    }
}
