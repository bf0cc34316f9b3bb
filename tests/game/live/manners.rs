//! What each player is told of the other: seeing, leaving, resigning and rematches.

use bevy::window::WindowOccluded;

use super::*;
use crate::layout::assert_tidy;

fn hide(game: &mut TestGame, occluded: bool) {
    let window = game.window().0;
    game.write(WindowOccluded { window, occluded });
    game.frame();
}

#[test]
fn a_friend_who_is_thinking_differs_from_one_who_has_not_seen_the_move() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    let Table { x, o, .. } = &mut table;
    hide(o, true);
    x.click("b2");
    until_told(x, o, "They have not seen your move");
    assert_tidy(x, "unseen");
    until(&mut [o], |it| title(it) == "● Your Turn");
    assert_eq!(title(x), "Player O's Turn");
    hide(o, false);
    until_told(x, o, "They have seen your move");

    drop(table.x);
    table.o.click("a1");
    until_note(&mut table.o, "They have not seen your move");
}

#[test]
fn when_a_friend_has_left_the_headline_says_so_and_claims_no_turn() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    let device = Device::with(&relay.address);
    let mut watcher = device.open(&table.link);
    press_each(&mut table.x, &["Leave", "Leave"]);
    until_told(&mut table.o, &mut table.x, "Your friend has left");
    until_note(&mut watcher, "left");
    for (game, headline) in [
        (&mut table.o, "Your Friend Left"),
        (&mut watcher, "Player X Left"),
    ] {
        game.wait(0.5);
        assert_eq!([game.status_text(), title(game)], [headline; 2]);
        assert_tidy(game, headline);
    }
}

#[test]
fn a_resignation_is_a_loss_that_a_rematch_can_follow() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    press_each(&mut table.x, &["More", "Resign"]);
    assert_tidy(&mut table.x, "resign");
    press_each(&mut table.x, &["Play on", "More", "Resign", "Resign"]);
    until_note(&mut table.o, "Your friend has resigned");
    table.o.click("a1");
    for game in table.both() {
        game.wait(0.5);
        assert_eq!(game.status_text(), "Player X Resigned");
        assert_eq!((game.moves().as_str(), game.score()), ("b2", [0, 0, 1]));
        assert_tidy(game, "resigned");
    }

    table.o.keys("r");
    until_note(&mut table.x, "asks for a rematch");
    table.x.press("Rematch");
    until_moves(&mut table.both(), "");
    assert_eq!(table.both().map(|it| it.score()), [[1, 0, 0]; 2]);
    drop(table.x);
    let mut x = table.devices[0].launch();
    assert_eq!(x.list()[1], "Tic-tac-toe, Friend, You resigned");
    x.open_listed("resigned");
    x.click("a1");
    assert_eq!([x.status_text(), x.moves()], ["Player X Resigned", "b2"]);
}

#[test]
fn a_rematch_can_be_withdrawn_asked_for_again_and_declined() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play(WIN);
    let Table { x, o, .. } = &mut table;
    o.press("Rematch");
    until_note(x, "asks for a rematch");
    assert_tidy(o, "asking");
    o.press("Withdraw");
    until_note(x, "no longer asks");
    o.press("Rematch");
    until_note(x, "Your friend asks for a rematch");
    x.press("Decline");
    until_note(o, "has declined");
    assert!(!o.names().contains(&"Rematch".into()));

    // Whoever has declined can still think better of it.
    x.press("Rematch");
    until_note(o, "Your friend asks for a rematch");
    o.press("Rematch");
    until_moves(&mut [x, o], "");
}

#[test]
fn a_rematch_can_be_answered_from_a_review() {
    for answer in ["Rematch", "Decline"] {
        let relay = MockRelay::start();
        let mut table = Table::at(&relay.address);
        table.play(WIN);
        let Table { x, o, .. } = &mut table;
        o.press("Review");
        x.press("Rematch");
        until(&mut [o], |it| it.names().contains(&"Reply".into()));
        assert_tidy(o, "review");
        press_each(o, &["Reply", answer]);
        if answer == "Rematch" {
            until_moves(&mut [x, o], "");
            table.play("b2");
        } else {
            until_note(x, "has declined");
            o.find("Done");
        }
    }
}
