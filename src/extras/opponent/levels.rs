//! The panels that let the computer or a bot play a side. Pressing a side's score card opens one.

use bevy::prelude::*;

use super::words;
use crate::view::options::{PlayerChoices, player_button};
use crate::view::picker::{player_caption, player_list};
use crate::{engine::Level, game::Player, prelude::*, ui::*};

/// A panel for a new player, which lists only the levels and the bots. The computer then plays O.
pub(super) const LEVELS: Panel = Panel::named("levels");

pub(super) fn plugin(app: &mut App) {
    let computers = Level::ALL.iter().copied().map(Player::Computer);
    let mut choices = app.world_mut().resource_mut::<PlayerChoices>();
    choices.0.extend(computers);
    app.add_observer(make_card_pressable)
        .add_systems(OnEnter(LEVELS), spawn_levels);
    for mark in [Mark::X, Mark::O] {
        app.add_systems(OnEnter(who_plays(mark)), spawn_who_plays.with_input(mark));
    }
}

fn who_plays(mark: Mark) -> Panel {
    match mark {
        Mark::X => Panel::named("who plays X"),
        Mark::O => Panel::named("who plays O"),
    }
}

fn make_card_pressable(add: On<Add, ScoreCard>, mut commands: Commands, cards: Query<&ScoreCard>) {
    if let Ok(Outcome::Win(mark)) = cards.get(add.entity).map(|card| card.outcome) {
        let opens_panel = pressable(open(who_plays(mark)));
        commands.entity(add.entity).insert(opens_panel);
    }
}

fn spawn_levels(mut commands: Commands, board: Res<Board>, computers: Res<PlayerChoices>) {
    spawn_panel(&mut commands, LEVELS, phrase("play-the-computer"))
        .insert(responsive(place_fitted_sheet))
        .with_child(list(Mark::O, &computers.0, board.rules()));
}

fn spawn_who_plays(
    InMut(&mut mark): InMut<Mark>,
    mut commands: Commands,
    board: Res<Board>,
    computers: Res<PlayerChoices>,
) {
    spawn_panel(&mut commands, who_plays(mark), words::who_plays(mark))
        .insert(responsive(place_fitted_sheet))
        .with_child(list(mark, &computers.with_human(), board.rules()));
}

/// Makes a button for each of these players, which lets them play `mark`.
fn list(mark: Mark, players: &[Player], rules: Rules) -> impl Bundle + use<> {
    let choice = |&player| player_button(mark, player, player_caption(player, rules));
    let is_too_low_for_one_column = |layout: &Layout| layout.window.y < 360.0;
    player_list(
        players.iter().map(choice).collect(),
        is_too_low_for_one_column,
    )
}
