//! What the view needs for a review, or any other lesson: its state, the rows that are shown in it,
//! and the messages that tell plugins of its steps.

use bevy::prelude::*;

use crate::game::{Board, Cause, MarkRemoved, PositionSet, ShownInstead};
use crate::rules::{Cell, Position};
use crate::ui::{Layout, Notice, Row, ViewStep, ViewSystems, set_shown};
use crate::view::{Advice, FirstTap};

pub(super) fn plugin(app: &mut App) {
    let swap = swap_rows.after(ViewStep::Restyle).in_set(ViewSystems);
    let announce = announce_steps.run_if(resource_changed::<Advice>);
    app.add_systems(Update, (swap, announce.in_set(ViewStep::Prepare)));
}

/// While a review is open the game stands still, and a press on the board only tries a move.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Review {
    #[default]
    Closed,
    Open,
}

/// The position in which a review lets the player try a move, if it does now.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct OpenToTries(pub Option<Position>);

/// The player wants to try this move in a review. It is sent in place of a `MoveEvent`.
#[derive(Message)]
pub(crate) struct TryMove(pub Cell);

/// Shows a lesson's rows or the usual ones. Hidden rows stay, so the focus can return to them.
fn swap_rows(
    advice: Res<Advice>,
    layout: Res<Layout>,
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    mut rows: Query<(&Row, &mut Node)>,
) {
    for (row, node) in &mut rows {
        let is_shown = match row {
            Row::Score | Row::Controls => !advice.is_lesson(),
            Row::LessonHeader | Row::LessonControls => advice.is_lesson(),
            Row::List => layout.list_height > 0.0,
            // A notice, or the request for a second tap, needs the note's whole width.
            Row::Offers => notice.text.is_none() && first_tap.0.is_none(),
            _ => true,
        };
        set_shown(node, is_shown);
    }
}

/// A review changes the picture and not the game, so `game/` sends no message for its steps. This
/// sends the same two that Undo does.
fn announce_steps(
    board: Res<Board>,
    advice: Res<Advice>,
    mut last_step: ResMut<ShownInstead>,
    mut set: MessageWriter<PositionSet>,
    mut removed: MessageWriter<MarkRemoved>,
) {
    if advice.position != last_step.0 {
        let before = last_step.0.as_ref().unwrap_or(board.as_position());
        removed.write_batch(MarkRemoved::between(before, advice.shown(&board)));
        let cause = Cause::Review;
        set.write(PositionSet { cause });
        last_step.0 = advice.position.clone();
    }
}
