//! The reason for a move where counting marks would mislead: a mark may vanish, or a cell be out of
//! reach. So it asks the rules what the next move or two would do.

use super::Point;
use crate::rules::{Cell, Line, Mark, Position, SmallBoard, Variant};

/// What a legal move does, and the lines that show it.
pub(super) fn explain(position: &Position, cell: Cell) -> (Point, Vec<Line>) {
    let next = position.after(cell).expect("the move is legal");
    let completed = next.lines();
    if !completed.is_empty() {
        return (Point::Wins, completed);
    } else if let Some(lines) = unstoppable(&next) {
        return (Point::Traps, lines);
    }
    let others = || position.replies().filter(|it| it.0 != cell).map(|it| it.1);
    let mut taken = others().filter_map(|it| Some(it.after(cell)?.lines()));
    if let Some(blocked) = taken.find(|it| !it.is_empty()) {
        return match wins(&next) {
            unblocked if unblocked.is_empty() => (Point::Blocks, blocked),
            unblocked => (Point::BlocksOne, [blocked, unblocked].concat()),
        };
    } else if position.rules().variant() == Variant::Ultimate {
        return in_small_board(position, cell);
    }
    let needs_cell = |lines: &Vec<Line>| lines.iter().any(|it| it.cells().contains(&cell));
    let trap = |it: Position| {
        it.replies()
            .find_map(|it| unstoppable(&it.1).filter(needs_cell))
    };
    match others().find_map(trap) {
        Some(lines) if strongest(&next).is_none() => (Point::StopsTrap, lines),
        _ => (Point::Quiet, Vec::new()),
    }
}

/// A move that completes a line, or else one after which that cannot be stopped.
pub(super) fn strongest(position: &Position) -> Option<Cell> {
    let win = position.replies().find(|it| !it.1.lines().is_empty());
    let trap = || position.replies().find(|it| unstoppable(&it.1).is_some());
    win.or_else(trap).map(|it| it.0)
}

/// The lines that the side to move can complete at once.
fn wins(position: &Position) -> Vec<Line> {
    position.endings().flat_map(|it| it.lines()).collect()
}

/// The other side's lines, if every move lets it complete one.
fn unstoppable(position: &Position) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    for (_, next) in position.replies() {
        lines.push(wins(&next).into_iter().next()?);
    }
    (!lines.is_empty()).then_some(lines)
}

fn in_small_board(position: &Position, cell: Cell) -> (Point, Vec<Line>) {
    let lines = |mark: Mark| SmallBoard::of(cell).lines_with(position, cell, mark);
    match [position.turn(), position.turn().other()].map(lines) {
        [ours, _] if !ours.is_empty() => (Point::TakesBoard, ours),
        [_, theirs] if !theirs.is_empty() => (Point::SavesBoard, theirs),
        _ => (Point::Quiet, Vec::new()),
    }
}
