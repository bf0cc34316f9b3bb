//! The Players page: who plays each side, and the button that resets their score.

use bevy::prelude::*;

use super::{PLAYERS_PAGE, spawn_page};
use crate::game::{GameCommand, History, Player, Score};
use crate::rules::Mark;
use crate::ui::*;
use crate::view::words;

const CONFIRM_RESET: Panel = Panel::named("confirm reset");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PLAYERS_PAGE), spawn_players_page)
        .add_systems(OnEnter(CONFIRM_RESET), spawn_reset_question);
}

/// The players that can be chosen besides a human. An extra adds those whose moves it makes.
#[derive(Resource, Default)]
pub(crate) struct PlayerChoices(pub Vec<Player>);

/// A button that gives the side `mark` to `player`, and then opens the panel `then`.
pub(crate) fn player_button(
    mark: Mark,
    player: Player,
    caption: Caption,
    then: Panel,
) -> GameButton {
    let choose = move |mut commands: Commands, history: Res<History>| {
        let players = history.players().with(mark, player);
        commands.write_message(GameCommand::SetPlayers(players));
        commands.set_state_if_neq(then);
    };
    let is_chosen = move |history: Res<History>| history.players().get(mark) == player;
    button(caption, choose).checked_if(is_chosen)
}

fn spawn_players_page(mut commands: Commands, history: Res<History>, others: Res<PlayerChoices>) {
    let mut sheet = spawn_page(&mut commands, PLAYERS_PAGE);
    let players = [&[Player::Human], &others.0[..]].concat();
    // Even with no other choice, a human can take over a side that a save gives to the computer.
    let has_choice = |&mark: &Mark| players != [history.players().get(mark)];
    for mark in [Mark::X, Mark::O].into_iter().filter(has_choice) {
        sheet.with_child(heading(&words::who_plays(mark)));
        sheet.with_child(choices(players.iter().map(|&player| {
            let name = words::player_name(player);
            let caption = Caption::words(name, words::setting(mark, name));
            player_button(mark, player, caption, PLAYERS_PAGE)
        })));
    }
    let has_score = |history: Res<History>, score: Res<Score>| {
        score.has_results(&history) && history.control().is_none()
    };
    let reset = button(words::RESET_SCORE, open(CONFIRM_RESET));
    sheet.with_child(choices([reset.enabled_if(has_score)]));
}

fn spawn_reset_question(mut commands: Commands) {
    let reset = |mut commands: Commands| {
        commands.write_message(GameCommand::ResetScore);
        commands.set_state(PLAYERS_PAGE);
    };
    let keep = button(words::KEEP_IT, open(PLAYERS_PAGE)).prominent();
    spawn_panel(&mut commands, CONFIRM_RESET, words::RESET_QUESTION)
        .with_child(paragraph(words::RESET_WARNING.into()))
        .with_child(choices([keep, button(words::RESET_IT, reset)]));
}
