//! The game-over screen. `OnEnter` runs once as a state begins, and an entity with `DespawnOnExit`
//! leaves when it ends, whether by Undo, New game or a link.
//!
//! The opponent's Hint, Review and offers follow the same state, each where it is declared.

use bevy::prelude::*;

use super::controls::is_players_own;
use super::{Area, NoteText, Slot, button, set_shown, status::StatusPart, width};
use crate::game::{GameCommand, GameState, History, Score, Winner};
use crate::rules::Mark;
use crate::view::{Advice, Layout, Notice, ThemeColor, ViewStep, bold, text, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_result)
        .add_systems(OnEnter(GameState::GameOver), spawn_rematch)
        .add_systems(Update, show_result.in_set(ViewStep::Show));
}

/// The line that says who has won, by name, and the score. It is empty while it is hidden. It follows
/// `Winner` as the status does, since the state comes a frame later, and so would be spoken last.
#[derive(Component)]
pub(in crate::view) struct ResultText;

fn spawn_result(mut commands: Commands) {
    commands.spawn((
        (Name::new("Result"), ResultText, Slot(Area::Words, 0)),
        text("", bold(14.0), ThemeColor::Text),
        TextLayout::justify(Justify::Center),
    ));
}

fn spawn_rematch(mut commands: Commands) {
    let is_possible = |history: Res<History>| history.allows().rematch;
    commands.spawn((
        button(words::REMATCH, rematch)
            .shown_if(is_players_own)
            .enabled_if(is_possible)
            .prominent_if(is_possible),
        (Slot(Area::Controls, 80), width(64, 40)),
        DespawnOnExit(GameState::GameOver),
    ));
}

/// It makes way for a review or a notice, either of which may need all the room.
fn show_result(
    winner: Res<Winner>,
    history: Res<History>,
    score: Res<Score>,
    advice: Res<Advice>,
    notice: Res<Notice>,
    layout: Res<Layout>,
    line: Single<
        (&mut Text, &mut TextFont, &mut Node),
        (With<ResultText>, Without<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, node) = line.into_inner();
    let has_room = advice.position.is_none() && notice.text.is_none();
    let outcome = winner.get().filter(|_| has_room);
    let result = outcome.map(|outcome| {
        let players = history.players();
        let wins = [Mark::X, Mark::O].map(|mark| score.wins(&history, mark));
        match score.count(&history, outcome) {
            None => words::result_without_score(outcome, players),
            Some(_) => words::result(outcome, players, score.has_begun(&history).then_some(wins)),
        }
    });
    set_shown(node, result.is_some());
    text.set_if_neq(Text(result.unwrap_or_default()));
    if layout.is_changed() {
        font.font_size = FontSize::Px(if layout.has_large_notes() { 19.0 } else { 14.0 });
    }
}

pub(crate) fn rematch(mut commands: Commands, history: Res<History>) {
    if history.game().is_finished() {
        commands.write_message(GameCommand::Rematch);
    }
}
