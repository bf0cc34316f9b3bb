//! The picker of games, and the button on the first screen that leads to it.

use bevy::prelude::*;

use super::{Area, Caption, Slot, button, choices, offer_width, open, responsive, spawn_panel};
use crate::game::{Board, GameCommand, GameState, History, Score};
use crate::rules::{Position, Rules, Variant};
use crate::view::{Advice, Layout, Panel, words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Playing), spawn_offer)
        .add_systems(OnEnter(Panel::GamesPage), spawn_games_page);
}

/// It takes the note's room, so it is there only while the note has nothing to say.
fn spawn_offer(mut commands: Commands) {
    let is_first_screen =
        |board: Res<Board>, history: Res<History>, score: Res<Score>, advice: Res<Advice>| {
            let is_series = score.is_series(&history);
            *board.as_position() == Position::default() && !is_series && advice.text.is_none()
        };
    let caption = |layout: Res<Layout>| {
        Caption::words(
            words::MORE_GAMES[usize::from(layout.is_cramped())],
            words::MORE_GAMES[0],
        )
    };
    commands.spawn((
        button("", open(Panel::GamesPage))
            .caption_from(caption)
            .shown_if(is_first_screen),
        (Slot(Area::Offers, 15), offer_width()),
        DespawnOnExit(GameState::Playing),
    ));
}

fn spawn_games_page(mut commands: Commands) {
    let games = Variant::ALL.iter().map(|&variant| {
        let is_chosen = move |board: Res<Board>| board.rules().variant() == variant;
        let choose = move |mut commands: Commands, board: Res<Board>| {
            if board.rules().variant() != variant {
                let rules = Rules::usual(variant).with_misere(board.rules().is_misere());
                commands.write_message(GameCommand::Load(Position::new(rules)));
            }
            commands.set_state(Panel::Closed);
        };
        let row = responsive(|layout, node| {
            // They stand two abreast only where four rows would not fit.
            node.flex_basis = percent(if layout.window.y < 400.0 { 48 } else { 100 });
            (node.flex_direction, node.justify_content) =
                (FlexDirection::Row, JustifyContent::Start);
            (node.padding, node.column_gap) = (px(8).all(), px(10));
        });
        (
            button(Caption::game(variant), choose).checked_if(is_chosen),
            row,
        )
    });
    spawn_panel(&mut commands, Panel::GamesPage, words::OPTIONS).with_child(choices(games));
}
