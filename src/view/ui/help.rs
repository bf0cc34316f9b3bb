//! The panel that explains the game and lists the keys.

use bevy::prelude::*;

use super::{Area, Caption, Slot, button, icon_width, open, paragraph, spawn_panel};
use crate::game::Board;
use crate::view::{Panel, ThemeColor, bold, regular, word, words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyHelp>()
        .add_systems(Startup, spawn_help_button)
        .add_systems(OnEnter(Panel::Help), spawn_help);
}

/// Keys, and what they do. `input/keys.rs` fills it from its table.
#[derive(Resource, Default)]
pub(crate) struct KeyHelp(pub Vec<(String, &'static str)>);

fn spawn_help_button(mut commands: Commands) {
    let caption = Caption::words(words::HELP_SIGN, words::HELP);
    let help = button(caption, open(Panel::Help));
    commands.spawn((help, Slot(Area::TopBar, 80), icon_width()));
}

pub(crate) fn spawn_help(mut commands: Commands, board: Res<Board>, keys: Res<KeyHelp>) {
    let entries = keys.0.clone().into_iter().map(|(keys, meaning)| {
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
        // Bevy would take the table's height from texts that it had wrapped to no width.
        let meaning = word(meaning, regular(13.0), ThemeColor::Muted);
        (entry, children![keys, meaning])
    });
    let table = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        column_gap: px(6),
        row_gap: px(3),
        margin: px(4).all(),
        ..default()
    };
    spawn_panel(&mut commands, Panel::Help, words::HOW_TO_PLAY)
        .with_child(paragraph(words::how_to_play(board.rules())))
        .with_child((table, Children::spawn(SpawnIter(entries))));
}
