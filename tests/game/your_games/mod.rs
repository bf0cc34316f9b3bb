//! The list of games: what it shows, and opening and deleting from it.

mod links;
mod nothing_is_lost;
mod scrolling;

use bevy::prelude::*;
use tictactoe::{
    engine::Level,
    game::{History, Players},
    prelude::*,
};

use crate::{layout::assert_tidy, support::*};

#[test]
fn each_game_is_listed_with_its_board_opponent_and_standing_and_the_unfinished_come_first() {
    let mut game = TestGame::windowed();
    assert!(game.list().is_empty());
    game.command(GameCommand::Start(position("5x5x4 c3"), default()));
    game.finish(WIN, AGAINST_MEDIUM);
    game.finish(WIN, Players::new(MEDIUM, HUMAN));
    game.command(GameCommand::Start(
        position("gravity d1 d2"),
        AGAINST_MEDIUM,
    ));
    game.finish(TIE, default());
    assert_eq!(
        game.list(),
        [
            "Four in a row, Medium, Your turn",
            "5×5, 4 in a row, Two players, O's turn",
            "Tic-tac-toe, Two players, A tie, on the board",
            "Tic-tac-toe, Medium, Medium won",
            "Tic-tac-toe, Medium, You won",
        ]
    );
    game.press("Your games");
    assert!(game.entries()[0].name.contains(", Today, "));
    let names = game.names();
    for words in [
        "Two players: 0–0, and 1 tied",
        "Against Medium: 1 won, 1 lost, 0 tied",
        "The last 1,000 finished games are kept.",
    ] {
        assert!(names.contains(&words.into()), "{names:?}");
    }
}

#[test]
fn a_games_picture_has_its_marks_in_their_cells() {
    let mut game = TestGame::showing("a3 c1");
    game.press("Your games");
    let [(_, picture)] = &game.all::<ImageNode>()[..] else {
        panic!("there is one picture");
    };
    let image = game.get::<Assets<Image>>().get(&picture.image).unwrap();
    let pixel = |x, y| image.get_color_at(x, y).unwrap().to_srgba().to_u8_array();
    let theme = game.get::<Theme>();
    let [x, _, background] =
        [theme.x, theme.o, theme.background].map(|color| color.to_srgba().to_u8_array());
    // X's strokes cross in the middle of its cell, and O's ring goes round the middle of its own.
    assert_eq!(
        [pixel(8, 8), pixel(40, 8), pixel(40, 40)],
        [x, background, background]
    );
    assert_eq!(pixel(43, 39), theme.o.to_srgba().to_u8_array());
}

#[test]
fn going_back_to_an_earlier_game_changes_no_later_one() {
    for keys in ["Enter", "n"] {
        let mut game = TestGame::showing("5x5x4 b2");
        (0..2).for_each(|_| game.finish(WIN, default()));
        game.open_listed("5×5");
        game.assert_shows(&position("5x5x4 b2"));
        game.keys(keys);
        let won = "Tic-tac-toe, Two players, X won";
        assert_eq!(game.list()[1..], [won, won]);
        game.open_listed("X won");
        assert_eq!((game.status(), game.score()), (X_WINS, [2, 0, 0]));
        assert_eq!(game.heard::<GameEnded>().len(), 2);
    }
}

#[test]
fn a_game_opens_where_it_was_left_with_its_players_and_what_was_undone() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Start(position("a1 b2 c3 b1"), AGAINST_MEDIUM));
    game.keys("u");
    game.command(GameCommand::Start(position("4x4x4 a1"), default()));
    game.open_listed("Medium");
    assert_eq!(game.get::<History>().players(), AGAINST_MEDIUM);
    assert_eq!(game.moves(), "a1 b2");
    game.press("Redo");
    assert_eq!(game.moves(), "a1 b2 c3 b1");
}

#[test]
fn the_button_is_on_every_screen_of_the_board_and_g_opens_and_closes_the_list() {
    let mut game = TestGame::windowed();
    for keys in ["", "5", "7 1 4 9", "h"] {
        game.keys(keys);
        game.wait(0.5);
        game.press("Your games");
        assert_eq!(game.screen().0, "Your games");
        game.keys("g");
        assert_eq!(game.screen().0, "Game");
    }
    game.find("Done");
}

#[test]
fn a_game_is_deleted_only_after_a_question_and_its_result_stays() {
    let mut game = TestGame::showing("5x5x4 b2");
    game.finish(WIN, default());
    game.press("Your games");
    game.press("Delete this game");
    assert_eq!(game.screen().0, "Delete this game?");
    assert!(game.names().iter().any(|name| name.starts_with("5×5")));
    assert_tidy(&mut game, "delete");
    game.press("Keep it");
    assert_eq!(game.entries().len(), 2);
    game.press("Delete this game");
    game.keys("Esc");
    assert_eq!(game.entries().len(), 2);
    game.press("Close");

    game.delete_listed("X won");
    assert_eq!((game.filled(), game.score()), (0, [1, 0, 0]));
    assert_eq!(game.list(), ["5×5, 4 in a row, Two players, O's turn"]);
}

#[test]
fn an_opening_by_the_computer_is_kept_only_once_the_player_has_answered_it() {
    let let_it_open = |game: &mut TestGame| {
        game.wait(1.0);
        assert_eq!(game.filled(), 1);
    };
    let mut game = TestGame::windowed();
    game.command(GameCommand::SetPlayers(Players::new(MEDIUM, HUMAN)));
    for _ in 0..3 {
        let_it_open(&mut game);
        game.command(GameCommand::NewGame);
    }
    let_it_open(&mut game);
    assert_eq!(game.list().len(), 1);

    let answer = game.position().legal_moves().next().unwrap();
    game.play(&answer.to_string());
    game.command(GameCommand::Undo);
    game.command(GameCommand::NewGame);
    let_it_open(&mut game);
    assert_eq!(game.list().len(), 2);
}

#[test]
fn the_keys_open_and_delete_games() {
    let mut game = TestGame::showing("5x5x4 b2");
    game.command(GameCommand::Load(position("4x4x4 a1")));
    game.command(GameCommand::Load(position("b2")));
    game.keys("g Down Down");
    assert!(game.focused().starts_with("4×4"));
    game.keys("Right Enter");
    game.frame();
    assert_eq!(game.focused(), "Close");
    game.keys("Tab Tab Enter");
    assert!(
        game.focused().starts_with("5×5"),
        "the next game has the focus"
    );
    game.keys("Enter");
    game.assert_shows(&position("5x5x4 b2"));
    assert_eq!(game.list().len(), 2);
}

#[test]
fn a_setup_that_a_link_replaced_before_its_first_move_is_in_the_list() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Start(position("15x15x5"), AGAINST_MEDIUM));
    game.open_link("b2 a3");
    game.open_listed("Gomoku");
    game.assert_shows(&position("15x15x5"));
    assert_eq!(game.get::<History>().players(), AGAINST_MEDIUM);
    game.keys("n n");
    assert_eq!(game.list().len(), 1, "an empty board is no game");
}

#[test]
fn the_longest_entries_fit_every_window() {
    let mut game = TestGame::windowed();
    let computers = Players::new(MEDIUM, against(Level::Expert).get(Mark::O));
    for record in ["19x19x13 gravity misere a1", "19x19x13 misere a1"] {
        game.command(GameCommand::Start(position(record), computers));
    }
    game.keys("g");
    assert_tidy(&mut game, "list");
    for (width, height) in [(320., 480.), (400., 480.)] {
        game.resize(width, height, 1.0);
        let rows = game.entries();
        for (text, rect) in crate::layout::texts(&mut game) {
            let is_in_row = |row: &&Thing| row.rect.contains(rect.center());
            let row = rows
                .iter()
                .find(is_in_row)
                .filter(|_| text.contains('×') || text.contains(" v "));
            assert!(row.is_none_or(|row| rect.max.x <= row.rect.max.x), "{text}");
        }
    }
}

#[test]
fn a_game_that_an_edit_has_made_impossible_is_called_damaged_and_the_others_open() {
    let folder = Folder::with_games(["a1 b2", "c3"]);
    let edited = folder.save().to_string().replace("a1 b2", "a1 a1");
    let mut game = TestGame::saving_in(&Folder::holding("save.json", edited));
    game.open_listed("Damaged");
    assert_eq!(
        (game.screen().0.as_str(), game.moves().as_str()),
        ("Your games", "c3")
    );
}
