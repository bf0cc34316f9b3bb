//! What two friends can do, when all goes well.

use tictactoe::{engine::Level, game::History, game::Player};

use super::*;
use crate::layout::assert_tidy;

#[test]
fn two_friends_play_a_game_and_each_move_arrives_as_a_move_event() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    assert!(table.x.note().contains("Your turn. You are X."));
    assert!(table.o.note().contains("Your friend's turn."));
    table.o.click("b2");
    assert!(table.o.note().contains("It is not your turn."));

    table.play(WIN);
    for (game, result) in table
        .both()
        .into_iter()
        .zip(["You win", "Your friend wins"])
    {
        game.assert_shows(&position(WIN));
        assert_eq!(
            [
                game.heard::<MarkPlaced>().len(),
                game.heard::<GameEnded>().len()
            ],
            [5, 1]
        );
        assert_eq!(
            (game.status_text().as_str(), game.score()),
            (X_WINS, [1, 0, 0])
        );
        assert!(game.note().contains(result), "{}", game.note());
    }
}

#[test]
fn two_friends_play_one_game_in_different_languages() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.x.prefer("de");
    table.o.prefer("zh");
    assert!(table.x.note().contains("Du bist am Zug. Du spielst X."));
    assert!(table.o.note().contains("轮到朋友了。你执O。"));
    table.play(WIN);
    assert!(table.x.note().contains("Du gewinnst und führst 1:0."));
    assert!(table.o.note().contains("朋友赢了，以1:0领先。"));
    table.o.press("再来一局");
    until_told(
        &mut table.x,
        &mut table.o,
        "Dein Gegenüber möchte eine Revanche.",
    );
    table.x.press("Revanche");
    until_moves(&mut table.both(), "");
}

#[test]
fn each_game_is_played_on_the_inviters_board() {
    for record in [
        "vanishing a1 a3 b1 b3 c2 c3",
        "ultimate e5 d4",
        "7x6x4 gravity misere d1 d2",
    ] {
        let (relay, game) = (MockRelay::start(), position(record));
        let mut table = Table::for_board(&relay.address, &game.rules().to_string());
        game.moves()
            .iter()
            .for_each(|it| table.play(&it.to_string()));
        table.o.assert_shows(&game);
    }
}

#[test]
fn the_inviter_may_move_first_and_the_friend_may_answer_while_the_inviter_is_away() {
    let relay = MockRelay::start();
    let [anna, ben] = [(); 2].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    let link = invite(&mut x);
    x.press("Close");
    assert!(x.note().contains("yet to join"));
    x.click("b2");
    until(&mut [&mut x], |_| !relay.kept().is_empty());
    drop(x);

    let mut o = ben.join(&link);
    until_note(&mut o, "Your turn. You are O.");
    o.click("a1");
    until_moves(&mut [&mut anna.launch(), &mut o], "b2 a1");
}

#[test]
fn a_move_is_taken_back_only_if_the_friend_allows_it() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    assert!(!table.x.find("Undo").is_enabled);
    table.play("b2 a1");
    let Table { x, o, .. } = &mut table;
    o.press("Undo");
    until_note(x, "asks to take a move back");
    assert_tidy(x, "asked");
    x.press("Refuse");
    until_note(o, "the move stands");
    assert!(!o.find("Undo").is_enabled && o.moves() == "b2 a1");

    // With the friend's answer to it.
    x.keys("u");
    until_note(o, "asks to take a move back");
    assert_eq!(x.moves(), "b2 a1");
    o.press("Allow");
    until_moves(&mut [x, o], "");
    table.play("c3");

    // To play on is to refuse.
    table.x.press("Undo");
    until_note(&mut table.o, "asks");
    table.play("a1");
    assert!(table.x.note().contains("Your turn") && !table.o.names().contains(&"Allow".into()));
}

#[test]
fn a_rematch_needs_both_swaps_the_sides_and_keeps_the_score() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play(WIN);
    table.o.press("Rematch");
    until_note(&mut table.x, "asks for a rematch");
    assert_eq!(table.both().map(|it| it.status()), [X_WINS; 2]);
    assert_tidy(&mut table.x, "a rematch");
    table.x.press("Rematch");
    until_moves(&mut table.both(), "");
    assert!(table.o.note().contains("Your turn. You are X."));
    assert_eq!(table.both().map(|it| it.score()), [[0, 0, 1]; 2]);

    // Both ask at once.
    table.play(TIE);
    relay.turn(Mood::Holding);
    table.both().iter_mut().for_each(|it| it.keys("r"));
    relay.turn(Mood::Working);
    until_moves(&mut table.both(), "");
    assert_eq!(table.both().map(|it| it.score()), [[1, 1, 0]; 2]);
}

#[test]
fn there_are_no_hints_and_the_review_works_after_the_end() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("c1 a3");
    let before = table.x.note();
    table.x.keys("h v");
    assert_eq!(table.x.final_note(), before);
    assert!(!table.x.names().contains(&"Hint".into()));

    table.play("b1 b3 a1");
    table.o.press("Review");
    table
        .o
        .think_until(|it| it.note().contains("threw away a draw"));
    assert!(table.o.names().contains(&"Values".into()));
    table.x.press("Rematch");
    until_note(&mut table.o, "asks for a rematch");
    table.o.press("Done");
    assert!(table.o.note().contains("asks for a rematch"));
}

#[test]
fn a_game_that_was_resigned_can_be_reviewed() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2 b3");
    press_each(&mut table.x, &["More", "Resign", "Resign"]);
    until_note(&mut table.o, "Your friend has resigned");
    table.o.wait(0.5);
    table.o.press("Review");
    table.o.final_note();
    assert_eq!(table.o.status_text(), "Move 2: O's Mistake");
}

#[test]
fn a_live_game_waits_for_a_puzzle_and_can_be_taken_up_again() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    table.x.pick(&["Daily puzzle"]);
    until(&mut [&mut table.x], |it| {
        it.status_text().contains("to win in")
    });
    let puzzle = table.x.position();
    table.o.click("a1");
    until_moves(&mut [&mut table.o], "b2 a1");
    table.x.wait(1.0);
    table.x.assert_shows(&puzzle);
    table.x.open_listed("Friend");
    until_moves(&mut table.both(), "b2 a1");
}

#[test]
fn leaving_tells_the_friend_and_brings_back_the_game_and_the_score_from_before() {
    let relay = MockRelay::start();
    let [anna, ben] = [(); 2].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    x.play(TIE);
    x.keys("n 5");
    let mut o = ben.join(&invite(&mut x));
    until(&mut [&mut x, &mut o], |it| {
        it.screen().0 == "Game" && it.note().contains("turn")
    });
    assert_eq!((x.filled(), x.score()), (0, [0; 3]));
    x.click("a1");

    x.press("Leave");
    assert_tidy(&mut x, "leave");
    x.press("Stay");
    x.press("Leave");
    x.press("Leave");
    assert_eq!((x.moves().as_str(), x.score()), ("b2", [0, 1, 0]));
    until(&mut [&mut o, &mut x], |it| {
        it.filled() == 1 && !it.note().contains("turn")
    });
    until_note(&mut o, "Your friend has left");
    o.click("c3");
    assert_eq!(o.moves(), "a1");
    o.press("Leave");
    o.click("c3 b2");
    assert_eq!(o.moves(), "c3 b2");
    drop(x);
    assert_eq!(anna.launch().moves(), "b2");
}

#[test]
fn whatever_would_start_another_game_asks_first() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    for way in ["Game: Tic-tac-toe,Four in a row,Easy", "O,Expert"] {
        way.split(',').for_each(|it| table.x.press(it));
        assert_eq!(table.x.screen().0, "Leave the live game?");
        table.x.keys("Esc");
        table.x.frame();
    }
    table.play("a1");
    // O's choice of a player for its own side leaves the friend's side to a human.
    ["O", "Easy", "Leave"]
        .iter()
        .for_each(|it| table.o.press(it));
    assert_eq!(table.o.get::<History>().players(), against(Level::Easy));
}

#[test]
fn a_game_that_is_put_aside_waits_while_another_is_played() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    table.x.keys("n");
    table.x.wait(0.5);
    table.x.press("Later");
    table.x.click("c1 a3");
    table.o.click("a1");
    drop(table.x);

    table.x = table.devices[0].launch();
    assert_eq!(table.x.moves(), "c1 a3");
    assert_tidy(&mut table.x, "aside");
    table.x.open_listed("Friend");
    until_moves(&mut table.both(), "b2 a1");
    table.play("c3");
}

#[test]
fn a_guest_is_told_the_goal_of_a_game_that_they_did_not_choose() {
    for board in ["ultimate misere", "vanishing", "19x19x13 gravity"] {
        let relay = MockRelay::start();
        let mut table = Table::for_board(&relay.address, board);
        let note = table.o.note();
        assert!(
            note.contains("You are O.") && note.contains(" in a row"),
            "{note}"
        );
        assert_tidy(&mut table.o, board);
    }
}

#[test]
fn a_plugin_cannot_move_for_the_friend() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.x.play("b2 a1");
    until_moves(&mut table.both(), "b2");
    table.play("c3");
}

#[test]
fn forty_quick_moves_take_one_request_each_and_waiting_takes_none() {
    let relay = MockRelay::start();
    let mut table = Table::for_board(&relay.address, "9x9x9");
    let at_rest = |table: &mut Table| {
        // The last move has been confirmed once this has come round.
        let mut frames = 0..150;
        until(&mut table.both(), |_| frames.next().is_none());
        relay.state().requests.len()
    };
    let before = at_rest(&mut table);
    let game = &long_game("9x9x9", &mut fastrand::Rng::with_seed(1))[40];
    game.moves()
        .iter()
        .for_each(|it| table.play(&it.to_string()));
    assert!(
        relay.state().requests.len() <= before + 41 && before < 12,
        "{:?}",
        relay.state().requests
    );

    let before = at_rest(&mut table);
    for game in table.both() {
        game.frame_of(Duration::from_secs(3600));
        assert!(!game.is_awake());
    }
    assert_eq!(at_rest(&mut table), before);
}

#[test]
fn only_a_game_with_a_relay_offers_live_play_and_explains_it() {
    let offers_live_play = |mut game: TestGame| {
        let has_button = game.names().contains(&"Invite a friend".into());
        game.press("Help");
        assert_eq!(game.names().concat().contains("press Join"), has_button);
        has_button
    };
    let relay = MockRelay::start();
    assert!(offers_live_play(Device::with(&relay.address).launch()));
    assert!(!offers_live_play(TestGame::windowed()));
    let without = TestGame::plugins().disable::<LivePlugin>();
    assert!(!offers_live_play(TestGame::windowed_with(without)));
    assert!(relay.state().requests.is_empty());
}

#[test]
fn a_friend_who_is_chosen_in_the_picker_is_invited_to_that_game() {
    let relay = MockRelay::start();
    let devices = [(); 2].map(|()| Device::with(&relay.address));
    let mut x = devices[0].launch();
    x.pick(&["Gomoku", "A friend by link"]);
    let link = scan(&mut x);
    x.press("Close");
    x.pick(&["Gomoku", "A friend by link"]);
    assert_eq!(scan(&mut x), link, "an unused invitation is used again");

    let mut o = devices[1].join(&link);
    until_told(&mut x, &mut o, "Your turn");
    x.wait(0.5);
    x.click("h8");
    until_told(&mut o, &mut x, "Your turn");
    o.assert_shows(&position("15x15x5 h8"));

    x.pick(&["Ultimate", "A friend by link"]);
    x.press("Close");
    x.assert_shows(&position("ultimate"));
    assert!(
        x.list()
            .contains(&"Gomoku, Friend, Your friend's turn".into())
    );
}

#[test]
fn the_first_screen_the_invitation_and_the_game_fit_every_window() {
    let relay = MockRelay::start();
    let device = Device::with(&relay.address);
    let mut game = device.launch();
    assert_tidy(&mut game, "first screen");
    game.command(GameCommand::Load(position("ultimate misere")));
    game.press("Help");
    assert_tidy(&mut game, "help");
    game.press("Close");
    let link = invite(&mut game);
    assert_tidy(&mut game, "invitation");
    game.press("Close");
    assert_tidy(&mut game, "waiting");

    let long = link.replace("127.0.0.1", &"w".repeat(170));
    assert_tidy(&mut Device::with(&relay.address).open(&long), "join");
}

#[test]
fn two_monkeys_cannot_break_a_live_game() {
    let mut rng = fastrand::Rng::with_seed(setting("MONKEY_SEED", 0).into());
    let is_live = |game: &mut TestGame| {
        let players = game.get::<History>().players();
        [Mark::X, Mark::O]
            .iter()
            .any(|&it| matches!(players.get(it), Player::Friend { .. }))
    };
    let mut agreements = 0;
    for _ in 0..setting("MONKEY_STEPS", 1500) / 500 {
        let relay = MockRelay::start();
        let mut table = Table::at(&relay.address);
        for _ in 0..100 {
            if !table.both().into_iter().any(is_live) {
                break;
            }
            for game in table.both() {
                crate::monkey::meddle(game, &mut rng);
                game.frame();
                game.assert_shows(&game.position());
            }
            agreements +=
                usize::from(table.x.filled() > 0 && table.x.position() == table.o.position());
        }
        let Table { x, o, devices, .. } = table;
        drop((x, o));
        for device in devices {
            assert!(!device.launch().note().contains("damaged"));
        }
    }
    assert!(agreements > 0);
}

#[test]
fn the_buttons_change_in_one_step_when_a_live_game_ends() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("c1 a3 b1 b3");
    let (cell, mark) = (cell("a1"), Mark::X);
    table.x.assert_buttons_change_once(MoveEvent { cell, mark });
}
