//! What the end of a game adds to the screen: the Rematch button, and a line with the result.
//!
//! When a game ends, the outcome system sets the state `GameState::GameOver`. Bevy runs a system in
//! `OnEnter` once, as that state begins. It despawns an entity with `DespawnOnExit` when the state
//! ends, which happens after Undo or a new game.

use bevy::prelude::*;

use super::controls::{allows_rematch, has_move_to_send, is_players_own, send};
use super::status::StatusPart;
use crate::game::{GameCommand, GameState, History, Score, Winner};
use crate::language::{Words, phrase};
use crate::rules::Mark;
use crate::ui::{Layout, Notice, Slot, ThemeColor, ViewStep, bold, set_shown, text, width};
use crate::ui::{icon_button, icons};
use crate::view::{Advice, NoteText, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::GameOver), spawn_rematch)
        .add_systems(Startup, spawn_result)
        .add_systems(Update, show_result.in_set(ViewStep::Show));
}

fn spawn_rematch(mut commands: Commands) {
    let rematch = icon_button(icons::SWAP, phrase("rematch"), send(GameCommand::Rematch))
        // The button is hidden while another plugin controls the game and has its own Rematch.
        .shown_if(is_players_own.and_then(allows_rematch))
        // In a game by links, the main button is the one that sends the friend the last move.
        .prominent_if(not(has_move_to_send));
    // The button goes under the board. It is 64 pixels wide, or 30% where the buttons wrap.
    let place = (Slot::Rematch, width(64, 30));
    commands.spawn((rematch, place, DespawnOnExit(GameState::GameOver)));
}

/// A marker on the line that names the winner and gives the score, such as "You win and lead 2–1."
#[derive(Component)]
pub(super) struct ResultText;

fn spawn_result(mut commands: Commands) {
    commands.spawn((
        (Name::new("Result"), ResultText, Slot::Result),
        text("", bold(14.0), ThemeColor::Text),
        TextLayout::justify(Justify::Center),
    ));
}

/// Writes the result line. It reads `Winner` and not the state, which changes a frame later, so
/// that a screen reader gets the result together with the status. `History` says who plays this
/// game, and `Score` counts their wins. `Advice` says whether a review is shown, and
/// `Notice` holds a passing message, such as why a link did not open.
fn show_result(
    winner: Res<Winner>,
    history: Res<History>,
    score: Res<Score>,
    advice: Res<Advice>,
    notice: Res<Notice>,
    layout: Res<Layout>,
    language: Res<Words>,
    // `Without` tells Bevy that other systems write other texts, so their order does not matter.
    line: Single<
        (&mut Text, &mut TextFont, &mut Node),
        (With<ResultText>, Without<NoteText>, Without<StatusPart>),
    >,
) {
    let (mut text, mut font, node) = line.into_inner();
    // The line is hidden during a review, and while a notice is up. Both need its room.
    let has_room = !advice.is_lesson() && notice.text.is_none();
    let outcome = winner.get().filter(|_| has_room);
    let result = outcome.and_then(|outcome| {
        let players = history.players();
        let wins = [Mark::X, Mark::O].map(|mark| score.wins(&history, mark));
        // Some games, such as one opened from a link, have no score.
        let wins = score.has_results(&history).then_some(wins);
        words::result(outcome, players, wins)
    });
    set_shown(node, result.is_some());
    text.set_if_neq(Text(language.say(&result.unwrap_or_default())));
    if layout.is_changed() {
        font.font_size = FontSize::Px(if layout.has_large_notes() { 19.0 } else { 14.0 });
    }
}
