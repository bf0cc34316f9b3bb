//! The Board page: presets, the board's size, and misère.

use bevy::prelude::*;

use super::{BOARD_PAGE, spawn_page};
use crate::game::{Board, GameCommand};
use crate::rules::{Position, Rules};
use crate::ui::*;
use crate::view::{
    games::{BoardSize, board_size},
    view_of, words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(BOARD_PAGE), spawn_board_page);
}

/// The minimum width of a setting on the Board page. Three fit across a phone held sideways.
pub(in crate::view) const SETTING: f32 = 176.0;

/// Returns the same game on a board of this size, if it can be played there.
fn resized(rules: Rules, [width, height, line]: BoardSize) -> Option<Rules> {
    let resized = Rules::new(width, height, line).ok()?;
    let resized = resized.with_variant(rules.variant()).ok()?;
    Some(resized.with_misere(rules.is_misere()))
}

/// A button that starts a game with changed rules. It is disabled while `change` returns `None`.
fn rules_button(
    caption: impl Into<Caption>,
    change: impl Fn(Rules) -> Option<Rules> + Copy + Send + Sync + 'static,
) -> GameButton {
    let start = move |mut commands: Commands, board: Res<Board>| {
        if let Some(rules) = change(board.rules()).filter(|&new| new != board.rules()) {
            commands.write_message(GameCommand::Load(Position::new(rules)));
        }
    };
    button(caption, start).enabled_if(move |board: Res<Board>| change(board.rules()).is_some())
}

/// Shows the number at `index` in the `BoardSize`, between buttons that lower and raise it.
fn stepper(index: usize, [title, less, more]: [&'static str; 3]) -> impl Bundle {
    let step = |icon, name, by| {
        let change = move |rules| {
            let mut size = board_size(rules);
            size[index] = size[index].checked_add_signed(by)?;
            // When the board shrinks, the length of a winning line is cut to fit it.
            if index < 2 {
                size[2] = size[2].min(size[0].max(size[1]));
            }
            resized(rules, size)
        };
        rules_button(Caption::icon(icon, name), change).flex(BUTTON, 0.0)
    };
    let value = readout(1.0, move |board: Res<Board>| {
        let card = Card {
            title: title.into(),
            number: board_size(board.rules())[index].to_string(),
            title_color: ThemeColor::Muted,
            is_tall: false,
        };
        let spoken = words::setting(title, &card.number);
        Caption::new(CaptionKind::Card(card), spoken)
    });
    let node = Node {
        flex_basis: px(SETTING),
        flex_grow: 1.0,
        column_gap: px(2),
        ..default()
    };
    let less = step(icons::MINUS, less, -1);
    let more = step(icons::PLUS, more, 1);
    (node, children![less, value, more])
}

fn spawn_board_page(mut commands: Commands, board: Res<Board>) {
    let game = view_of(board.rules());
    let presets = game.presets().iter().map(|&(name, preset)| {
        let change = move |rules| resized(rules, preset);
        let is_chosen = move |board: Res<Board>| change(board.rules()) == Some(board.rules());
        let button = rules_button(name, change).checked_if(is_chosen);
        button.flex(100.0, 1.0)
    });
    let toggle_misere = |rules: Rules| Some(rules.with_misere(!rules.is_misere()));
    let misere = rules_button(words::MISERE, toggle_misere)
        .checked_if(|board: Res<Board>| board.rules().is_misere())
        .flex(SETTING, 1.0);
    let names = [words::WIDTH, words::HEIGHT, words::IN_A_ROW];
    let steppers = choices([0, 1, 2].map(|index| stepper(index, names[index])));
    spawn_page(&mut commands, BOARD_PAGE).with_children(|sheet| {
        sheet.spawn(heading(&game.boards_heading(board.rules().variant())));
        if !game.presets().is_empty() {
            sheet.spawn(choices(presets));
        }
        sheet.spawn((Row::Settings, steppers)).with_child(misere);
    });
}
