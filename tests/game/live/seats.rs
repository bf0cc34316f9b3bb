//! Taking a seat, carrying it to another device, and freeing it.

use super::*;
use crate::layout::assert_tidy;

#[test]
fn loading_a_link_takes_no_seat_and_a_reload_keeps_the_question() {
    let relay = MockRelay::start();
    let [anna, chat, ben] = [(); 3].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    let link = invite(&mut x);
    let mut preview = chat.open(&link);
    let mut frames = 0..200;
    until(&mut [&mut x, &mut preview], |_| frames.next().is_none());
    assert_tidy(&mut preview, "looking");
    assert_eq!(relay.kept(), [""; 0]);
    drop(preview);
    let mut preview = chat.launch();
    assert!(preview.note().contains("Press Join"));

    let mut o = ben.join(&link);
    until_told(&mut o, &mut x, "Your friend's turn");
    until_note(&mut preview, "watching");
    assert!(!preview.names().contains(&"Join".into()));
}

#[test]
fn whoever_leaves_before_their_join_has_gone_out_takes_no_seat() {
    let relay = MockRelay::start();
    let [anna, ben] = [(); 2].map(|()| Device::with(&relay.address));
    let link = invite(&mut anna.launch());
    relay.turn(Mood::Gone);
    let mut o = ben.join(&link);
    o.press("Leave");
    relay.turn(Mood::Working);
    let mut frames = 0..60;
    run(&mut [&mut o], Duration::from_secs(1), |_| {
        frames.next().is_none()
    });
    assert_eq!((relay.kept().len(), o.list().len()), (0, 0));
}

#[test]
fn a_move_takes_the_seat() {
    let relay = MockRelay::start();
    let [anna, ben] = [(); 2].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    let mut o = ben.open(&invite(&mut x));
    x.press("Close");
    x.click("b2");
    until_moves(&mut [&mut x, &mut o], "b2");
    o.wait(0.5);
    o.click("a1");
    until_moves(&mut [&mut x, &mut o], "b2 a1");
    x.click("c3");
    until_told(&mut o, &mut x, "Your turn. You are O.");
}

#[test]
fn a_private_link_says_so_and_carries_the_seat_to_another_device() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    press_each(&mut table.o, &["More", "Play on another device"]);
    assert_eq!(table.o.screen().0, "Your private link");
    assert_tidy(&mut table.o, "private link");
    let private = scan(&mut table.o);
    assert!(private.contains("PRIVATE"));
    table.o.press("Close");

    let phone = Device::with(&relay.address);
    let mut moved = phone.open(&private);
    until_note(&mut moved, "Your turn. You are O.");
    moved.click("a1");
    until_moves(&mut [&mut table.x, &mut table.o, &mut moved], "b2 a1");
    moved.press("Show link");
    assert_eq!(scan(&mut moved), table.link);

    // A player who is given the friend's link by mistake keeps their own seat.
    drop(table.x);
    let mut x = table.devices[0].open(&private);
    assert!(x.note().contains("already have the other seat"));
    x.wait(0.5);
    x.click("c3");
    until_moves(&mut [&mut x, &mut table.o], "b2 a1 c3");
}

#[test]
fn the_inviter_can_free_a_seat_until_its_holder_has_moved() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    table.x.press("More");
    assert_tidy(&mut table.x, "more");
    table.x.press("Free the other seat");
    assert_eq!(scan(&mut table.x), table.link);
    until_told(&mut table.o, &mut table.x, "The seat is free");

    let device = Device::with(&relay.address);
    let mut friend = device.join(&table.link);
    until_told(&mut friend, &mut table.x, "Your turn. You are O.");
    until_note(&mut table.o, "watching");
    table.o.click("c3");
    friend.click("a1");
    until_moves(&mut [&mut table.x, &mut table.o, &mut friend], "b2 a1");
    table.x.wait(0.5);
    table.x.press("More");
    assert!(!table.x.names().contains(&"Free the other seat".into()));
}

#[test]
fn an_invitation_that_came_to_nothing_leaves_nothing_in_the_list() {
    let relay = MockRelay::start();
    let device = Device::with(&relay.address);
    let mut x = device.launch();
    invite(&mut x);
    press_each(&mut x, &["Close", "Leave", "Leave"]);
    assert_eq!(x.list(), [""; 0]);
}

#[test]
fn a_watchers_cards_tell_the_two_players_apart() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    let device = Device::with(&relay.address);
    let mut watcher = device.open(&table.link);
    until_note(&mut watcher, "watching");
    assert_tidy(&mut watcher, "watching");
    let cards = |game: &mut TestGame| ["X", "O"].map(|mark| game.find(mark).name);
    let [x, o] = cards(&mut watcher);
    assert!(x.contains("Inviter") && o.contains("Guest"), "{x}; {o}");

    table.play(WIN);
    table.both().iter_mut().for_each(|it| it.press("Rematch"));
    until_moves(&mut table.both(), "");
    table.play("b2");
    until_moves(&mut [&mut watcher], "b2");
    let [x, o] = cards(&mut watcher);
    assert!(x.contains("Guest") && o.contains("Inviter"), "{x}; {o}");
}
