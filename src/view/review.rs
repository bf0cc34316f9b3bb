//! The state in which a finished game is stepped through: the rows that are shown in it, and the
//! messages that tell plugins of its steps.

use bevy::prelude::*;

use crate::game::{Board, Cause, GameState, MarkRemoved, PositionSet, ShownInstead};
use crate::ui::{Notice, Row, ViewStep, ViewSystems, set_shown};
use crate::view::{Advice, FirstTap};

pub(super) fn plugin(app: &mut App) {
    let swap = swap_rows.after(ViewStep::Restyle).in_set(ViewSystems);
    let announce = announce_steps.run_if(resource_changed::<Advice>);
    app.add_systems(Update, (swap, announce.in_set(ViewStep::Prepare)));
}

/// A sub-state exists only within another state, so leaving `GameOver` also ends a review.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(GameState = GameState::GameOver)]
pub(crate) enum Review {
    #[default]
    Closed,
    Open,
}

/// Shows the review's rows or the usual ones. Hidden rows stay, so the focus can return to them.
fn swap_rows(
    review: Option<Res<State<Review>>>,
    notice: Res<Notice>,
    first_tap: Res<FirstTap>,
    mut rows: Query<(&Row, &mut Node)>,
) {
    let is_reviewing = review.is_some_and(|review| *review == Review::Open);
    for (row, node) in &mut rows {
        let is_shown = match row {
            Row::Score | Row::Controls => !is_reviewing,
            Row::ReviewMoves | Row::ReviewControls => is_reviewing,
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
