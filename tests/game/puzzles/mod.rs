//! Solving the daily puzzle.

mod proofs;
mod streaks;

use std::sync::{Arc, Mutex};

use tictactoe::{PuzzlePlugin, SavePlugin, prelude::*};

use crate::{layout::assert_tidy, support::*};
use proofs::{Checker, puzzles};

const LIST: &str = include_str!("../../../assets/puzzles.txt");

/// The start of Monday, 2026-12-28, in UTC.
const FIRST_DAY: i64 = 1_798_416_000;

#[derive(Clone, Default)]
struct Calendar(Arc<Mutex<(i64, i32)>>);

impl Calendar {
    fn at_noon_of(day: i64) -> Self {
        let calendar = Self::default();
        calendar.set(day, 12.0, 0);
        calendar
    }

    /// Sets the local day and hour, in a time zone that is this many hours ahead of UTC.
    fn set(&self, day: i64, hour: f64, zone: i32) {
        let local = FIRST_DAY + day * 86_400 + (hour * 3600.0) as i64;
        *self.0.lock().unwrap() = (local - i64::from(zone) * 3600, zone * 3600);
    }

    fn window(&self, saver: SavePlugin) -> TestGame {
        let now = self.0.clone();
        let puzzles = PuzzlePlugin::default().with_clock(move || *now.lock().unwrap());
        TestGame::windowed_with(TestGame::plugins().set(puzzles).set(saver))
    }
}

fn puzzle_of(day: i64) -> TestGame {
    let mut game = Calendar::at_noon_of(day).window(SavePlugin::default());
    game.press("Daily puzzle");
    game
}

/// Plays a move, and waits for the answer.
fn play(game: &mut TestGame, cell: Cell) {
    game.wait(0.5);
    game.click(&cell.to_string());
    game.final_note();
    game.frame();
}

fn moves_left(game: &mut TestGame) -> Option<usize> {
    game.status_text()
        .strip_prefix("X to win in ")?
        .parse()
        .ok()
}

/// Solves the puzzle by the engine's proofs, choosing the last of the moves that win in time.
fn solve(game: &mut TestGame) {
    while let Some(left) = moves_left(game) {
        let position = game.position();
        let wins = |&cell: &Cell| {
            let mut next = position.clone();
            next.play(cell).unwrap();
            let mut engine = tictactoe::engine::Engine::new();
            engine
                .can_win_within(&next, Mark::X, left as u8 - 1, std::time::Duration::MAX)
                .unwrap()
        };
        let cell = position.legal_moves().filter(wins).last();
        play(
            game,
            cell.unwrap_or_else(|| panic!("no win in {left}: {position}")),
        );
    }
    assert_eq!(game.status_text(), "Solved!");
}

fn wrong_move(game: &mut TestGame) -> Cell {
    let right = Checker::new(&game.position()).winning_moves(moves_left(game).unwrap());
    game.position()
        .legal_moves()
        .find(|cell| !right.contains(cell))
        .unwrap()
}

#[test]
fn each_day_of_a_week_is_one_press_away_and_takes_all_of_its_moves() {
    for (day, (moves, start)) in (0..7).zip(puzzles()) {
        let mut game = puzzle_of(day);
        game.assert_shows(&start);
        assert_eq!(game.status_text(), format!("X to win in {moves}"));
        solve(&mut game);
        // The computer has defended for as long as it could.
        assert_eq!(
            game.position().moves().len(),
            start.moves().len() + 2 * moves - 1
        );
        assert!(game.note().contains("Solved at the first try."));
    }
}

#[test]
fn every_move_is_accepted_just_if_the_plain_checker_finds_that_it_wins_in_time() {
    for day in 0..4 {
        let mut game = puzzle_of(day);
        while let Some(left) = moves_left(&mut game) {
            let position = game.position();
            let right = Checker::new(&position).winning_moves(left);
            for cell in position.legal_moves().filter(|cell| !right.contains(cell)) {
                play(&mut game, cell);
                assert_eq!(game.status_text(), "Not That Move", "{position} {cell}");
                // The answer that is shown does refute the move.
                if game.position().outcome().is_none() {
                    assert!(
                        left == 1
                            || Checker::new(&game.position())
                                .winning_moves(left - 1)
                                .is_empty()
                    );
                }
                game.press("Try again");
                game.assert_shows(&position);
            }
            play(&mut game, *right.last().unwrap());
        }
        assert_eq!(game.status_text(), "Solved!");
    }
}

#[test]
fn after_a_wrong_move_nothing_can_be_played_until_it_is_taken_back() {
    let mut game = puzzle_of(2);
    let wrong = wrong_move(&mut game);
    play(&mut game, wrong);
    assert!(game.note().contains("O answers column"), "{}", game.note());
    assert_tidy(&mut game, "a refuted puzzle");
    let refuted = game.position();
    game.keys("1 2 3 4 5 6 7");
    game.assert_shows(&refuted);
    game.keys("u h");
    game.wait(0.1);
    game.keys("h");
    let right = Checker::new(&game.position()).winning_moves(3)[0];
    let hint = format!("Hint: play column {}.", right.column() + 1);
    assert!(game.final_note().contains(&hint), "{}", game.note());
    solve(&mut game);
    assert!(
        game.note().contains("Solved in 2 tries, with a hint."),
        "{}",
        game.note()
    );
    assert_tidy(&mut game, "a solved puzzle");
}

#[test]
fn puzzles_leave_the_score_and_the_players_games_alone() {
    let folder = Folder::new();
    let calendar = Calendar::at_noon_of(0);
    let mut game = calendar.window(folder.saver());
    game.play(WIN);
    game.keys("n");
    game.play("b2 a3");
    drop(game);
    let saved =
        || serde_json::from_slice::<serde_json::Value>(&folder.read("save.json").unwrap()).unwrap();
    let before = saved();

    // The puzzle is offered on whatever the player first sees.
    let mut game = calendar.window(folder.saver());
    assert_tidy(&mut game, "the offer of a puzzle beside a game");
    // The players that the options show in a puzzle are not those of the game behind it.
    press_each(&mut game, &["Daily puzzle", "Options", "O: Easy", "Close"]);
    game.wait(1.0);
    game.press("Daily puzzle");
    solve(&mut game);
    game.keys("r v");
    game.press("Another");
    solve(&mut game);
    game.press("Done");
    game.assert_shows(&position("b2 a3"));
    assert_eq!(
        (game.score(), game.status_text().as_str()),
        ([1, 0, 0], X_TURN)
    );
    drop(game);
    let after = saved();
    assert_eq!(
        (&after["games"], &after["score"]),
        (&before["games"], &before["score"])
    );
}

#[test]
fn another_gives_new_puzzles_of_the_same_kind_and_none_that_is_coming_soon() {
    let mut game = puzzle_of(4);
    assert_tidy(&mut game, "a puzzle");
    assert!(!game.has_button("Another"));
    solve(&mut game);
    let mut seen = Vec::from_iter(puzzles().into_iter().take(180).map(|(_, start)| start));
    for _ in 0..20 {
        game.press("Another");
        assert_eq!(
            (moves_left(&mut game), game.position().rules()),
            (Some(4), seen[4].rules())
        );
        assert!(!seen.contains(&game.position()));
        seen.push(game.position());
    }
    solve(&mut game);
    assert!(game.names().contains(&"Days solved: 1".into()));
}

#[test]
fn choosing_another_game_closes_the_puzzle_even_while_the_computer_is_about_to_answer() {
    let mut game = puzzle_of(0);
    let wrong = wrong_move(&mut game);
    game.click(&wrong.to_string());
    game.pick(&["Vanishing", "Someone beside you"]);
    game.wait(1.0);
    game.assert_shows(&position("vanishing"));
    assert!(game.has_button("Undo") && !game.has_button("Done"));
    game.pick(&["Daily puzzle"]);
    assert_eq!(game.status_text(), "X to win in 2");
    game.keys("Esc");
    game.wait(0.5);
    game.assert_shows(&position("vanishing"));
}

#[test]
fn the_dates_run_on_after_the_list_with_its_boards_mirrored() {
    let all = puzzles();
    let mut game = puzzle_of(all.len() as i64 + 2);
    let mirror = |cell: &Cell| Cell::new(6 - cell.column(), cell.row());
    assert_eq!(
        game.position().moves(),
        Vec::from_iter(all[2].1.moves().iter().map(mirror))
    );
    solve(&mut game);
    assert_eq!(moves_left(&mut puzzle_of(-1)), Some(5));
}

#[test]
fn a_link_opens_its_days_puzzle_unless_that_day_has_come_nowhere_yet() {
    let mut game = Calendar::at_noon_of(2).window(SavePlugin::default());
    for (link, refusal) in [
        ("#puzzle=2027-01-01", "not out yet"),
        ("#puzzle=2026-12-3", "cut short or damaged"),
        ("#puzzle=2026-02-30", "cut short or damaged"),
        ("#puzzle=", "cut short or damaged"),
    ] {
        game.drop_file(link);
        assert!(game.note().contains(refusal), "{link}: {}", game.note());
    }
    // At noon in London it is already the next day in Kiribati.
    for (link, day) in [
        ("Solved! https://a.example/#puzzle=2026-12-29.", 1),
        ("#puzzle=2026-12-31", 3),
    ] {
        game.drop_file(link);
        game.assert_shows(&puzzles()[day].1);
    }
}
