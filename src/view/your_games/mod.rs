//! `Your games`: its button, the panel with the list, and the question before a game is deleted.

mod entries;
mod list;
mod row;
mod scores;
mod thumbnail;

use bevy::prelude::*;

use entries::ListEntry;
pub(crate) use entries::{ExtraGame, ExtraGames};

use crate::game::History;
use crate::ui::*;
use crate::view::words;

const YOUR_GAMES: Panel = Panel::named("your games");
const CONFIRM_DELETE: Panel = Panel::named("confirm delete").opened_from(&YOUR_GAMES);

pub(super) fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Deleting>();
    app.add_plugins((list::plugin, scores::plugin))
        .add_button(list_button())
        .add_key(key("G", toggle(YOUR_GAMES)).help(phrase("your-games")))
        .add_systems(OnEnter(YOUR_GAMES), spawn_list)
        .add_systems(OnEnter(Panel::CLOSED), forget)
        .add_systems(OnEnter(CONFIRM_DELETE), spawn_delete_question);
}

/// The game that the player may delete, and the list's position, which is restored afterwards.
#[derive(Resource)]
struct Deleting {
    entry: ListEntry,
    index: usize,
    offset: f32,
}

fn list_button() -> GameButton {
    const WIDTH_FOR_WORDS: f32 = 500.0;
    let caption = |extra: Res<ExtraGames>, history: Res<History>, layout: Res<Layout>| {
        // The game on the board gets no dot, since the player can already see it.
        let waits = |game: &ExtraGame| game.is_waiting && game.game.id != history.game().id;
        let is_waiting = extra.games.iter().any(waits);
        let spoken = match is_waiting {
            true => phrase("a-friend-waits"),
            false => phrase("your-games"),
        };
        let caption = match layout.column.width() {
            WIDTH_FOR_WORDS.. => Caption::words(phrase("your-games"), spoken),
            _ => Caption::icon(icons::LIST, spoken),
        };
        caption.with_dot(is_waiting)
    };
    let size = top_bar_width(|layout| match layout.column.width() {
        WIDTH_FOR_WORDS.. => 112.0,
        _ => BUTTON,
    });
    let list = button(Phrase::default(), open(YOUR_GAMES)).caption_from(caption);
    list.at(Slot::YourGames, size)
}

fn spawn_list(mut commands: Commands, deleting: Option<Res<Deleting>>) {
    let offset = deleting.as_ref().map_or(0.0, |deleting| deleting.offset);
    let focus = deleting.map(|deleting| deleting.index);
    let content = children![scores::Scores, list::List::new(focus)];
    spawn_panel(&mut commands, YOUR_GAMES, phrase("your-games"))
        .insert(responsive(place_tall_sheet))
        .with_child(scroll_area(offset, content))
        .with_child(heading(words::how_many_are_kept()));
    commands.remove_resource::<Deleting>();
}

fn spawn_delete_question(mut commands: Commands, deleting: Res<Deleting>) {
    let entry = deleting.entry.clone();
    let summary = phrase("delete-summary")
        .with("board", entry.board_name())
        .with("status", entry.status())
        .with("opponent-and-date", entry.opponent_and_date());
    let delete = move |world: &mut World| {
        entry.delete(world);
        NextState::set_if_neq(&mut world.resource_mut(), YOUR_GAMES);
    };
    let keep = button(phrase("keep-it"), open(YOUR_GAMES)).prominent();
    spawn_panel(&mut commands, CONFIRM_DELETE, phrase("delete-question"))
        .with_child(paragraph(summary))
        .with_child(paragraph(deleting.entry.warning()))
        .with_child(choices([keep, button(phrase("delete"), delete)]));
}
