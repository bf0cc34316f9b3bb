//! Autosave: what comes back at the next launch, and that nothing is lost.

use std::{fs, thread};

use bevy::{prelude::*, window::WindowFocused};
use proptest::prelude::*;
use tictactoe::{
    Launch,
    game::{History, Players},
    prelude::*,
};

use crate::{records::nearly, support::*};

const SAVE: &str = "save.json";
const VERSION_1: &str = include_str!("../saves/version-1.json");

fn open(folder: &Folder) -> TestGame {
    TestGame::with(folder.saver())
}

fn open_window(folder: &Folder) -> TestGame {
    TestGame::windowed_with(TestGame::plugins().set(folder.saver()))
}

fn launch(folder: &Folder, flags: impl FnOnce(&mut Launch)) -> TestGame {
    let mut launch = Launch::default();
    flags(&mut launch);
    let insert = move |app: &mut App| _ = app.insert_resource(launch.clone());
    TestGame::windowed_with((TestGame::plugins().set(folder.saver()), insert))
}

#[test]
fn a_save_of_version_1_opens_whole() {
    let folder = Folder::holding(SAVE, VERSION_1);
    let mut game = open_window(&folder);
    game.assert_shows(&position("5x5x4 misere c3 b2 d4 a1"));
    assert_eq!(
        game.get::<History>().players().get(Mark::O).to_string(),
        "hard"
    );
    assert_eq!(game.score(), [1, 0, 4]);
    assert!(!game.get::<Theme>().is_dark() && game.get::<ReducedMotion>().get());

    game.keys("Ctrl+y");
    game.frame();
    assert_eq!(game.moves(), "c3 b2 d4 a1 e1 a5");
    game.keys("u u u");
    assert_eq!((game.status(), game.score()), (X_WINS, [5, 3, 2]));
    game.keys("u");
    assert_eq!(game.score(), [4, 3, 2]);
    drop(game);
    let saved: serde_json::Value = serde_json::from_slice(&folder.read(SAVE).unwrap()).unwrap();
    assert_eq!(saved["options"]["sound"], false);
}

#[test]
fn a_finished_game_comes_back_with_no_fanfare_and_counts_once() {
    let folder = Folder::new();
    let mut game = open(&folder);
    game.play(WIN);
    game.command(GameCommand::Undo);
    game.command(GameCommand::Redo);

    let mut game = open(&folder);
    game.assert_shows(&position(WIN));
    assert_eq!(game.score(), [1, 0, 0]);
    assert_eq!(game.heard::<GameEnded>(), []);
    assert_eq!(game.heard::<PositionSet>()[0].cause, Cause::Restore);
}

#[test]
fn the_options_come_back() {
    let folder = Folder::new();
    let mut game = open_window(&folder);
    for button in ["Options", "Look", "Theme: Light", "Motion: Reduced"] {
        game.press(button);
    }
    let game = open_window(&folder);
    assert!(!game.get::<Theme>().is_dark() && game.get::<ReducedMotion>().get());
}

#[test]
fn after_a_reload_on_its_turn_the_computer_moves_once() {
    let folder = Folder::new();
    open(&folder).command(GameCommand::Start(position("b2"), AGAINST_MEDIUM));
    let mut game = open_window(&folder);
    game.wait(3.0);
    assert_eq!(game.filled(), 2);
    assert_eq!(open_window(&folder).position(), game.position());
}

#[test]
fn flags_that_name_another_game_start_it_and_undo_brings_back_the_saved_one() {
    let flags: [(fn(&mut Launch), &str); 3] = [
        (|it| it.game = Some(position("4x4x4 a1 b1")), "4x4x4 a1 b1"),
        (|it| it.rules = "5x5x4".parse().ok(), "5x5x4"),
        (|it| it.players = Some(AGAINST_MEDIUM), "3x3x3"),
    ];
    for (flags, expected) in flags {
        let folder = Folder::new();
        open(&folder).play("b2 c3");
        let mut game = launch(&folder, flags);
        game.assert_shows(&position(expected));
        game.keys("u");
        game.assert_shows(&position("b2 c3"));
        assert_eq!(game.get::<History>().players(), Players::default());
    }
}

#[test]
fn flags_that_name_the_saved_board_and_players_carry_on() {
    let folder = Folder::new();
    open(&folder).play("b2 c3");
    let game = launch(&folder, |it| {
        (it.rules, it.players) = (Some(Rules::CLASSIC), Some(Players::default()));
    });
    assert_eq!(game.moves(), "b2 c3");
}

#[test]
fn the_save_is_whole_at_every_instant() {
    let folder = Folder::new();
    open(&folder).play("b2");
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let mut game = open(&folder);
            for _ in 0..50 {
                game.command(GameCommand::NewGame);
                game.play("a1");
            }
        });
        while !writer.is_finished() {
            let bytes = folder.read(SAVE).unwrap();
            assert!(serde_json::from_slice::<serde_json::Value>(&bytes).is_ok());
        }
    });
}

/// Makes the draft a named pipe: a write to it waits until somebody reads.
#[cfg(unix)]
fn stall_disk(folder: &Folder) -> std::path::PathBuf {
    let draft = folder.0.join("save.json.new");
    let made = std::process::Command::new("mkfifo").arg(&draft).status();
    assert!(made.unwrap().success());
    draft
}

#[test]
#[cfg(unix)]
fn frames_go_on_while_the_disk_is_busy_but_closing_waits() {
    use std::{sync::mpsc, time::Duration};

    let folder = Folder::new();
    let mut game = open(&folder);
    let draft = stall_disk(&folder);
    let (step, steps) = mpsc::channel();
    let disk = thread::spawn(move || {
        let mut seen = Vec::from_iter(steps.recv_timeout(Duration::from_secs(60)));
        seen.extend(steps.recv_timeout(Duration::from_millis(200)));
        (seen, fs::read_to_string(draft).unwrap())
    });
    game.play("b2");
    let stayed_awake = (0..5).all(|_| game.is_awake());
    _ = step.send("frames ran");
    drop(game);
    _ = step.send("closed");
    let (before_the_write, text) = disk.join().unwrap();
    assert_eq!(before_the_write, ["frames ran"]);
    assert!(stayed_awake && text.contains("3x3x3 b2"), "{text}");
}

#[test]
fn half_a_draft_left_by_a_kill_does_no_harm() {
    let folder = Folder::holding("save.json.new", &VERSION_1[..100]);
    fs::write(folder.0.join(SAVE), VERSION_1).unwrap();
    open(&folder).play("e5");
    assert_eq!(open(&folder).moves(), "c3 b2 d4 a1 e5");
}

#[test]
fn a_damaged_or_impossible_save_is_kept_under_another_name() {
    let folder = Folder::holding("other", "");
    let damaged = [
        String::new(),
        VERSION_1[..200].into(),
        VERSION_1.replace("c3 b2 d4", "c3 b2 b2"),
        VERSION_1.replace(r#""played": 4"#, r#""played": 7"#),
        VERSION_1.replace(r#""current": 1"#, r#""current": 2"#),
    ];
    for (number, text) in (1..).zip(&damaged) {
        fs::write(folder.0.join(SAVE), text).unwrap();
        let mut game = open_window(&folder);
        game.assert_shows(&Position::default());
        let name = format!("save.damaged-{number}.json");
        assert!(game.note().contains(&name), "{}", game.note());
        game.play("b2");
        assert_eq!(folder.read(&name).unwrap(), text.as_bytes());
        assert_eq!(open(&folder).moves(), "b2");
    }
}

#[test]
fn a_save_that_is_damaged_while_the_game_runs_is_written_again() {
    let folder = Folder::new();
    let mut game = open_window(&folder);
    game.play(WIN);
    game.fall_asleep();
    fs::write(folder.0.join(SAVE), "{").unwrap();
    come_back_to(&mut game);
    assert_eq!(open(&folder).score(), [1, 0, 0]);
}

/// The game says that it cannot save, plays on, and does not say it again.
fn assert_plays_with_one_notice(mut game: TestGame, cause: &str) {
    let mut notices = usize::from(game.note().contains(cause));
    for name in WIN.split(' ') {
        game.click(name);
        game.fall_asleep();
        notices += usize::from(game.note().contains(cause));
    }
    assert_eq!((game.status(), notices), (X_WINS, 1), "{cause}");
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 999, "games": "in some other form"}"#;
    let folder = Folder::holding(SAVE, newer);
    assert_plays_with_one_notice(open_window(&folder), "newer version");
    assert_eq!(folder.read(SAVE).unwrap(), newer.as_bytes());
}

#[test]
fn a_folder_that_cannot_be_written_gets_one_notice() {
    let folder = Folder::holding("file", "");
    let impossible = Folder(folder.0.join("file").join("folder"));
    assert_plays_with_one_notice(open_window(&impossible), "not being saved");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_gets_one_notice_and_leaves_the_old_save() {
    let folder = Folder::new();
    open(&folder).command(GameCommand::Rematch);
    let before = folder.read(SAVE).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.0.join("save.json.new")).unwrap();
    assert_plays_with_one_notice(open_window(&folder), "the disk is full");
    assert_eq!(folder.read(SAVE).unwrap(), before);
}

fn come_back_to(game: &mut TestGame) {
    let window = game.window().0;
    game.write(WindowFocused {
        window,
        focused: true,
    });
    game.frame();
}

#[test]
fn two_windows_add_up_their_scores() {
    let folder = Folder::new();
    let (mut first, mut second) = (open_window(&folder), open(&folder));
    first.play(WIN);
    second.play(TIE);
    assert_eq!(second.score(), [1, 1, 0]);
    come_back_to(&mut first);
    assert_eq!((first.status(), first.score()), (X_WINS, [1, 1, 0]));
}

#[test]
fn two_windows_do_not_take_one_win_back_twice() {
    for looks_first in [true, false] {
        let folder = Folder::new();
        let mut first = open(&folder);
        first.play(WIN);
        first.command(GameCommand::NewGame);
        first.play(WIN);
        let mut second = open_window(&folder);
        first.command(GameCommand::Undo);
        if looks_first {
            come_back_to(&mut second);
            assert_eq!(open(&folder).filled(), 4, "looking is not a change");
        }
        second.keys("u");
        assert_eq!(open(&folder).score(), [1, 0, 0]);
    }
}

#[test]
fn a_window_follows_another_back_to_the_very_save_that_it_wrote() {
    let folder = Folder::new();
    let mut first = open_window(&folder);
    first.play(WIN);
    let mut second = open(&folder);
    for (command, wins) in [(GameCommand::Undo, 0), (GameCommand::Redo, 1)] {
        second.command(command);
        second.fall_asleep();
        come_back_to(&mut first);
        assert_eq!(first.score(), [wins, 0, 0]);
    }
}

#[test]
fn two_windows_that_save_at_once_lose_no_result() {
    let folder = Folder::new();
    thread::scope(|scope| {
        for moves in [WIN, TIE] {
            let folder = &folder;
            scope.spawn(move || {
                let mut game = open(folder);
                for _ in 0..10 {
                    game.command(GameCommand::NewGame);
                    game.play(moves);
                }
            });
        }
    });
    assert_eq!(open(&folder).score(), [10, 10, 0]);
}

const PIECES: &[&str] = &[
    "",
    " ",
    "0",
    "1",
    "2",
    "9",
    "-1",
    "4294967295",
    "a",
    "b",
    "\"",
    ",",
    "[",
    "}",
    "null",
    "true",
];

/// A save of the right form, whose numbers and players need not fit its games.
fn any_save() -> impl Strategy<Value = String> {
    let count = || prop_oneof![0..7_u32, Just(u32::MAX)];
    let player = prop::sample::select(&["human", "easy", "hard"][..]);
    (0..3_u8, count(), count(), count(), player).prop_map(|(current, played, opened, wins, x)| {
        VERSION_1
            .replace(r#""current": 1"#, &format!(r#""current": {current}"#))
            .replace(r#""played": 4"#, &format!(r#""played": {played}"#))
            .replace(r#"with": 2"#, &format!(r#"with": {opened}"#))
            .replace("        5", &wins.to_string())
            .replace(r#""x": "human""#, &format!(r#""x": "{x}""#))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_save_reader_opens_any_bytes_or_keeps_them(bytes in prop_oneof![
        prop::collection::vec(any::<u8>(), 0..60),
        any_save().prop_map(String::into_bytes),
        nearly(Just(VERSION_1.to_owned()), PIECES),
    ]) {
        let folder = Folder::holding(SAVE, &bytes);
        let mut game = open(&folder);
        let has_opened = !game.heard::<PositionSet>().is_empty();
        for command in [GameCommand::Undo, GameCommand::Undo, GameCommand::Redo] {
            game.command(command);
            game.frame();
            game.assert_shows(&game.position());
        }
        game.command(GameCommand::NewGame);
        game.play("a1");
        if has_opened {
            let again = open(&folder);
            prop_assert_eq!((again.position(), again.score()), (game.position(), game.score()));
        } else {
            prop_assert_eq!(folder.read("save.damaged-1.json").or(folder.read(SAVE)), Some(bytes));
        }
    }
}
