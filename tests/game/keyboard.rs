//! Playing by keyboard alone.

use tictactoe::prelude::*;

use crate::support::*;

#[test]
fn the_digits_lie_as_on_a_number_pad() {
    let mut game = TestGame::windowed();
    game.keys("5 7 9 1 4 6 8 2 3");
    assert_eq!((game.moves().as_str(), game.status()), (TIE, TIED));
}

#[test]
fn the_digits_do_nothing_on_a_larger_board() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Load(position("4x4x4")));
    game.keys("5");
    assert_eq!(game.filled(), 0);
}

#[test]
fn keys_typed_within_one_slow_frame_are_all_played() {
    let mut game = TestGame::windowed();
    for key in ["3", "7", "2", "8", "1"] {
        game.chord(key);
    }
    game.wait(1.5);
    assert_eq!(game.moves(), WIN);
}

#[test]
fn arrows_move_a_cursor_that_stops_at_the_edge() {
    let mut game = TestGame::windowed();
    game.keys("Enter Left Left Up");
    assert_eq!(game.focused(), "a3, empty");
    assert_eq!(game.all::<Ghost>().len(), 1);
    game.keys("Space Down Down Right Enter");
    assert_eq!(game.moves(), "b2 a3 b1");
}

#[test]
fn undo_redo_and_new_game_have_their_keys() {
    let mut game = TestGame::windowed();
    game.keys("1 2 3");
    for (key, moves) in [
        ("u", "a1 b1"),
        ("Ctrl+z", "a1"),
        ("Cmd+z", ""),
        ("Ctrl+y", "a1"),
        ("Ctrl+Shift+Z", "a1 b1"),
        ("Cmd+Shift+Z", "a1 b1 c1"),
        ("Ctrl+n", "a1 b1 c1"),
        ("N", ""),
    ] {
        game.keys(key);
        assert_eq!(game.moves(), moves, "{key}");
    }
}

#[test]
fn on_a_cyrillic_keyboard_a_letter_goes_by_its_place() {
    let mut game = TestGame::windowed();
    game.keys("5 т");
    assert_eq!(game.filled(), 0);
}

#[test]
fn tab_walks_every_control_that_works_and_the_board_once() {
    let mut game = TestGame::windowed();
    let buttons = game.things().into_iter().filter(|it| it.is_button);
    let is_stop = |it: &Thing| !it.name.ends_with("empty") || it.name.starts_with("b2");
    let stops: Vec<_> = buttons.filter(|it| it.is_enabled && is_stop(it)).collect();
    for stop in stops.iter().chain(&stops[..1]) {
        game.keys("Tab");
        assert_eq!(game.focused(), stop.name);
    }
    game.keys("5 Shift+Tab");
    assert_eq!(game.focused(), "New game");
    game.keys("Enter");
    assert_eq!(game.filled(), 0);
}

#[test]
fn a_panel_takes_the_keys_and_the_focus_and_gives_them_back() {
    let mut game = TestGame::windowed();
    game.keys("Right ?");
    assert_eq!(game.screen().0, "How to play");
    assert_eq!(game.focused(), "Close");
    game.keys("5 Esc");
    assert_eq!((game.focused().as_str(), game.filled()), ("c2, empty", 0));
}

#[test]
fn a_held_undo_or_redo_stays_within_its_game() {
    let mut game = TestGame::windowed();
    game.click(WIN);
    game.keys("n 5 7 9");
    let mut hold = |key| {
        game.hold(key, 30);
        game.frame();
        assert_eq!(game.score(), [1, 0, 0], "{key}");
        game.moves()
    };
    assert_eq!(hold("u"), "");
    assert_eq!(hold("Ctrl+z"), "");
    assert_eq!(hold("Ctrl+y"), "b2 a3 c3");
    assert_eq!(hold("Ctrl+y"), "b2 a3 c3");
}

#[test]
fn a_held_key_moves_the_cursor_on_but_does_nothing_else_twice() {
    let mut game = TestGame::windowed();
    game.command(GameCommand::Load(position("9x9x5")));
    game.hold("Left", 3);
    game.frame();
    assert_eq!(game.focused(), "a5, empty");
    game.hold("Enter", 5);
    game.hold("?", 5);
    game.wait(1.0);
    assert!(game.heard::<MoveRefused>().is_empty());
    assert_eq!(
        (game.filled(), game.screen().0.as_str()),
        (1, "How to play")
    );
}

#[test]
fn the_help_lists_the_keys_of_the_table() {
    let mut game = TestGame::windowed();
    game.keys("?");
    let names = game.things().into_iter().map(|thing| thing.name);
    let names = names.skip_while(|name| name != "Keys").skip(1);
    let keys = names
        .take_while(|name| name != "Playing by link")
        .step_by(2);
    let mute = if HAS_SOUND { "|M" } else { "" };
    assert_eq!(
        Vec::from_iter(keys).join("|"),
        format!(
            "1–9|Arrows|Enter|Tab|+, -, 0|N|U, Ctrl+Y|H|V|R|G|D|P|O, S|Ctrl+V|?, F1|Esc|F11|Ctrl+Q{mute}"
        )
    );
}

#[test]
fn a_number_pad_without_num_lock_gives_arrows_only_where_digits_never_play() {
    let mut game = TestGame::windowed();
    game.keys("PadLeft");
    assert_eq!(game.moves(), "a2");
    game.keys("n 3 7 2 8 1 PadLeft");
    assert_eq!(game.focused(), "");
    game.keys("h");
    let opening = game.final_note();
    game.keys("PadLeft");
    assert_ne!(game.final_note(), opening);
    game.command(GameCommand::Load(position("5x5x4")));
    game.keys("PadLeft");
    assert_eq!(game.focused(), "b3, empty");
}

#[test]
fn escape_closes_a_panel_though_ctrl_is_held() {
    let mut game = TestGame::windowed();
    game.keys("? Ctrl+Esc 5");
    assert_eq!(game.moves(), "b2");
}

#[test]
fn a_key_that_plays_nothing_leaves_the_news_on_the_screen() {
    let folder = Folder::holding("save.json", "damaged");
    let mut game = TestGame::saving_in(&folder);
    game.command(GameCommand::Load(position("b2")));
    let news = game.screen().1.pop().unwrap();
    assert!(news.contains("save"), "{news}");
    game.keys("5 Enter Tab Left");
    assert_eq!(game.note(), format!("b2 is taken. {news}"));
    game.keys("1");
    assert_eq!(game.note(), "O played a1.");
}
