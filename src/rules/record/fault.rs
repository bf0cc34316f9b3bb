//! What can be wrong with a record, and the words for it.

use crate::rules::{Cell, CellError, IllegalMove, Mark, RulesError};

/// Why a text is not a game record. Its message names the move and the cause, as in
/// `move 3 (b2): that cell is taken`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RecordError(#[from] Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the record is longer than 64 KiB")]
    TooLong,
    #[error("the link holds no game: it has no record after a #")]
    EmptyLink,
    #[error("the text has links to different games")]
    TwoLinks,
    #[error("a move follows the link, and it is not clear whether it is part of the game")]
    AfterLink,
    #[error("board ({0}): {1}")]
    Board(String, RulesError),
    #[error("move {0} ({1}): {2}")]
    Name(usize, String, CellError),
    #[error("move {0} ({1}): {2}")]
    Move(usize, Cell, IllegalMove),
    #[error("move {0} ({1}): it is given to {2}, but it is {turn}'s turn", turn = .2.other())]
    Side(usize, Cell, Mark),
    #[error("move {0} ({1}): {2}")]
    Column(usize, String, ColumnFault),
    #[error("move 1 ({0}): {CellError}, or start with gravity if these are columns")]
    BareColumns(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ColumnFault {
    #[error("that column is full")]
    Full,
    #[error("the board has only {0} columns")]
    OffBoard(u8),
    #[error("columns are numbered from 1")]
    Zero,
    #[error("with more than nine columns, a run of digits is unclear; write letters")]
    Unclear,
}
