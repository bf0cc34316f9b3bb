//! The window's title: the status or, while a friend waits for the player, that.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{status::status, your_games::ExtraGames};
use crate::game::{History, Turn, Winner};
use crate::view::{ViewStep, words};

pub(super) fn plugin(app: &mut App) {
    let has_news = resource_changed::<Turn>
        .or_eager(resource_changed::<Winner>)
        .or_eager(resource_changed::<History>)
        .or_eager(resource_changed::<ExtraGames>);
    app.add_systems(Update, show_title.run_if(has_news).in_set(ViewStep::Show));
}

fn show_title(
    winner: Res<Winner>,
    turn: Res<Turn>,
    history: Res<History>,
    extra: Res<ExtraGames>,
    window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mut waiting = extra.games.iter().filter(|extra| extra.is_waiting);
    let is_awaited_here = waiting.any(|extra| extra.game.id == history.game().id);
    let may_move = history.players().is_human(turn.get()) && !history.game().is_finished();
    let status = match extra.is_anyone_waiting() {
        true if is_awaited_here && may_move => words::YOUR_TURN_TITLE,
        true => words::FRIEND_WAITS_TITLE,
        false => status(&winner, &turn, &history),
    };
    let mut title = window
        .into_inner()
        .map_unchanged(|window| &mut window.title);
    title.set_if_neq(words::window_title(status));
}
