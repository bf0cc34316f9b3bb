//! The built program's flags for the game, and that `analyse` agrees with the game.

use serde_json::json;
use tictactoe::prelude::*;

use crate::common::program::{UNTHINKING, answers, run};
use crate::support::*;

#[test]
fn analyse_agrees_with_the_outcome_system() {
    let mut positions = every_position("3x3x3");
    positions.extend(["misere a3 a2 b3 b2 c3", "6x5x4 c5 a1 d4 a2 e3 b1 f2"].map(position));
    let input: String = positions.iter().map(|it| format!("{it}\n")).collect();
    let (answers, mut game) = (answers(&run(UNTHINKING, input)), TestGame::new());
    assert_eq!(answers.len(), positions.len());
    for (position, answer) in positions.into_iter().zip(answers) {
        game.command(GameCommand::Load(position.clone()));
        let winner = game.get::<Winner>().get().map(|outcome| match outcome {
            Outcome::Win(mark) => mark.to_string(),
            Outcome::Tie => "tie".into(),
        });
        let legal = game.get::<Board>().legal_moves();
        let legal = Vec::from_iter(legal.map(|cell| cell.to_string()));
        let expected = json!({
            "game": position.to_string(), "status": game.status(), "winner": winner,
            "filled": game.filled(), "legal": legal, "best": null, "value": null,
        });
        assert_eq!(answer, expected);
    }
}

#[test]
fn analyse_and_the_game_flag_read_records_as_people_share_them() {
    let records = shared_records();
    let answers = answers(&run(UNTHINKING, records.join("\n")));
    assert_eq!(answers.len(), records.len());
    for (record, answer) in records.iter().zip(answers) {
        assert_eq!(answer["game"], "4x4x3 b2 a3 c1", "{record}");
        // A board that does not fit makes it say what it has read, and open no window.
        let output = run(&["--board", "5x5x4", "--game", record], "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains("--game is on 4x4x3"),
            "{record}: {message}"
        );
    }
}

#[test]
fn the_game_flag_reads_a_file() {
    // Asking for another board makes the program say which one it has read, and open no window.
    for (text, told) in [
        (
            "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n",
            "--game is on 15x15x5",
        ),
        ("\u{feff}(;GM[4]SZ[9]\n;B[ee])\n", "--game is on 9x9x5"),
        ("Piskvorky 20x20, 11:11, 0\n", "its board is 20×20"),
        ("\n", "is empty"),
    ] {
        let folder = Folder::holding("my game", text);
        let path = folder.0.join("my game");
        let output = run(&["--board", "4x4x3", "--game", path.to_str().unwrap()], "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(told), "{message}");
    }
}

#[test]
fn a_bad_flag_gets_one_error_that_names_the_cause() {
    for (arguments, cause) in [
        ("--board 2x2x2", "must each be 3 to 19"),
        ("--board 4x4x5", "at most the longer side, 4"),
        ("--board big", "a board is written WxHxK"),
        ("--game b2,a3,b2", "move 3 (b2): that cell is taken"),
        ("--board 4x4x3 --game 5x5x4,a1", "but --game is on 5x5x4"),
        ("--game h8", "name a larger one before the moves"),
        ("--board gomoku --game 4x4x3,a1", "--board is 15x15x5,"),
        ("--board 15x15 --game 4x4x3,a1", "--board is 15x15x5,"),
        ("--o genius", "human, easy, medium, hard or expert"),
        ("--o genius", "\"run:COMMAND\" for a program"),
        ("--x run:", "run: needs a command"),
        ("--time-ms 5001", "not in 1..=5000"),
        ("--relay example.org", "starts with http:// or https://"),
        ("--link-base https://example.org/#a", "can have no #"),
        ("--game https://example.org/#live=2", "newer version"),
        ("--game no-such.sgf", "cannot read no-such.sgf"),
        ("--colour red", "--colour"),
        ("analyse --level human", "easy, medium, hard and expert"),
        ("analyse --time-ms soon", "--time-ms"),
        ("analyse no-such-file", "cannot read no-such-file"),
    ] {
        let output = run(&arguments.split(' ').collect::<Vec<_>>(), "");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{arguments}: {message}");
        assert_eq!(message.matches("error:").count(), 1, "{message}");
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_do_in_one_sentence() {
    let output = run(&[], "");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("DISPLAY") && message.lines().count() == 1);
    assert_eq!(output.status.code(), Some(1));
}
