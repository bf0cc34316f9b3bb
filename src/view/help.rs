//! The panel that explains the game and lists the keys.

use bevy::prelude::*;

use crate::game::Board;
use crate::ui::*;
use crate::view::{view_of, words};

pub(crate) const HELP: Panel = Panel::named("help");

pub(super) fn plugin(app: &mut App) {
    let help = button(Caption::words(words::HELP_SIGN, words::HELP), open(HELP));
    let spawn = key_help.pipe(spawn_help).ambiguous_with_all();
    app.add_button(help.at(Slot::Help, icon_width()))
        .add_key(key("?", toggle(HELP)).help(words::KEYS_HELP))
        .add_key(key("Esc Ctrl+Esc", go_back).help(words::KEYS_HELP))
        .add_systems(OnEnter(HELP), spawn);
}

fn spawn_help(
    In(keys): In<Vec<(String, &'static str)>>,
    mut commands: Commands,
    board: Res<Board>,
) {
    let entries = keys.into_iter().map(|(keys, meaning)| {
        let column = Node {
            width: px(72),
            flex_shrink: 0.0,
            ..default()
        };
        let entry = Node {
            flex_basis: px(216),
            flex_grow: 1.0,
            ..default()
        };
        let keys = (column, children![word(keys, bold(13.0), ThemeColor::Text)]);
        // The text must not wrap, or Bevy would measure the table as far too tall.
        let meaning = word(meaning, regular(13.0), ThemeColor::Muted);
        (entry, children![keys, meaning])
    });
    let table = Node {
        align_content: AlignContent::Start,
        margin: px(4).all(),
        ..wrapping_row(6.0, 3.0)
    };
    spawn_panel(&mut commands, HELP, words::HOW_TO_PLAY)
        .with_child(paragraph(view_of(board.rules()).how_to_play(board.rules())))
        .with_child((table, Children::spawn(SpawnIter(entries))));
}
