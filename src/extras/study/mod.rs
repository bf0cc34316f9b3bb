//! Studying a game: the review, the lines that the player tries in it, and games as files.
//!
//! | file | job |
//! |---|---|
//! | `opening.rs` | the ways into a review, and what ends it |
//! | `reviewer.rs` | the state of a review, and its searches |
//! | `lesson.rs`, `words.rs` | what is said and drawn about one of the game's moves |
//! | `line.rs` | the moves that are tried, or played out by the engine |
//! | `controls.rs`, `numbers.rs`, `strip.rs`, `list.rs` | the buttons, the keys and the lists of moves |
//! | `files/` | opening a dropped file, and saving a game as one |

mod controls;
mod files;
mod lesson;
mod line;
mod list;
mod numbers;
mod opening;
mod reviewer;
mod strip;
#[cfg(test)]
mod tests;
mod words;

use bevy::{prelude::*, window::RequestRedraw};

pub use files::DownloadFolder;

use crate::extras::opponent::{OpponentPlugin, OpponentStep, thinker::Thinker};
use crate::prelude::*;
use crate::ui::Notice;
use crate::view::{Advice, OpenToTries, TryMove, view_of};
use {numbers::ShowsNumbers, reviewer::Reviewer};

/// Reviews any game and lets the player try other moves in it. It also opens and saves games as files.
///
/// The review needs [`OpponentPlugin`], which must be added first.
pub struct StudyPlugin;

impl Plugin for StudyPlugin {
    fn build(&self, app: &mut App) {
        crate::view::require(app);
        app.add_plugins(files::plugin);
        if !app.is_plugin_added::<OpponentPlugin>() {
            return;
        }
        let steps = (StudyStep::Close, StudyStep::Think).chain();
        let review = (try_moves, think)
            .chain()
            .run_if(resource_exists::<Reviewer>);
        app.configure_sets(Update, steps.in_set(OpponentStep::Review))
            .add_plugins((opening::plugin, controls::plugin, numbers::plugin))
            .add_plugins((strip::plugin, list::plugin))
            .add_systems(Update, review.in_set(StudyStep::Think));
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum StudyStep {
    Close,
    Think,
}

/// Makes a button's condition. The `Reviewer` is optional, as the buttons outlast it by a frame.
fn review_is(test: fn(&Reviewer) -> bool) -> impl Fn(Option<Res<Reviewer>>) -> bool {
    move |reviewer| reviewer.is_some_and(|reviewer| test(&reviewer))
}

/// Makes a button's action, which does nothing once the `Reviewer` is gone.
fn with_reviewer(action: impl Fn(&mut Reviewer)) -> impl Fn(Option<ResMut<Reviewer>>) {
    move |reviewer| _ = reviewer.map(|mut reviewer| action(&mut reviewer))
}

fn try_moves(
    mut commands: Commands,
    mut tries: MessageReader<TryMove>,
    mut reviewer: ResMut<Reviewer>,
) {
    for &TryMove(cell) in tries.read() {
        let Some(position) = reviewer.open_position() else {
            return;
        };
        let refusal = match position.check(cell) {
            Ok(()) => {
                reviewer.try_move(position, cell);
                None
            }
            Err(illegal) => {
                let refused = MoveRefused {
                    cell,
                    mark: position.turn(),
                    reason: Refusal::from_illegal(illegal),
                };
                view_of(position.rules()).explain_refusal(&position, &refused)
            }
        };
        commands.queue(|world: &mut World| world.resource_mut::<Notice>().text = refusal);
    }
}

fn think(
    shows_numbers: Res<ShowsNumbers>,
    language: Res<Words>,
    mut reviewer: ResMut<Reviewer>,
    mut thinker: ResMut<Thinker>,
    mut advice: ResMut<Advice>,
    mut tries: ResMut<OpenToTries>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if reviewer.bypass_change_detection().update(&mut thinker) {
        reviewer.set_changed();
    }
    if reviewer.is_changed() || shows_numbers.is_changed() || language.is_changed() {
        advice.set_if_neq(Advice {
            has_numbers: shows_numbers.0,
            ..reviewer.advice(&language)
        });
        tries.set_if_neq(OpenToTries(reviewer.open_position()));
        redraw.write(RequestRedraw);
    }
}
