//! Scrolls an enlarged board to the cursor, a tapped cell, a new move, a hint or a winning line.

use bevy::prelude::*;

use crate::game::{Board, Cause, GameEnded, History, MarkRemoved, PositionSet};
use crate::rules::Cell;
use crate::view::{Advice, CursorCell, FirstTap, Zoom};

pub(super) fn keep_in_view(
    mut zoom: ResMut<Zoom>,
    board: Res<Board>,
    history: Res<History>,
    advice: Res<Advice>,
    cursor: CursorCell,
    first_tap: Res<FirstTap>,
    mut set: MessageReader<PositionSet>,
    mut removed: MessageReader<MarkRemoved>,
    mut ended: MessageReader<GameEnded>,
    mut previous_move: Local<Option<Cell>>,
    mut previous_hint: Local<Option<Cell>>,
) {
    let last = advice.shown(&board).moves().last().copied();
    let hint = advice.suggestion.map(|(cell, _)| cell);
    let is_new_move = std::mem::replace(&mut *previous_move, last) != last;
    let is_new_hint = std::mem::replace(&mut *previous_hint, hint) != hint;
    let causes = Vec::from_iter(set.read().map(|set| set.cause));
    // A review scrolls to the move that it shows, and not to the ones that it hides.
    let taken_back = removed.read().last().map(|removal| removal.cell);
    let taken_back = taken_back.filter(|_| !causes.contains(&Cause::Review));
    let lines = ended.read().flat_map(|end| &end.lines);
    let lines = Vec::from_iter(lines.flat_map(|line| line.cells()).copied());
    let is_another_game = causes.contains(&Cause::NewGame) || causes.contains(&Cause::Load);
    if !zoom.is_zoomed_in() {
        return;
    }
    if is_another_game {
        return zoom.show_whole_board();
    }

    // A human's move in a visible cell does not scroll, so the board stays still under their hand.
    let is_human = |mark| history.players().is_human(mark);
    let is_seen = |cell| board.get(cell).is_some_and(is_human) && zoom.shows(cell);
    let played = last.filter(|&cell| is_new_move && !is_seen(cell));
    let cursor = cursor.get().filter(|_| cursor.has_moved());
    let tapped = first_tap.0.filter(|_| first_tap.is_changed());
    let tapped = tapped.filter(|&cell| !zoom.shows(cell));
    let hint = hint.filter(|_| is_new_hint);
    if !lines.is_empty() {
        zoom.reveal(lines);
    } else if let Some(cell) = hint.or(taken_back).or(played).or(tapped).or(cursor) {
        zoom.reveal([cell]);
    }
}
