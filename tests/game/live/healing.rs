//! Whatever a player owes a friend gets there: again, later, from off the board, or in a link.

use data_encoding::BASE64URL_NOPAD;

use super::*;

#[test]
fn a_move_that_the_relay_takes_and_loses_is_sent_again() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    relay.turn(Mood::Holding);
    table.x.click("b2");
    run(&mut table.both(), Duration::ZERO, |_| {
        relay.state().held.iter().any(|it| it.contains("\"b2\""))
    });
    relay.turn(Mood::Working);
    until_moves(&mut table.both(), "b2");
}

#[test]
fn a_silent_stream_is_renewed_when_our_move_has_no_echo() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    let _open = relay.silence_streams();
    drop(table.o);
    table.o = table.devices[1].launch();
    table.x.click("b2");
    until_moves(&mut [&mut table.o], "b2");
    table.o.click("a1");
    // The wire would take 53 seconds of real time to notice, and this takes none.
    let mut frames = 0;
    until(&mut table.both(), |it| {
        frames += 1;
        it.moves() == "b2 a1"
    });
    assert!(frames < 1000, "{frames}");
}

#[test]
fn a_win_reaches_a_friend_who_was_away_while_the_relay_restarted() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("c1 a3 b1 b3");
    drop(table.o);
    table.x.click("a1");
    until_note(&mut table.x, "not reached your friend");
    press_each(&mut table.x, &["Leave", "Later"]);
    drop(table.x);

    relay.forget();
    let mut x = table.devices[0].launch();
    until(&mut [&mut x], |_| relay.has(WIN));
    assert_eq!(x.filled(), 0);
    drop(x);
    until_moves(&mut [&mut table.devices[1].launch()], WIN);
}

#[test]
fn a_move_made_offline_is_sent_after_its_game_is_put_aside() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    relay.turn(Mood::Gone);
    relay.cut_streams();
    table.x.click("b2");
    until_note(&mut table.x, "connection is down");
    press_each(&mut table.x, &["Leave", "Later"]);
    relay.turn(Mood::Working);
    until_told(&mut table.o, &mut table.x, "Your turn");
    assert_eq!((table.o.moves().as_str(), table.x.filled()), ("b2", 0));
}

#[test]
fn two_farewells_made_offline_both_arrive_and_are_then_sent_no_more() {
    let relay = MockRelay::start();
    let [anna, ben, cleo] = [(); 3].map(|()| Device::with(&relay.address));
    let mut x = anna.launch();
    let mut friends = [(&ben, "3x3x3"), (&cleo, "4x4x4")].map(|(device, board)| {
        x.command(GameCommand::Load(position(board)));
        let mut o = device.join(&invite(&mut x));
        until(&mut [&mut x, &mut o], |it| {
            it.screen().0 == "Game" && it.note().contains("turn")
        });
        x.wait(0.5);
        press_each(&mut x, &["Leave", "Later"]);
        o
    });
    relay.turn(Mood::Gone);
    x.open_listed("Tic-tac-toe");
    press_each(&mut x, &["Leave", "Leave"]);
    x.delete_listed("4×4");
    drop(x);

    relay.forget();
    relay.turn(Mood::Working);
    let mut x = anna.launch();
    let [first, second] = &mut friends;
    until(&mut [&mut x, first, second], |_| {
        let games = anna.save()["live"]["games"].as_array().unwrap().clone();
        let message: Value = serde_json::from_str(games[0]["message"].as_str().unwrap()).unwrap();
        games.len() == 1 && message["host"]["receipt"].is_object()
    });
    for o in &mut friends {
        assert_eq!(o.status_text(), "Your Friend Left");
    }

    drop((x, friends));
    relay.state().requests.clear();
    let mut frames = 0..50;
    until(&mut [&mut anna.launch()], |_| frames.next().is_none());
    assert_eq!(relay.state().requests, [""; 0]);
}

/// The link that Show link copies. `web/tests/live.test.js` takes it from a real clipboard.
fn link_with_move(device: &Device, game: &mut TestGame, link: &str) -> String {
    game.fall_asleep();
    let save = device.save();
    let message = save["live"]["games"][0]["message"].as_str().unwrap();
    let message = BASE64URL_NOPAD.encode(message.as_bytes());
    format!("{link}&game={message}&end")
}

#[test]
fn a_whole_game_goes_by_links_while_the_relay_is_gone() {
    let relay = MockRelay::start();
    relay.turn(Mood::Gone);
    let devices = [(); 2].map(|()| Device::with(&relay.address));
    let bare = invite(&mut devices[0].launch());
    let mut link = bare.clone();
    for (name, device) in WIN.split(' ').zip(devices.iter().cycle()) {
        let mut game = device.open(&link);
        game.wait(0.5);
        game.click(name);
        link = link_with_move(device, &mut game, &bare);
    }

    relay.turn(Mood::Holding);
    let mut cut = devices[1].open(&link[..link.len() - 50]);
    assert!(cut.note().contains("cut short"), "{}", cut.note());
    assert_eq!(cut.moves(), "c1 a3 b1 b3");
    drop(cut);
    let mut o = devices[1].open(&link);
    o.wait(0.5);
    assert_eq!((o.moves().as_str(), o.score()), (WIN, [1, 0, 0]));
}
