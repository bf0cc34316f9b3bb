//! The Games page, and the button on the first screen that opens it.

use bevy::prelude::*;

use super::{GAMES_PAGE, picture::picture, spawn_page};
use crate::game::{Board, GameCommand, GameState, History, Score};
use crate::rules::{Position, Rules, Variant};
use crate::ui::*;
use crate::view::{Advice, view_of, words};

pub(super) fn plugin(app: &mut App) {
    let caption = |layout: Res<Layout>| {
        let shown = words::MORE_GAMES[usize::from(layout.is_cramped())];
        Caption::words(shown, words::MORE_GAMES[0])
    };
    let more = button("", open(GAMES_PAGE)).caption_from(caption);
    // The button is in the note's row, so it is shown only while there is no note.
    let is_first_screen =
        |board: Res<Board>, history: Res<History>, score: Res<Score>, advice: Res<Advice>| {
            let is_series = score.is_series(&history);
            *board.as_position() == Position::default() && !is_series && advice.text.is_none()
        };
    let more = more.shown_if(in_state(GameState::Playing).and_then(is_first_screen));
    app.add_button(more.at(Slot::MoreGames, offer_width()))
        .add_systems(OnEnter(GAMES_PAGE), spawn_games_page);
}

fn spawn_games_page(mut commands: Commands) {
    let games = Variant::ALL.iter().map(|&variant| {
        let is_chosen = move |board: Res<Board>| board.rules().variant() == variant;
        let choose = move |mut commands: Commands, board: Res<Board>| {
            if board.rules().variant() != variant {
                let rules = Rules::usual(variant).with_misere(board.rules().is_misere());
                commands.write_message(GameCommand::Load(Position::new(rules)));
            }
            commands.set_state(Panel::CLOSED);
        };
        let row = responsive(|layout, node| {
            // The games are in two columns if the window is too low for four rows.
            node.flex_basis = percent(if layout.window.y < 400.0 { 48 } else { 100 });
            node.flex_direction = FlexDirection::Row;
            node.justify_content = JustifyContent::Start;
            node.padding = px(8).all();
            node.column_gap = px(10);
        });
        let game = view_of(Rules::usual(variant));
        let spoken = words::setting(game.name(), game.summary());
        let caption = Caption::new(CaptionKind::Explained(game.name(), game.summary()), spoken);
        let button = button(caption, choose).checked_if(is_chosen);
        (button, row, children![picture(game)])
    });
    spawn_page(&mut commands, GAMES_PAGE).with_child(choices(games));
}
