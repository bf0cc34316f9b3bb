//! Pauses a game between two computers, and steps through it. A bot's failure stops a game too.

use bevy::prelude::*;

use super::{OpponentStep, bots::Bots};
use crate::{game::History, prelude::*, ui::icons::Icon, ui::*};

const PAUSE: Icon = &[&[(7., 4.), (7., 16.)], &[(13., 4.), (13., 16.)]];
const RESUME: Icon = &[&[(6., 4.), (16., 10.), (6., 16.), (6., 4.)]];

pub(super) fn plugin(app: &mut App) {
    let is_playing = || in_state(GameState::Playing);
    let pause = icon_button(PAUSE, phrase("pause"), pause_or_resume)
        .caption_from(pause_caption)
        .key("K", phrase("keys-pause"))
        .map_key(|key| key.listed_after("H").available_if(has_pause_button))
        .shown_if(is_playing().and_then(has_pause_button));
    let step = button(phrase("step"), |mut pace: ResMut<Pace>| {
        *pace = Pace::OneMove
    })
    .key(".", phrase("keys-step"))
    .map_key(|key| key.repeats().listed_after("K"))
    .map_key(|key| key.available_if(has_pause_button))
    .shown_if(is_playing().and_then(can_step));
    app.init_resource::<Pace>()
        .add_button(pause.at(Slot::HintOrReview, width(44, 25)))
        .add_button(step.at(Slot::Offer, offer_width()))
        .add_systems(Update, follow_game.in_set(OpponentStep::Pace));
}

#[derive(Resource, Debug, Default, PartialEq)]
pub(super) enum Pace {
    #[default]
    Running,
    Paused,
    /// The game pauses again after the next move.
    OneMove,
    /// The bot whose turn it is has failed.
    Failed {
        why: Phrase,
        was_stepping: bool,
    },
}

impl Pace {
    pub(super) fn allows_a_move(&self) -> bool {
        matches!(self, Self::Running | Self::OneMove)
    }
}

/// The button takes the place of Hint, which is of no use while no human is to move.
pub(super) fn has_pause_button(history: Res<History>, pace: Res<Pace>) -> bool {
    history.players().are_automatic() || *pace != Pace::Running
}

fn can_step(history: Res<History>, turn: Res<Turn>, pace: Res<Pace>, bots: Bots) -> bool {
    let player = history.players().get(turn.get());
    matches!(*pace, Pace::Paused | Pace::OneMove) && !bots.lacks(player)
}

fn pause_caption(pace: Res<Pace>) -> Caption {
    Caption::from(match *pace {
        Pace::Running => ButtonLabel::with_icon(PAUSE, phrase("pause")),
        Pace::Paused | Pace::OneMove => ButtonLabel::with_icon(RESUME, phrase("resume")),
        Pace::Failed { .. } => ButtonLabel::with_icon(RESUME, phrase("retry")),
    })
}

fn pause_or_resume(mut pace: ResMut<Pace>) {
    *pace = match *pace {
        Pace::Running => Pace::Paused,
        Pace::Failed {
            was_stepping: true, ..
        } => Pace::OneMove,
        _ => Pace::Running,
    };
}

/// Two computers pause after Undo, and in a game that is opened with moves to redo. Otherwise they
/// would play over those moves at once.
fn follow_game(
    history: Res<History>,
    mut set: MessageReader<PositionSet>,
    mut placed: MessageReader<MarkPlaced>,
    mut pace: ResMut<Pace>,
) {
    let causes = set.read().map(|set| set.cause);
    let should_pause = match (
        causes.filter(|&cause| cause != Cause::Review).last(),
        placed.read().count(),
    ) {
        (None, 0) => return,
        (None | Some(Cause::Players), _) => matches!(*pace, Pace::Paused | Pace::OneMove),
        _ => history.can_redo(),
    };
    pace.set_if_neq(match should_pause && history.players().are_automatic() {
        true => Pace::Paused,
        false => Pace::Running,
    });
}
