//! Offers a game against the computer on the first screen, and a harder one after a streak.

use bevy::prelude::*;

use super::{OpponentStep, levels::LEVELS, words};
use crate::game::{History, Player, Players, session::KeptGames};
use crate::{engine::Level, prelude::*, ui::*, view::Advice};

/// How many wins, or ties, in a row make a streak.
const STREAK: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<History>.or_eager(resource_changed::<Advice>);
    let show = show_offer.run_if(has_changed);
    let is_offered = in_state(GameState::Playing).and_then(is_new_game_for_two);
    let play = button(phrase("play-the-computer"), open(LEVELS)).shown_if(is_offered);
    app.add_button(play.at(Slot::Offer, offer_width()))
        .add_button(offer_button().at(Slot::Offer, offer_width()))
        .add_systems(Update, show.in_set(OpponentStep::Offer));
}

#[derive(Clone, Copy)]
enum Offer {
    NextLevel(Level),
    LargerGame,
}

fn is_new_game_for_two(board: Res<Board>, history: Res<History>, advice: Res<Advice>) -> bool {
    let is_for_two = history.players().has_same_kinds(default()) && !history.game().is_by_link();
    board.moves().is_empty() && is_for_two && advice.text.is_none()
}

/// Returns an offer only if the game on the board has just completed a streak.
fn offer(history: &History, kept: &KeptGames) -> Option<Offer> {
    let [Player::Human, Player::Computer(level)] = history.players().sorted() else {
        return None;
    };
    let series = kept.series_up_to(history.game());
    let results = series.filter_map(|game| Some((game.outcome?, game.players)));
    let latest = results.take(STREAK);
    if let Some(&next) = Level::ALL.iter().find(|&&other| other > level) {
        let wins = latest.filter(|(outcome, players)| match outcome {
            Outcome::Win(mark) => players.is_human(*mark),
            Outcome::Tie => false,
        });
        return (wins.count() == STREAK).then_some(Offer::NextLevel(next));
    }
    let ties = latest.filter(|(outcome, _)| *outcome == Outcome::Tie);
    let is_classic = history.game().rules.with_misere(false) == Rules::CLASSIC;
    (is_classic && ties.count() == STREAK).then_some(Offer::LargerGame)
}

fn show_offer(
    winner: Res<Winner>,
    history: Res<History>,
    kept: Res<KeptGames>,
    mut advice: ResMut<Advice>,
) {
    if winner.get().is_some() && !advice.is_lesson() && history.control().is_none() {
        advice.set_if_neq(match offer(&history, &kept) {
            Some(Offer::NextLevel(level)) => {
                Advice::with_text(phrase("offer-next-level").with("name", level_name(level)))
            }
            Some(Offer::LargerGame) => Advice::with_text(phrase("tie-is-best")),
            None => default(),
        });
    }
}

fn level_name(level: Level) -> Phrase {
    words::player_name(Player::Computer(level))
}

fn offer_button() -> GameButton {
    let is_offered = |advice: Res<Advice>| advice.text.is_some() && !advice.is_lesson();
    let caption = |history: Res<History>, kept: Res<KeptGames>, layout: Res<Layout>| {
        let name = match offer(&history, &kept) {
            Some(Offer::NextLevel(level)) => level_name(level),
            _ => "5×5".into(),
        };
        let wide = phrase("offer-button").with("name", name.clone());
        match layout.is_narrow() {
            true => Caption::words(phrase("offer-button-folded").with("name", name), wide),
            false => wide.into(),
        }
    };
    let button = button(Phrase::default(), accept).caption_from(caption);
    button.shown_if(in_state(GameState::GameOver).and_then(is_offered))
}

fn accept(mut commands: Commands, board: Res<Board>, history: Res<History>, kept: Res<KeptGames>) {
    let (rules, level) = match offer(&history, &kept) {
        Some(Offer::NextLevel(level)) => (board.rules(), level),
        Some(Offer::LargerGame) => (Rules::new(5, 5, 4).expect("5×5 is valid"), Level::Expert),
        None => return,
    };
    let players = Players::new(Player::Human, Player::Computer(level));
    commands.write_message(GameCommand::Start(Position::new(rules), players));
}
