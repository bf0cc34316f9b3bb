//! Undo, Redo and New game, and their keys. `Slot`, in `ui/rows.rs`, orders the buttons under the
//! board. `ui/button.rs` has the methods of a button, and `assets/languages/` has the labels.

use bevy::prelude::*;

use crate::game::{GameCommand, GameState, History};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    let can_undo = |history: Res<History>| history.can_undo();
    let can_redo = |history: Res<History>| history.can_redo();
    let is_playing_here = in_state(GameState::Playing).and_then(is_players_own);
    let undo = icon_button(icons::UNDO, phrase("undo"), send(GameCommand::Undo))
        .key("U Ctrl+Z", phrase("keys-undo"))
        .map_key(Shortcut::repeats)
        .enabled_if(can_undo)
        .shown_if(is_players_own.or_else(not(is_finished)));
    let redo = icon_button(icons::REDO, phrase("redo"), send(GameCommand::Redo))
        .key("Ctrl+Y Ctrl+Shift+Z", phrase("keys-undo"))
        .map_key(Shortcut::repeats)
        .enabled_if(can_redo)
        .shown_if(can_redo.or_else(is_playing_here));
    let start = icon_button(icons::NEW, phrase("new-game"), new_game)
        .caption_from(new_game_caption)
        .prominent_if(in_state(GameState::GameOver).and_then(not(allows_rematch)))
        .shown_if(is_players_own);
    let rematch = key("R", send(GameCommand::Rematch)).help(phrase("rematch"));

    // N and R are added apart from their buttons, because they also work while those are hidden.
    app.add_key(key("N", new_game).help(phrase("new-game")))
        .add_button(undo.at(Slot::Undo, width(44, 25)))
        .add_button(redo.at(Slot::Redo, width(44, 25)))
        .add_button(start.at(Slot::NewGame, width(68, 55)))
        .add_key(rematch.enabled_if(is_finished.and_then(in_state(Panel::CLOSED))));
}

/// Whether the game on the board is the player's own, and not one that an extra controls.
pub(crate) fn is_players_own(history: Res<History>) -> bool {
    history.control().is_none()
}

pub(super) fn allows_rematch(history: Res<History>) -> bool {
    history.allows().rematch
}

pub(super) fn has_move_to_send(history: Res<History>) -> bool {
    history.game().has_move_to_send()
}

/// Beside Rematch, the button says how it differs from that.
fn new_game_caption(
    state: Res<State<GameState>>,
    history: Res<History>,
    layout: Res<Layout>,
) -> Caption {
    let is_beside_rematch = *state == GameState::GameOver && history.allows().rematch;
    let difference = match history.game().is_correspondence {
        true => phrase("on-this-screen"),
        false => phrase("same-sides"),
    };
    let detail = is_beside_rematch.then_some(difference);
    let words = match layout.is_narrow() {
        true => phrase("new-game-short"),
        false => phrase("new-game"),
    };
    let label = ButtonLabel {
        detail,
        ..ButtonLabel::with_icon(icons::NEW, words)
    };
    Caption::from(label).named(phrase("new-game"))
}

fn is_finished(history: Res<History>) -> bool {
    history.game().is_finished()
}

/// Returns an action that sends this command.
pub(super) fn send(command: GameCommand) -> impl Fn(MessageWriter<GameCommand>) {
    move |mut commands| _ = commands.write(command.clone())
}

fn new_game(mut commands: Commands) {
    commands.write_message(GameCommand::NewGame);
    commands.set_state_if_neq(Panel::CLOSED);
}
