//! The Players page: who plays each side, and the button that resets their score. A change of
//! player in the middle of a game first asks whether to start a fresh one.

use bevy::prelude::*;

use super::{PLAYERS_PAGE, spawn_page};
use crate::game::{Board, GameCommand, History, Player, Score};
use crate::language::setting;
use crate::rules::{Mark, Position};
use crate::ui::*;
use crate::view::words;

const CONFIRM_RESET: Panel = Panel::named("confirm reset");
const CONFIRM_FRESH_GAME: Panel = Panel::named("confirm fresh game");
/// The same question, when it was asked from the Players page and leads back there.
const CONFIRM_ON_PAGE: Panel = CONFIRM_FRESH_GAME.opened_from(&PLAYERS_PAGE);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PLAYERS_PAGE), spawn_players_page)
        .add_systems(OnEnter(CONFIRM_FRESH_GAME), spawn_fresh_game_question)
        .add_systems(OnEnter(CONFIRM_ON_PAGE), spawn_fresh_game_question)
        .add_systems(OnEnter(CONFIRM_RESET), spawn_reset_question);
}

/// The players that can be chosen besides a human. An extra adds those whose moves it makes.
#[derive(Resource, Default)]
pub(crate) struct PlayerChoices(pub Vec<Player>);

impl PlayerChoices {
    /// Returns everyone who can play a side: a human, and then the choices.
    pub(crate) fn with_human(&self) -> Vec<Player> {
        [&[Player::Human], &self.0[..]].concat()
    }
}

/// The player who is to take a side over, once the question is answered.
#[derive(Resource, Clone, Copy)]
struct NewPlayer {
    mark: Mark,
    player: Player,
}

/// A button that gives the side `mark` to `player`. It closes any panel but the Players page.
pub(crate) fn player_button(mark: Mark, player: Player, caption: Caption) -> GameButton {
    let choose = move |mut commands: Commands, history: Res<History>, panel: Res<State<Panel>>| {
        let is_on_page = *panel == PLAYERS_PAGE;
        let players = history.players().with(mark, player);
        let game = history.game();
        let is_under_way = history.earlier_human_turn().is_some() && !game.is_finished();
        if is_under_way && history.control().is_none() && game.players.get(mark) != player {
            commands.insert_resource(NewPlayer { mark, player });
            commands.set_state(if is_on_page {
                CONFIRM_ON_PAGE
            } else {
                CONFIRM_FRESH_GAME
            });
        } else {
            commands.write_message(GameCommand::SetPlayers(players));
            commands.set_state_if_neq(if is_on_page {
                PLAYERS_PAGE
            } else {
                Panel::CLOSED
            });
        }
    };
    let is_chosen = move |history: Res<History>| history.players().get(mark) == player;
    button(caption, choose).checked_if(is_chosen)
}

pub(crate) fn spawn_players_page(
    mut commands: Commands,
    history: Res<History>,
    others: Res<PlayerChoices>,
) {
    let players = others.with_human();
    let has_bots = players
        .iter()
        .any(|player| matches!(player, Player::Bot(_)));
    // Even with no other choice, a human can take over a side that a save gives to the computer.
    let has_choice = |&mark: &Mark| players != [history.players().get(mark)];
    let marks = Vec::from_iter([Mark::X, Mark::O].into_iter().filter(has_choice));
    let sides = SpawnWith(move |sides: &mut ChildSpawner| {
        for mark in marks {
            sides.spawn(heading(words::who_plays(mark)));
            sides.spawn(choices(players.iter().map(|&player| choice(mark, player))));
        }
    });
    let column = responsive(|layout, node| {
        *node = column();
        node.row_gap = sheet_gap(layout);
    });
    let mut sheet = spawn_page(&mut commands, PLAYERS_PAGE);
    sheet.with_child(scrolling_if(has_bots, (column, Children::spawn(sides))));

    let has_score = |history: Res<History>, score: Res<Score>| {
        score.has_results(&history) && history.control().is_none()
    };
    let reset = button(phrase("reset-score"), open(CONFIRM_RESET));
    sheet.with_child((Row::PlayersPage, choices([reset.enabled_if(has_score)])));
}

fn choice(mark: Mark, player: Player) -> impl Bundle {
    let name = words::player_name(player);
    let shown = match player {
        Player::Computer(level) => phrase("level-with-stars")
            .with("name", name.clone())
            .with("stars", words::stars(level)),
        _ => name.clone(),
    };
    let caption = Caption::words(shown, setting(mark, name));
    // A human and the four levels share one row, or else are split three and two.
    let size = responsive(move |layout, node| {
        node.flex_basis = px(match player {
            Player::Bot(_) => 170,
            _ if layout.window.x < 360.0 => 80,
            _ => 62,
        });
    });
    (player_button(mark, player, caption), size)
}

fn spawn_fresh_game_question(
    mut commands: Commands,
    new: Res<NewPlayer>,
    board: Res<Board>,
    history: Res<History>,
    panel: Res<State<Panel>>,
) {
    let NewPlayer { mark, player } = *new;
    let players = history.players().with(mark, player);
    let answer = |command: GameCommand| {
        move |mut commands: Commands| {
            commands.write_message(command.clone());
            commands.run_system_cached(go_back);
        }
    };
    let start = GameCommand::Start(Position::new(board.rules()), players);
    let fresh = button(phrase("fresh-game"), answer(start)).prominent();
    let keep = button(
        phrase("keep-this-game"),
        answer(GameCommand::SetPlayers(players)),
    );
    spawn_panel(&mut commands, **panel, phrase("fresh-game-question"))
        .with_child(paragraph(words::fresh_game_reason(mark, player)))
        .with_child(choices([keep, fresh]));
}

fn spawn_reset_question(mut commands: Commands) {
    let reset = |mut commands: Commands| {
        commands.write_message(GameCommand::ResetScore);
        commands.set_state(PLAYERS_PAGE);
    };
    let keep = button(phrase("keep-it"), open(PLAYERS_PAGE)).prominent();
    spawn_panel(&mut commands, CONFIRM_RESET, phrase("reset-question"))
        .with_child(paragraph(phrase("reset-warning")))
        .with_child(choices([keep, button(phrase("reset-it"), reset)]));
}
