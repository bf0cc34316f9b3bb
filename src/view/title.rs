//! The window's title. It shows the status, unless a friend is waiting for the player.

use bevy::{prelude::*, window::PrimaryWindow};

use super::status::status;
use crate::game::{History, Turn, Winner};
use crate::language::{Words, phrase};
use crate::ui::ViewStep;
use crate::view::{Advice, ExtraGames};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Turn>
        .or_eager(resource_changed::<Winner>)
        .or_eager(resource_changed::<History>)
        .or_eager(resource_changed::<ExtraGames>)
        .or_eager(resource_changed::<Advice>)
        .or_eager(resource_changed::<Words>);
    let show = show_title.run_if(has_changed);
    app.add_systems(Update, show.in_set(ViewStep::Show));
}

fn show_title(
    winner: Res<Winner>,
    turn: Res<Turn>,
    history: Res<History>,
    extra: Res<ExtraGames>,
    advice: Res<Advice>,
    words: Res<Words>,
    window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mut waiting = extra.games.iter().filter(|extra| extra.is_waiting);
    let is_awaited_here = waiting.any(|extra| extra.game.id == history.game().id);
    let may_move = history.players().is_human(turn.get()) && !history.game().is_finished();
    let status = match extra.is_anyone_waiting() {
        true if is_awaited_here && may_move => phrase("your-turn-title"),
        true => phrase("friend-waits-title"),
        false => status(&winner, &turn, &history, &advice).0,
    };
    let window = window.into_inner();
    let mut title = window.map_unchanged(|window| &mut window.title);
    title.set_if_neq(words.say(&phrase("window-title").with("status", status)));
}
