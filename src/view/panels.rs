//! The panels that lie over the game: options, players and help.
//!
//! Each fits a 320×480 screen either way up, so none has to scroll.

use bevy::prelude::*;

use super::{
    Control,
    button::{button, tile},
    faces::{Readout, panel_name},
    layout::{BUTTON, Layout, SMALLEST},
    text::{bold, regular, text},
    theme::Ink,
    wording,
};
use crate::{
    game::Board,
    interface::{Action, Device, Dimension, MotionChoice, Panel, ThemeChoice},
    rules::{Mark, Rules},
};

const GAP: f32 = 6.0;

/// In a window that is narrower or lower than this, a panel fills it.
const ROOM_TO_FLOAT: Vec2 = Vec2::new(440.0, 520.0);

const KEYS: [(&str, &str); 12] = [
    ("1–9", "Play, as a number pad"),
    ("Arrows", "Move the cursor"),
    ("Enter", "Play there; Space too"),
    ("Tab", "Next control"),
    ("N", "New game"),
    ("U, Ctrl+Y", "Undo, redo"),
    ("H", "Hint; review at the end"),
    ("R", "Rematch"),
    ("O, S", "Options, share"),
    ("Ctrl+V", "Open a pasted game"),
    ("?, Esc", "This page, close"),
    ("M", "Sound on or off"),
];

/// The shade over the game, with the panel as its child.
#[derive(Component)]
pub(super) struct PanelRoot;

#[derive(Component)]
pub(super) struct Sheet;

/// A button that switches between the pages of the options.
#[derive(Component)]
pub(super) struct Tab;

pub(super) fn spawn_panel(
    mut commands: Commands,
    (panel, board, device): (Res<Panel>, Res<Board>, Res<Device>),
    old: Query<Entity, With<PanelRoot>>,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if *panel == Panel::None {
        return;
    }

    let shade = Node {
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        ..default()
    };
    let closes = Control {
        action: Action::Open(Panel::None),
        is_enabled: true,
    };
    let dark = BackgroundColor(Color::BLACK.with_alpha(0.8));
    let root = commands
        .spawn((Name::new("Panel"), PanelRoot, shade, dark, closes))
        .insert(GlobalZIndex(1))
        .id();

    let edge = BorderColor::all(Color::WHITE.with_alpha(0.05));
    commands
        .spawn((Sheet, Node::default(), edge, Ink::Background, ChildOf(root)))
        .with_children(|sheet| {
            header(sheet, *panel);
            match *panel {
                Panel::None => {}
                Panel::Help => help(sheet, board.rules(), device.has_sound),
                Panel::Side(mark) => {
                    choices(sheet, 200.0, players(mark).take(1));
                    heading(sheet, "The computer");
                    choices(sheet, 100.0, players(mark).skip(1));
                }
                Panel::Players => {
                    for mark in [Mark::X, Mark::O] {
                        heading(sheet, panel_name(Panel::Side(mark)));
                        choices(sheet, 76.0, players(mark));
                    }
                    choices(sheet, 76.0, [Action::Open(Panel::Reset)]);
                }
                Panel::Reset => {
                    let warning = "These two players' wins and ties on this board go back to zero. \
                                   Undo does not bring them back.";
                    paragraph(sheet, warning);
                    choices(sheet, 76.0, [Action::KeepScore, Action::ResetScore]);
                }
                Panel::Board => boards(sheet),
                Panel::Look => look(sheet, device.has_sound),
            }
        });
}

/// The top is fixed, not centred, so that the tabs of the options stay in place.
pub(super) fn place_panel(layout: Res<Layout>, mut sheet: Single<&mut Node, With<Sheet>>) {
    let column = Node {
        // Bevy panics on a node that margins have squeezed to less than nothing.
        min_width: px(SMALLEST.x),
        flex_shrink: 0.0,
        flex_direction: FlexDirection::Column,
        row_gap: px(GAP),
        ..default()
    };
    **sheet = if layout.window.cmpge(ROOM_TO_FLOAT).all() {
        Node {
            width: px((layout.window.x - 32.0).min(504.0)),
            top: px(((layout.window.y - 460.0) * 0.5).round()),
            padding: UiRect::all(px(16)),
            row_gap: px(10),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(24)),
            ..column
        }
    } else {
        let side = ((layout.window.x - 540.0) / 2.0).max(8.0).round();
        Node {
            width: percent(100),
            height: percent(100),
            padding: UiRect::axes(px(side), px(8)),
            ..column
        }
    };
}

fn row() -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    }
}

fn header(sheet: &mut ChildSpawnerCommands, panel: Panel) {
    let bar = Node {
        align_items: AlignItems::Center,
        flex_wrap: FlexWrap::NoWrap,
        ..row()
    };
    sheet.spawn(bar).with_children(|bar| {
        if Panel::OPTIONS.contains(&panel) {
            for page in Panel::OPTIONS {
                bar.spawn((Tab, button(Action::Open(page), px(0), 1.0)));
            }
        } else {
            let wide = Node {
                flex_grow: 1.0,
                margin: UiRect::left(px(4)),
                ..default()
            };
            bar.spawn((wide, text(panel_name(panel), bold(20.0), Ink::Text)));
        }
        bar.spawn(button(Action::Open(Panel::None), px(BUTTON), 0.0));
    });
}

fn heading(sheet: &mut ChildSpawnerCommands, words: &str) {
    let spaced = Node {
        margin: UiRect::new(px(4), px(0), px(5), px(0)),
        ..default()
    };
    sheet.spawn((spaced, text(words, regular(13.0), Ink::Muted)));
}

fn paragraph(sheet: &mut ChildSpawnerCommands, words: &str) {
    let spaced = Node {
        margin: UiRect::all(px(4)),
        ..default()
    };
    sheet.spawn((spaced, text(words, regular(14.0), Ink::Text)));
}

fn choices(
    sheet: &mut ChildSpawnerCommands,
    width: f32,
    actions: impl IntoIterator<Item = Action>,
) {
    sheet.spawn(row()).with_children(|row| {
        for action in actions {
            row.spawn(button(action, px(width), 1.0));
        }
    });
}

fn players(mark: Mark) -> impl Iterator<Item = Action> {
    wording::all_players().map(move |player| Action::SetPlayer(mark, player))
}

fn boards(sheet: &mut ChildSpawnerCommands) {
    let presets =
        wording::PRESETS.map(|(_, [width, height, line])| Rules::new(width, height, line));
    heading(sheet, "Another board starts a new game");
    choices(
        sheet,
        100.0,
        presets.into_iter().flatten().map(Action::SetBoard),
    );
    sheet.spawn(row()).with_children(|steppers| {
        for dimension in [Dimension::Width, Dimension::Height, Dimension::Line] {
            let stepper = Node {
                flex_basis: px(180),
                flex_grow: 1.0,
                column_gap: px(2),
                ..default()
            };
            let step = |by| button(Action::Resize(dimension, by), px(BUTTON), 0.0);
            let value = (Readout::Size(dimension), tile(px(0), 1.0));
            steppers.spawn((stepper, children![step(-1), value, step(1)]));
        }
        steppers.spawn(button(Action::ToggleMisere, px(180), 1.0));
    });
    choices(sheet, 76.0, [Action::Paste]);
}

fn look(sheet: &mut ChildSpawnerCommands, has_sound: bool) {
    heading(sheet, "Theme");
    let themes = [ThemeChoice::System, ThemeChoice::Light, ThemeChoice::Dark];
    choices(sheet, 76.0, themes.map(Action::SetTheme));
    heading(sheet, "Motion");
    let motions = [
        MotionChoice::System,
        MotionChoice::Full,
        MotionChoice::Reduced,
    ];
    choices(sheet, 76.0, motions.map(Action::SetMotion));
    if has_sound {
        heading(sheet, "Sound");
        choices(sheet, 76.0, [Action::ToggleSound]);
    }
}

fn help(sheet: &mut ChildSpawnerCommands, rules: Rules, has_sound: bool) {
    paragraph(sheet, &wording::how_to_play(rules));
    let table = Node {
        row_gap: px(4),
        margin: UiRect::all(px(4)),
        ..row()
    };
    sheet.spawn(table).with_children(|table| {
        for (key, meaning) in KEYS.into_iter().filter(|&(key, _)| has_sound || key != "M") {
            let column = Node {
                width: px(72),
                flex_shrink: 0.0,
                ..default()
            };
            let key = (column, text(key, bold(13.0), Ink::Text));
            let entry = Node {
                flex_basis: px(216),
                flex_grow: 1.0,
                ..default()
            };
            table.spawn((
                entry,
                children![key, text(meaning, regular(13.0), Ink::Muted)],
            ));
        }
    });
}
