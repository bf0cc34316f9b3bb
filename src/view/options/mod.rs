//! The options: four pages with a tab each, and the two buttons in the top bar that open them.

mod board;
mod games;
mod look;
mod picture;
mod players;

use bevy::prelude::*;

pub(super) use board::SETTING;
pub(crate) use players::{PlayerChoices, player_button};

use crate::game::Board;
use crate::ui::*;
use crate::view::{view_of, words};

const PLAYERS_PAGE: Panel = Panel::named("players");
const GAMES_PAGE: Panel = Panel::named("games");
pub(super) const BOARD_PAGE: Panel = Panel::named("board");
pub(crate) const LOOK_PAGE: Panel = Panel::named("look");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((players::plugin, games::plugin, board::plugin, look::plugin))
        .add_button(board_name_button())
        .add_button(options_button())
        .add_key(key("O", toggle(PLAYERS_PAGE)).help(words::KEYS_OPTIONS));
}

fn spawn_page<'a>(commands: &'a mut Commands, page: Panel) -> EntityCommands<'a> {
    let tabs = [
        (PLAYERS_PAGE, words::PLAYERS),
        (GAMES_PAGE, words::GAMES),
        (BOARD_PAGE, words::BOARD),
        (LOOK_PAGE, words::LOOK),
    ];
    let tabs = tabs.map(|(page, name)| {
        let tab = button(name, open(page)).checked_if(in_state(page));
        tab.flex(0.0, 1.0)
    });
    spawn_with_header(commands, page, words::OPTIONS, tabs)
}

fn board_name_button() -> GameButton {
    let caption = |board: Res<Board>, layout: Res<Layout>| {
        let name = |is_short| view_of(board.rules()).board_name(board.rules(), is_short);
        let fits = match layout.column.width() {
            600.0.. => true,
            500.0.. => name(false).chars().count() <= 18,
            _ => false,
        };
        Caption::words(name(!fits), words::setting(words::BOARD, name(false)))
    };
    // The button opens the page on which its name can be chosen, as a preset or as a game.
    let open_page = |mut commands: Commands, board: Res<Board>| {
        let has_presets = !view_of(board.rules()).presets().is_empty();
        commands.set_state(if has_presets { BOARD_PAGE } else { GAMES_PAGE });
    };
    // Its margin pushes the rest of the bar to the right.
    let size = responsive(|_, node| {
        node.max_width = px(264);
        node.margin.right = auto();
    });
    button(words::BOARD, open_page)
        .caption_from(caption)
        .shown_if(|layout: Res<Layout>| !layout.is_cramped())
        .flex(BUTTON, 1.0)
        .at(Slot::BoardName, size)
}

fn options_button() -> GameButton {
    fn has_words(layout: &Layout) -> bool {
        layout.column.width() >= 440.0
    }
    let caption = |layout: Res<Layout>| match has_words(&layout) {
        true => words::OPTIONS.into(),
        false => Caption::icon(icons::OPTIONS, words::OPTIONS),
    };
    let size = top_bar_width(|layout| if has_words(layout) { 84.0 } else { BUTTON });
    let options = button(words::OPTIONS, open(PLAYERS_PAGE));
    options.caption_from(caption).at(Slot::Options, size)
}
