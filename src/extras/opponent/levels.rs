//! The panels that let the computer play a side. Pressing a side's score card opens one.

use bevy::prelude::*;

use super::words;
use crate::view::options::{PlayerChoices, player_button};
use crate::{engine::Level, game::Player, prelude::*, ui::*};

/// A panel for a new player, which lists only the levels. The computer then plays O.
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

fn spawn_levels(mut commands: Commands) {
    spawn_panel(&mut commands, LEVELS, words::PLAY_THE_COMPUTER).with_child(levels(Mark::O));
}

fn spawn_who_plays(InMut(&mut mark): InMut<Mark>, mut commands: Commands) {
    let human = words::player_name(Player::Human).into();
    let human = player_button(mark, Player::Human, human, Panel::CLOSED);
    spawn_panel(&mut commands, who_plays(mark), &words::who_plays(mark))
        .with_child(choices([human]))
        .with_child(heading(words::THE_COMPUTER))
        .with_child(levels(mark));
}

/// Makes a row for each level: a button that lets it play `mark`, and a short description.
fn levels(mark: Mark) -> impl Bundle {
    choices(Level::ALL.iter().map(move |&level| {
        let player = Player::Computer(level);
        let name = words::player_name(player).into();
        let button = player_button(mark, player, name, Panel::CLOSED).flex(96.0, 0.0);
        let description = text(words::how_it_plays(level), regular(14.0), ThemeColor::Muted);
        let fills_row = Node {
            flex_basis: px(0),
            flex_grow: 1.0,
            ..default()
        };
        let row = responsive(|layout, node| {
            // The levels form two columns only if the window is too low for four rows.
            node.flex_basis = percent(if layout.window.y < 360.0 { 48 } else { 100 });
            node.align_items = AlignItems::Center;
            node.column_gap = px(10);
        });
        (row, children![button, (description, fills_row)])
    }))
}
