//! A game between two computers can be paused, stepped through and taken back move by move.

use super::*;

fn two_computers(game: &mut TestGame) {
    let players = Players::new(MEDIUM, Player::Computer(tictactoe::engine::Level::Easy));
    game.command(GameCommand::Start(position("9x9x5 e5 a1"), players));
}

#[test]
fn pause_stops_the_game_and_a_step_plays_one_move() {
    let mut game = TestGame::windowed();
    two_computers(&mut game);
    game.keys("k");
    game.wait(3.0);
    game.fall_asleep();
    assert_eq!((game.filled(), game.get::<Thinking>().get()), (2, None));
    assert!(game.note().ends_with("Paused."), "{}", game.note());
    assert_tidy(&mut game, "paused");

    game.press("One move");
    game.wait(3.0);
    assert_eq!(game.filled(), 3);
    game.keys(".");
    game.wait(3.0);
    assert_eq!(game.filled(), 4);
    game.press("Resume");
    game.wait(2.0);
    assert!(game.filled() > 5);
    game.find("Pause");
}

#[test]
fn undo_takes_back_one_move_and_pauses_and_redo_brings_back_one() {
    let mut game = TestGame::windowed();
    two_computers(&mut game);
    game.wait_until(|game| game.state() == GameState::GameOver);
    let moves = game.moves();
    let length = game.filled();
    for (key, less) in [("u", 1), ("u", 2), ("u", 3), ("Ctrl+y", 2), ("Ctrl+y", 1)] {
        game.keys(key);
        game.wait(2.0);
        assert_eq!((game.filled(), game.score()), (length - less, [0; 3]));
    }
    game.keys("Ctrl+y");
    assert_eq!((game.moves(), game.score().iter().sum()), (moves, 1_u32));
    game.press("New game");
    game.wait(2.0);
    assert!(game.filled() > 1, "a new game is not paused");
}

#[test]
fn a_game_that_was_taken_back_is_still_paused_at_the_next_launch() {
    let folder = Folder::new();
    let mut game = TestGame::saving_in(&folder);
    two_computers(&mut game);
    game.keys("u");
    drop(game);
    let mut game = TestGame::saving_in(&folder);
    game.wait(2.0);
    assert_eq!(game.moves(), "e5");
}

#[test]
fn a_human_who_takes_a_side_of_a_paused_game_gets_an_answer() {
    let mut game = TestGame::windowed();
    two_computers(&mut game);
    game.keys("k");
    press_each(&mut game, &["X", "Human"]);
    game.click("c3");
    game.wait(1.0);
    assert_eq!(game.filled(), 4);
    assert!(!game.names().contains(&"Pause".into()));
}

#[test]
fn a_pause_outlasts_a_change_of_level_and_a_bots_failure() {
    let mut game = TestGame::windowed();
    let turns = AtomicUsize::new(0);
    let fails_once =
        move |_| std::future::ready((turns.fetch_add(1, SeqCst) > 0).then(|| cell("c3")));
    game.app.add_bot(Bot::new("Greedy", fails_once));
    two_computers(&mut game);
    game.keys("k");
    game.command(GameCommand::SetPlayers(Players::new(GREEDY, MEDIUM)));
    game.wait(2.0);
    press_each(&mut game, &["One move", "Retry"]);
    game.wait(2.0);
    assert_eq!(game.moves(), "e5 a1 c3");
}

#[test]
fn a_launch_that_seats_two_computers_plays_again_once_their_game_is_over() {
    let folder = Folder::new();
    let players = Players::new(MEDIUM, MEDIUM);
    TestGame::saving_in(&folder).finish(WIN, players);
    let mut launch = tictactoe::Launch::default();
    launch.players = Some(players);
    let insert = move |app: &mut App| _ = app.insert_resource(launch.clone());
    let mut game = TestGame::windowed_with((TestGame::plugins().set(folder.saver()), insert));
    assert_eq!(game.filled(), 0);
    game.wait_until(|game| game.score().iter().sum::<u32>() == 2);
}
