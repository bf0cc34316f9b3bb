//! Autosave: what comes back at the next launch, and that nothing is lost.

mod disk;
mod two_windows;

use std::fs;

use bevy::prelude::*;
use proptest::prelude::*;
use tictactoe::{
    Launch, SoundPlugin,
    game::{History, Players},
    prelude::*,
};

use crate::support::*;

const SAVE: &str = "save.json";
const VERSION_1: &str = include_str!("../../saves/version-1.json");
const VERSION_5: &str = include_str!("../../saves/version-5.json");

fn open(folder: &Folder) -> TestGame {
    let mut game = TestGame::with((SoundPlugin, folder.saver()));
    game.fall_asleep();
    game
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
    let mut game = TestGame::saving_in(&folder);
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
    let listed = [
        "5×5, 4 in a row, misère, Hard, Your turn, on the board",
        "Tic-tac-toe, Two players, X won, Earlier",
    ];
    assert_eq!(game.list(), listed);
    game.open_listed("X won");
    assert_eq!((game.status(), game.score()), (X_WINS, [5, 3, 2]));
    game.keys("u");
    assert_eq!(game.score(), [4, 3, 2]);
    drop(game);
    assert_eq!(folder.save()["options"]["sound"], false);
}

#[test]
fn a_save_with_ids_and_a_game_that_changed_hands_opens_whole() {
    let folder = Folder::holding(
        SAVE,
        include_str!("../../saves/version-1-changed-hands.json"),
    );
    let mut game = open(&folder);
    game.play("a1");
    assert_eq!((game.status(), game.score()), (X_WINS, [0, 2, 1]));
    drop(game);
    let game = &folder.save()["games"][0];
    assert_eq!(game["id"], 2_718_281_828_u32);
    assert_eq!(game["played_by"], "human easy human easy");
}

#[test]
fn a_save_of_version_2_opens_whole_and_its_second_try_stays_out_of_the_score() {
    let folder = Folder::holding(SAVE, include_str!("../../saves/version-2.json"));
    open(&folder).play("c1 a1");

    let mut game = TestGame::saving_in(&folder);
    game.assert_shows(&position("a3 b2 b3 c3 c1 a1"));
    assert_eq!((game.status(), game.score()), (O_WINS, [1, 0, 0]));
    game.open_listed("X won");
    game.assert_shows(&position("a3 b2 b3 a1 c3"));
}

#[test]
fn a_save_of_version_3_opens_whole_with_each_game_and_its_score() {
    let folder = Folder::holding(SAVE, include_str!("../../saves/version-3.json"));
    open(&folder).play("d3");

    let mut game = TestGame::saving_in(&folder);
    game.assert_shows(&position("7x6x4 gravity d1 d2 d3"));
    assert_eq!(game.score(), [2, 0, 1]);
    game.open_listed("Ultimate");
    game.assert_shows(&position("9x9x3 ultimate misere e5 d4"));
    game.open_listed("Vanishing");
    game.assert_shows(&position("3x3x3 vanishing b3 c3 c2 a2 b1 a1 b2 c1 b3"));
    assert_eq!((game.status(), game.score()), (X_WINS, [1, 0, 0]));
}

#[test]
fn a_save_of_version_5_opens_whole() {
    let folder = Folder::holding(SAVE, VERSION_5);
    let mut game = TestGame::saving_in(&folder);
    assert_eq!(game.get::<History>().players(), AGAINST_MEDIUM);
    assert_eq!((game.filled(), game.score()), (0, [1, 0, 0]));
    assert_eq!(
        game.list(),
        [
            "Tic-tac-toe, Friend, Your turn, 15 Jun 2020",
            "Gomoku, By link, O's turn, 15 Jun 2020",
            "Tic-tac-toe, Medium, Your turn, second try, 15 Jun 2020",
            "Tic-tac-toe, Friend, You won, 15 Jun 2020",
            "Tic-tac-toe, Medium, You won, 15 Jun 2020",
        ]
    );
    game.open_link("15x15x5 h8 i9 h9 h7");
    let gomoku = game
        .list()
        .into_iter()
        .filter(|name| name.starts_with("Gomoku"));
    assert!(gomoku.eq(["Gomoku, By link, X's turn, on the board"]));
}

#[test]
fn an_old_save_is_rewritten_only_at_a_change_and_keeps_two_games_that_had_one_id() {
    let old = VERSION_1.replace(r#""record""#, r#""id": 7, "record""#);
    let folder = Folder::holding(SAVE, &old);
    drop(open(&folder));
    assert_eq!(folder.read(SAVE).unwrap(), old.as_bytes());
    open(&folder).play("e5");
    assert_eq!(folder.save()["version"], 5);
    assert_eq!(folder.records(), [WIN, "5x5x4 misere c3 b2 d4 a1 e5"]);
}

#[test]
fn a_save_that_was_edited_by_hand_opens() {
    let options = &VERSION_1[VERSION_1.find(",\n  \"options\"").unwrap()..];
    for (old, new, expected) in [
        (r#""light""#, r#""Dark""#, ("dark", "reduced", false)),
        (r#""reduced""#, r#"" FULL""#, ("light", "full", false)),
        (r#""light""#, r#""purple""#, ("system", "reduced", false)),
        (r#""theme": "light","#, "", ("system", "reduced", false)),
        (
            r#""sound": false"#,
            r#""sound": "False""#,
            ("light", "reduced", false),
        ),
        (
            r#""sound": false"#,
            r#""sound": [0]"#,
            ("light", "reduced", true),
        ),
        (
            r#""sound": false"#,
            r#""font": 3"#,
            ("light", "reduced", true),
        ),
        (options, r#", "options": null}"#, ("system", "system", true)),
        (options, "}", ("system", "system", true)),
    ] {
        assert!(VERSION_1.contains(old), "{old}");
        let folder = Folder::holding(SAVE, VERSION_1.replace(old, new));
        open(&folder).play("e5");
        assert_eq!(open(&folder).moves(), "c3 b2 d4 a1 e5", "{new}");
        let (theme, motion, sound) = expected;
        let mut expected = serde_json::json!({"theme": theme, "motion": motion, "sound": sound});
        // An option that this program does not know is kept.
        if new.contains("font") {
            expected["font"] = 3.into();
        }
        assert_eq!(folder.save()["options"], expected, "{new}");
    }
}

#[test]
fn a_save_opens_however_notepad_saved_it() {
    let text = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    for bytes in [
        text.clone().into_bytes(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        let game = open(&Folder::holding(SAVE, bytes));
        assert_eq!((game.filled(), game.score()), (4, [1, 0, 4]));
    }
}

#[test]
fn a_save_over_16_mib_is_set_aside_unread() {
    let padded = |length: usize| VERSION_1.to_owned() + &" ".repeat(length - VERSION_1.len());
    assert_eq!(open(&Folder::holding(SAVE, padded(16 << 20))).filled(), 4);

    let folder = Folder::holding(SAVE, padded((16 << 20) + 1));
    let mut game = TestGame::saving_in(&folder);
    let note = "The save was larger than 16 MiB. It is kept as save.damaged-1.json.";
    assert_eq!((game.filled(), game.note().as_str()), (0, note));
    assert_eq!(
        folder.read("save.damaged-1.json").unwrap().len(),
        (16 << 20) + 1
    );
}

#[test]
fn a_finished_game_comes_back_with_no_fanfare_and_counts_once() {
    let folder = Folder::new();
    let mut game = open(&folder);
    game.play(WIN);
    game.command(GameCommand::Undo);
    game.command(GameCommand::Redo);
    drop(game);

    let mut game = open(&folder);
    game.assert_shows(&position(WIN));
    assert_eq!(game.score(), [1, 0, 0]);
    assert_eq!(game.heard::<GameEnded>(), []);
    assert_eq!(game.heard::<PositionSet>()[0].cause, Cause::Restore);
}

#[test]
fn the_options_come_back() {
    let folder = Folder::new();
    let mut game = TestGame::saving_in(&folder);
    for button in ["Options", "Look", "Theme: Light", "Motion: Reduced"] {
        game.press(button);
    }
    drop(game);
    let game = TestGame::saving_in(&folder);
    assert!(!game.get::<Theme>().is_dark() && game.get::<ReducedMotion>().get());
}

#[test]
fn after_a_reload_on_its_turn_the_computer_moves_once() {
    let folder = Folder::new();
    open(&folder).command(GameCommand::Start(position("b2"), AGAINST_MEDIUM));
    let mut game = TestGame::saving_in(&folder);
    game.wait(3.0);
    game.fall_asleep();
    assert_eq!(game.filled(), 2);
    assert_eq!(TestGame::saving_in(&folder).position(), game.position());
}

#[test]
fn flags_that_name_another_game_start_it_and_the_saved_one_is_in_the_list() {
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
        game.open_listed("Tic-tac-toe, Two players");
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
        let mut game = TestGame::saving_in(&folder);
        game.assert_shows(&Position::default());
        let name = format!("save.damaged-{number}.json");
        assert!(game.note().contains(&name), "{}", game.note());
        game.play("b2");
        drop(game);
        assert_eq!(folder.read(&name).unwrap(), text.as_bytes());
        assert_eq!(open(&folder).moves(), "b2");
    }
}

#[test]
fn a_save_that_is_damaged_while_the_game_runs_is_written_again() {
    let folder = Folder::new();
    let mut game = TestGame::saving_in(&folder);
    game.play(WIN);
    game.fall_asleep();
    fs::write(folder.0.join(SAVE), "{").unwrap();
    game.come_back();
    assert_eq!(open(&folder).score(), [1, 0, 0]);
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
        nearly(Just(VERSION_5.to_owned()), PIECES),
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
        game.fall_asleep();
        if has_opened {
            let again = open(&folder);
            prop_assert_eq!((again.position(), again.score()), (game.position(), game.score()));
        } else {
            prop_assert_eq!(folder.read("save.damaged-1.json").or(folder.read(SAVE)), Some(bytes));
        }
    }
}

#[test]
fn a_part_of_the_save_that_no_plugin_knows_is_kept_as_it_is() {
    let mut save: serde_json::Value = serde_json::from_str(VERSION_5).unwrap();
    save["puzzles"] = serde_json::json!({"solved": [3, 1, 4], "name": "Zoë"});
    save["options"]["sound"] = false.into();
    save["options"]["language"] = "eo".into();
    let folder = Folder::holding(SAVE, save.to_string());

    let plugins = TestGame::plugins().disable::<SoundPlugin>();
    let plugins = plugins.disable::<tictactoe::LivePlugin>();
    let mut game = TestGame::windowed_with(plugins.set(folder.saver()));
    for button in ["Options", "Look", "Motion: Reduced", "Close", "New game"] {
        game.press(button);
    }
    game.click("b2");
    drop(game);

    save["options"]["motion"] = "reduced".into();
    for part in ["puzzles", "options", "live"] {
        assert_eq!(folder.save()[part], save[part], "{part}");
    }
    assert_ne!(folder.save()["games"], save["games"]);
}
