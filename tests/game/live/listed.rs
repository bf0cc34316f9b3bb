//! Live games in the list of games.

use super::*;

const WAITS: &str = "Your games, a friend is waiting";

fn put_aside(game: &mut TestGame) {
    game.press("Leave");
    game.press("Later");
}

/// X's board is empty by then.
fn until_left(table: &mut Table) {
    until(&mut table.both(), |game| {
        game.filled() == 0 || game.note().contains("Your friend has left")
    });
}

#[test]
fn each_live_game_that_was_put_aside_opens_with_one_press_and_one_that_waits_comes_first() {
    let relays = [(); 2].map(|()| MockRelay::start());
    let mut table = Table::at(&relays[0].address);
    table.play("b2 a1");
    assert_eq!(table.x.find("Your games").name, "Your games");
    put_aside(&mut table.x);
    assert_eq!(table.x.find("Your games").name, WAITS);
    drop(table.x);

    let stranger = Device::with(&relays[1].address);
    let mut other = stranger.launch();
    other.command(GameCommand::Load(position("5x5x4")));
    table.x = table.devices[0].open(&invite(&mut other));
    table.x.press("Join");
    until(&mut [&mut other, &mut table.x], |game| {
        game.screen().0 == "Game" && game.note().contains("turn")
    });
    put_aside(&mut table.x);
    table.x.finish(WIN, AGAINST_MEDIUM);
    assert_eq!(table.x.find("Your games").name, WAITS);
    assert_eq!(
        table.x.list(),
        [
            "Tic-tac-toe, Friend, Your turn",
            "5×5, 4 in a row, Friend, Your friend's turn",
            "Tic-tac-toe, Medium, You won, on the board",
        ]
    );

    table.x.open_listed("5×5");
    other.click("c3");
    until_moves(&mut [&mut other, &mut table.x], "c3");
    table.x.open_listed("Tic-tac-toe, Friend");
    table.play("c3");
    table.x.open_listed("You won");
    assert_eq!(
        (table.x.screen().0.as_str(), table.x.status()),
        ("Game", X_WINS)
    );
    assert_eq!(table.x.find("Your games").name, WAITS);
}

/// Three games on one relay, which the device's player has begun as X, and put aside after one move.
fn three_games_aside(relay: &MockRelay, device: &Device) -> (TestGame, [TestGame; 3]) {
    let mut x = device.launch();
    let friends = ["3x3x3", "4x4x4", "5x5x4"].map(|board| {
        x.command(GameCommand::Load(position(board)));
        let live = LivePlugin::default()
            .with_relay(relay.address.parse::<tictactoe::Relay>().unwrap())
            .joining(Invitation::read(&invite(&mut x)).unwrap());
        let mut o = TestGame::windowed_with(TestGame::plugins().set(live));
        o.wait(0.5);
        o.press("Join");
        until_told(&mut o, &mut x, "Your friend's turn");
        until(&mut [&mut x], |game| game.screen().0 == "Game");
        x.wait(0.5);
        x.click("b2");
        until_moves(&mut [&mut x, &mut o], "b2");
        put_aside(&mut x);
        o
    });
    (x, friends)
}

#[test]
fn games_off_the_board_are_followed_over_one_stream_and_the_list_shows_who_has_moved() {
    let relay = MockRelay::start();
    let device = Device::with(&relay.address);
    let (x, mut friends) = three_games_aside(&relay, &device);
    drop(x);
    relay.state().requests.clear();
    let mut x = device.launch();
    assert_eq!(title(&mut x), "Player X's Turn");

    friends[1].click("a1");
    until(&mut [&mut x], |game| title(game) == "● A Friend Is Waiting");
    assert_eq!(x.find("Your games").name, WAITS);
    let list = x.list();
    assert_eq!(list[0], "4×4, 4 in a row, Friend, Your turn");
    assert!(list[1..].iter().all(|it| it.ends_with("friend's turn")));
    until_told(&mut friends[1], &mut x, "not seen your move");

    let requests = relay.state().requests.clone();
    let streams = requests.iter().filter(|it| it.starts_with("GET"));
    assert_eq!(Vec::from_iter(streams.map(|it| it.split(',').count())), [3]);
}

#[test]
fn a_relay_that_takes_one_topic_at_a_time_still_carries_the_game_on_the_board() {
    let relay = MockRelay::start();
    relay.state().takes_one_topic = true;
    let device = Device::with(&relay.address);
    let (mut x, mut friends) = three_games_aside(&relay, &device);
    x.open_listed("4×4");
    friends[1].click("a1");
    until_moves(&mut [&mut x, &mut friends[1]], "b2 a1");
}

#[test]
fn a_seat_outlasts_any_number_of_invitations() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    put_aside(&mut table.o);
    for _ in 0..21 {
        invite(&mut table.o);
        press_each(&mut table.o, &["Close", "Leave", "Later"]);
    }
    drop(table.o);
    table.o = table.devices[1].open(&table.link);
    until_note(&mut table.o, "Your turn. You are O.");
    assert_eq!(table.o.list().len(), 22);
}

#[test]
fn each_game_of_a_series_is_listed_and_the_series_has_its_score() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play(WIN);
    table
        .both()
        .iter_mut()
        .for_each(|game| game.press("Rematch"));
    until_moves(&mut table.both(), "");
    let listed = [
        "Tic-tac-toe, Friend, Your turn, on the board",
        "Tic-tac-toe, Friend, Your friend won",
    ];
    assert_eq!(table.o.list(), listed);
    table.o.press("Your games");
    assert!(
        table
            .o
            .names()
            .contains(&"Against friends: 0 won, 1 lost, 0 tied".into())
    );
    table.o.press("Close");

    table.o.open_listed("won");
    table.o.keys("u");
    table.o.assert_shows(&position(WIN));
    table.o.find("Review");
}

#[test]
fn a_game_that_the_friend_has_left_stays_in_the_list() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    ["Leave", "Leave"]
        .iter()
        .for_each(|name| table.x.press(name));
    until_left(&mut table);
    table.o.press("Leave");
    assert_eq!(table.x.list(), ["Tic-tac-toe, Friend, You left"]);
    assert_eq!(table.o.list(), ["Tic-tac-toe, Friend, Your friend left"]);
}

#[test]
fn deleting_a_live_game_tells_the_friend_and_another_tab_does_not_bring_it_back() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play("b2");
    table.x.fall_asleep();
    let mut tab = table.devices[0].launch();
    table.x.delete_listed("Friend");
    table.x.fall_asleep();
    assert_eq!((table.x.filled(), table.x.list().len()), (0, 0));
    until_left(&mut table);

    until(&mut [&mut tab], |game| game.filled() == 0);
    drop((tab, table.x));
    let mut again = table.devices[0].launch();
    assert_eq!((again.note(), again.list()), (String::new(), Vec::new()));
}

#[test]
fn the_score_of_a_series_outlasts_it_and_counts_once_if_two_tabs_delete_it() {
    let relay = MockRelay::start();
    let mut table = Table::at(&relay.address);
    table.play(WIN);
    // News from the relay would make a tab save, and so see the other's deletion.
    relay.turn(Mood::Gone);
    relay.cut_streams();
    until_note(&mut table.x, "connection is down");
    put_aside(&mut table.x);
    table.x.fall_asleep();
    let mut tab = table.devices[0].launch();
    tab.fall_asleep();
    for game in [&mut table.x, &mut tab] {
        game.delete_listed("You won");
    }
    drop((tab, table.x));

    let mut again = table.devices[0].launch();
    assert!(again.list().is_empty());
    again.press("Your games");
    let score = "Against friends: 1 won, 0 lost, 0 tied";
    assert!(again.names().contains(&score.into()));
}
