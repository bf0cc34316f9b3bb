//! Why the engine's move is the one to play.

use super::{Analysis, Value, profile::Threat, search_board::SearchBoard};
use crate::rules::Position;

/// The plainest true thing to say for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// It completes a line, and wins.
    Wins,
    /// It takes a cell in which the opponent would win.
    Blocks,
    /// It leaves two ways to win, and only one can be blocked.
    Forks,
    /// It is proved to win in the end.
    ForcesWin,
    /// It is proved to draw, and nothing does better.
    HoldsDraw,
    /// Every move is proved to lose, and this one holds out.
    Resists,
    /// Nothing is proved: it is a guess.
    Promising,
}

/// The reason for the best move of an expert's analysis of `position`.
pub(crate) fn reason(position: &Position, analysis: &Analysis) -> Reason {
    if let Some(best) = analysis.best
        && !position.rules().is_misere()
    {
        let board = SearchBoard::new(position);
        let makes = |side, threat| board.threats(side, threat).contains(board.spot(best));
        if makes(board.turn(), Threat::Line) {
            return Reason::Wins;
        } else if makes(1 - board.turn(), Threat::Line) {
            return Reason::Blocks;
        } else if makes(board.turn(), Threat::Fork) && !board.faces(Threat::Line) {
            return Reason::Forks;
        }
    }
    match analysis.value {
        Some(Value::Win) => Reason::ForcesWin,
        Some(Value::Draw) => Reason::HoldsDraw,
        Some(Value::Loss) => Reason::Resists,
        None => Reason::Promising,
    }
}
