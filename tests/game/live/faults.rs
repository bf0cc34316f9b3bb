//! Devices, connections and relays that fail.

use super::*;

#[test]
fn a_player_who_comes_back_has_the_same_seat_position_and_score() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play(WIN);
    table.both().iter_mut().for_each(|it| it.press("Rematch"));
    until_moves(&mut table.both(), "");
    table.play("b2 a1");

    // By the next day the relay has forgotten, and only one of them needs the link.
    let Table {
        x,
        o,
        link,
        devices,
    } = table;
    drop((x, o));
    relay.forget();
    relay.turn(Mood::Gone);
    let (x, o) = (devices[0].launch(), devices[1].open(&link));
    let mut table = Table {
        x,
        o,
        link,
        devices,
    };
    for game in table.both() {
        assert_eq!((game.moves().as_str(), game.score()), ("b2 a1", [0, 0, 1]));
        assert!(game.heard::<MarkPlaced>().is_empty());
    }
    relay.turn(Mood::Working);
    table.o.click("c3");
    until_moves(&mut table.both(), "b2 a1 c3");
}

#[test]
fn a_move_made_as_the_connection_drops_is_kept_and_arrives_once() {
    for mood in [Mood::Gone, Mood::Curt, Mood::Holding] {
        let relay = MockRelay::start();
        let mut table = Table::at(&relay.address);
        table.play("b2");
        relay.turn(mood);
        relay.cut_streams();
        let before = relay.state().requests.len();
        table.o.click("a1");
        until(&mut [&mut table.o], |_| {
            relay.state().requests.len() > before + 1
        });
        // It outlasts the window too.
        drop(table.o);
        relay.turn(Mood::Working);
        table.o = table.devices[1].launch();
        until_moves(&mut table.both(), "b2 a1");
        table.play("c3");
        assert_eq!(table.x.heard::<MarkPlaced>().len(), 3, "{mood:?}");
        assert!(table.x.heard::<MoveRefused>().is_empty());
    }
}

#[test]
fn the_two_sides_restore_a_game_that_the_relay_has_forgotten() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    drop(table.x);
    table.o.click("a1");
    until(&mut [&mut table.o], |_| relay.has("b2 a1"));

    // It restarts, and the player who is there fills it again for the one who is not.
    relay.forget();
    relay.cut_streams();
    until(&mut [&mut table.o], |_| !relay.kept().is_empty());
    drop(table.o);
    table.x = table.devices[0].launch();
    until_moves(&mut [&mut table.x], "b2 a1");

    // Its messages age with no break in the stream, and the one who returns is answered.
    table.x.click("c3");
    until(&mut [&mut table.x], |_| relay.has("c3"));
    relay.forget();
    table.o = table.devices[1].launch();
    until_moves(&mut table.both(), "b2 a1 c3");
}

#[test]
fn messages_that_come_twice_late_or_out_of_order_end_at_the_same_position() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2 a1 c3");
    table.x.press("Undo");
    until_note(&mut table.o, "asks");
    table.o.press("Allow");
    until_moves(&mut table.both(), "b2 a1");
    table.play("a3");

    let old = relay.kept();
    relay.forget();
    old.iter()
        .rev()
        .chain(&old[..old.len() - 2])
        .for_each(|it| relay.publish(it));
    let late = Device::with(&relay.address);
    until_moves(&mut [&mut late.open(&table.link)], "b2 a1 a3");
    table.play("c1");
    assert_eq!(
        table.both().map(|it| it.heard::<MarkPlaced>().len()),
        [5; 2]
    );
}

#[test]
fn two_tabs_of_one_player_agree_and_there_is_one_move_a_turn() {
    for is_reversed in [false, true] {
        let relay = MockRelay::start();
        let mut table = Table::at(&relay.address);
        table.play("b2");
        table.o.fall_asleep();
        let mut tab = table.devices[1].open(&table.link);
        until_note(&mut tab, "Your turn. You are O.");

        relay.turn(Mood::Holding);
        table.o.click("a1");
        tab.click("c3");
        let held = |moves| {
            relay
                .state()
                .held
                .iter()
                .find(|it| it.contains(moves))
                .cloned()
        };
        run(&mut [&mut table.x], Duration::ZERO, |_| {
            held("b2 a1").and(held("b2 c3")).is_some()
        });
        let mut moves = ["b2 a1", "b2 c3"];
        moves.rotate_left(is_reversed.into());
        moves
            .iter()
            .for_each(|it| relay.publish(&held(it).unwrap()));
        until_moves(&mut [&mut table.x], moves[0]);
        relay.turn(Mood::Working);

        until_moves(&mut [&mut table.x, &mut table.o, &mut tab], moves[0]);
        table.x.click("a3");
        until_moves(
            &mut [&mut table.x, &mut table.o, &mut tab],
            &format!("{} a3", moves[0]),
        );
        assert_eq!(table.x.heard::<MarkPlaced>().len(), 3);
    }
}

#[test]
fn a_relay_that_refuses_or_is_gone_gets_a_notice_and_ever_fewer_tries() {
    for (mood, words) in [
        (Mood::Refusing(42901), "too fast"),
        (Mood::Refusing(50300), "error 503"),
        (Mood::Gone, "The connection is down"),
    ] {
        let relay = MockRelay::start();
        relay.turn(mood);
        let device = Device::with(&relay.address);
        let mut game = device.launch();
        let link = invite(&mut game);
        until_note(&mut game, words);
        assert!(
            game.names().iter().any(|it| it.contains(words)),
            "the panel says it too"
        );
        game.press("Close");

        // Tries after 1, 2, 4, 8, 16 and then every 20 seconds fill a minute and a half.
        let mut frames = 0..90;
        run(&mut [&mut game], Duration::from_secs(1), |_| {
            frames.next().is_none()
        });
        assert!(
            (3..=9).contains(&relay.state().requests.len()),
            "{:?}",
            relay.state().requests
        );

        relay.turn(Mood::Working);
        let friend = Device::with(&relay.address);
        until(&mut [&mut game, &mut friend.join(&link)], |it| {
            it.note().contains("turn")
        });

        relay.turn(mood);
        ["Leave", "Leave"].iter().for_each(|it| game.press(it));
        game.click(WIN);
        assert_eq!(game.status(), X_WINS, "local play still works");
    }
}

#[test]
fn a_refusal_that_will_not_pass_is_named_and_not_tried_again_soon() {
    for (code, words, minutes) in [
        (42908, "no more messages from here today", 60),
        (42903, "too many listeners", 5),
        (40301, "does not allow", 60),
        (40101, "does not allow", 60),
    ] {
        let relay = MockRelay::start();
        let mut table = Table::at(&relay.address);
        relay.turn(Mood::Refusing(code));
        table.x.click("b2");
        if code == 42903 {
            relay.cut_streams();
        }
        until_note(&mut table.x, words);
        crate::layout::assert_tidy(&mut table.x, words);

        let before = relay.state().requests.len();
        let mut frames = 0..50;
        run(&mut [&mut table.x], Duration::from_secs(minutes), |_| {
            frames.next().is_none()
        });
        assert!(relay.state().requests.len() <= before + 1, "{code}");

        relay.turn(Mood::Working);
        table.x.frame_of(Duration::from_secs(minutes * 90));
        until_moves(&mut table.both(), "b2");
    }
}

#[test]
fn a_refused_stream_is_tried_again_once_the_relay_has_taken_a_move() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    relay.turn(Mood::Refusing(40301));
    relay.cut_streams();
    until_note(&mut table.x, "does not allow");
    relay.turn(Mood::Working);
    table.x.click("b2");
    until_moves(&mut table.both(), "b2");
    table.o.click("a1");
    until_moves(&mut table.both(), "b2 a1");
}

#[test]
fn a_save_of_version_4_opens_whole_and_keeps_its_seat_in_an_app_without_live_play() {
    // Its relay is replaced by this test's own.
    let relay = MockRelay::start();
    let sample = include_str!("../../saves/version-4.json");
    let port = relay.address.rsplit(':').next().unwrap();
    let folder = Folder::holding(
        "save.json",
        sample.replace("%3A8080", &format!("%3A{port}")),
    );
    let device = Device {
        folder,
        relay: None,
    };

    let plugins = TestGame::plugins().disable::<LivePlugin>();
    let mut without = TestGame::windowed_with(plugins.set(device.folder.saver()));
    without.click("a1");
    assert_eq!(without.moves(), "b2 a1");
    drop(without);

    let mut game = device.launch();
    let listed = [
        "Tic-tac-toe, Friend, Your turn, Earlier, on the board",
        "Tic-tac-toe, Two players, X's turn",
    ];
    assert_eq!(game.list(), listed);
    game.assert_shows(&position("c3"));
    assert_eq!(game.score(), [0, 0, 1]);
    until_note(&mut game, "Your turn. You are O.");
    game.click("b2");
    until(&mut [&mut game], |_| relay.has("c3 b2"));
    ["Leave", "Leave"].iter().for_each(|it| game.press(it));
    assert_eq!(game.moves(), "b2 a1");
}

#[test]
fn a_save_with_a_resignation_and_a_confirmed_farewell_opens_whole() {
    let relay = MockRelay::start();
    let sample = include_str!("../../saves/version-5-resigned.json");
    let port = relay.address.rsplit(':').next().unwrap();
    let sample = sample.replace("%3A8099", &format!("%3A{port}"));
    let mut game = TestGame::saving_in(&Folder::holding("save.json", sample));
    let list = game.list();
    assert!(list[0].contains("You left") && list[1].contains("Your friend resigned"));
    assert_eq!(relay.state().requests, [""; 0]);
}

#[test]
fn a_second_live_game_takes_nothing_from_the_first() {
    let relays = [(); 2].map(|()| MockRelay::start());
    let mut table = Table::at(&relays[0].address);
    table.play("b2");
    let stranger = Device::with(&relays[1].address);
    let mut other = stranger.launch();
    let mut second = table.devices[1].open(&invite(&mut other));
    second.press("Join");
    until(&mut [&mut other, &mut second], |it| {
        it.note().contains("turn")
    });
    table.play("a1 c3");
    drop((second, table.o));

    table.o = table.devices[1].open(&table.link);
    until_note(&mut table.o, "Your turn. You are O.");
    assert_eq!(
        table.devices[1].save()["live"]["games"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
}
