//! Finds what a move does by asking the rules about the next move or two, which works for any game.
//! Counting marks would mislead where a mark may vanish or a cell is out of reach.

use crate::rules::{Cell, Line, Mark, Position, SmallBoard, Variant};

/// Looking for the traps that every other move allows takes the cube of the number of legal moves.
/// With more legal moves than this, only one other move is tried.
const FEW_MOVES: usize = 19;

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    /// Completes a line, and wins.
    Wins,
    /// Completes a line under misère, and loses.
    CompletesOwnLine,
    /// Leaves two ways to win, of which only one can be blocked.
    Forks,
    /// Takes a cell in which the opponent would win.
    Blocks,
    /// Takes one cell in which the opponent would win, but leaves another.
    BlocksOne,
    /// Is proved to win, and makes a threat that the opponent must block at once.
    Presses,
    /// Takes a cell that the opponent's fork needs.
    StopsFork,
    /// Makes a threat that the opponent must block, which leaves no time for a fork.
    OutrunsFork,
    /// Sets a trap: whatever the opponent replies, the next move wins.
    Traps,
    /// Takes a cell that the opponent's trap needs.
    StopsTrap,
    /// Wins one of ultimate's small boards.
    TakesBoard,
    /// Takes a cell in which the opponent would win a small board.
    SavesBoard,
    /// Does none of these, so that only the move's value explains it.
    Quiet,
}

/// Returns what a legal move does, and the lines that show it.
pub(super) fn find(position: &Position, cell: Cell) -> (Tactic, Vec<Line>) {
    let next = position.after(cell).expect("the move is legal");
    let quiet = (Tactic::Quiet, Vec::new());
    match (next.lines(), position.rules().is_misere()) {
        (lines, true) if lines.is_empty() => return quiet,
        (lines, true) => return (Tactic::CompletesOwnLine, lines),
        (lines, false) if !lines.is_empty() => return (Tactic::Wins, lines),
        _ => {}
    }
    if let Some(lines) = unstoppable(&next) {
        return (Tactic::Traps, lines);
    }
    let mut others = Vec::from_iter(position.replies().filter(|&(other, _)| other != cell));
    let lines_in_cell = |(_, other): &(Cell, Position)| Some(other.after(cell)?.lines());
    let mut prevented = others.iter().filter_map(lines_in_cell);
    let unblocked = wins(&next);
    let is_ultimate = position.rules().variant() == Variant::Ultimate;
    match prevented.find(|lines| !lines.is_empty()) {
        Some(blocked) if unblocked.is_empty() => return (Tactic::Blocks, blocked),
        Some(blocked) => return (Tactic::BlocksOne, [blocked, unblocked].concat()),
        None if is_ultimate => return in_small_board(position, cell),
        None if !unblocked.is_empty() => return quiet,
        None if others.len() >= FEW_MOVES => others.truncate(1),
        None => {}
    }
    let mut replies = others.iter().flat_map(|(_, other)| other.replies());
    let needs_cell = |lines: &Vec<Line>| lines.iter().any(|line| line.cells().contains(&cell));
    match replies.find_map(|(_, reply)| unstoppable(&reply).filter(needs_cell)) {
        Some(lines) if strongest(&next).is_none() => (Tactic::StopsTrap, lines),
        _ => quiet,
    }
}

/// Returns a move that completes a line, or else a move after which a line cannot be stopped.
pub(super) fn strongest(position: &Position) -> Option<Cell> {
    let moves = || position.replies();
    let win = moves().find(|(_, next)| !next.lines().is_empty());
    let trap = || moves().find(|(_, next)| unstoppable(next).is_some());
    win.or_else(trap).map(|(cell, _)| cell)
}

/// Returns the lines that the side to move can complete at once.
fn wins(position: &Position) -> Vec<Line> {
    position.endings().flat_map(|end| end.lines()).collect()
}

/// Returns the opponent's lines, if every move lets the opponent complete one.
fn unstoppable(position: &Position) -> Option<Vec<Line>> {
    let first_win = |(_, next)| wins(&next).into_iter().next();
    let lines: Option<Vec<Line>> = position.replies().map(first_win).collect();
    lines.filter(|lines| !lines.is_empty())
}

fn in_small_board(position: &Position, cell: Cell) -> (Tactic, Vec<Line>) {
    let lines = |mark: Mark| SmallBoard::of(cell).lines_with(position, cell, mark);
    match [position.turn(), position.turn().other()].map(lines) {
        [ours, _] if !ours.is_empty() => (Tactic::TakesBoard, ours),
        [_, theirs] if !theirs.is_empty() => (Tactic::SavesBoard, theirs),
        _ => (Tactic::Quiet, Vec::new()),
    }
}
