//! The built program's `analyse`.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::program::{UNTHINKING, answers, run, spawn};
use crate::common::{Folder, WIN};

#[test]
fn an_answer_is_one_line_of_json() {
    let output = run(&["analyze", "--time-ms", "60000"], "a3 a2 b3 b2\n");
    let expected = r#"{"game":"3x3x3 a3 a2 b3 b2","status":"Player X's Turn","winner":null,"filled":4,"legal":["c3","c2","a1","b1","c1"],"best":"c3","value":"win"}"#;
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), expected);
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn there_is_no_best_move_after_the_end_or_without_time() {
    for (arguments, record) in [(&["analyse"][..], WIN), (UNTHINKING, "b2")] {
        let answer = &answers(&run(arguments, record))[0];
        assert!(answer["best"].is_null() && answer["value"].is_null());
    }
}

#[test]
fn a_seed_makes_a_level_repeatable() {
    let moves = |seed: u8| {
        let seed = seed.to_string();
        let arguments = ["analyse", "--level", "easy", "--seed", &seed];
        answers(&run(&arguments, "b2")).remove(0)["best"].take()
    };
    assert_eq!(moves(1), moves(1));
    assert!((2..10).any(|seed| moves(seed) != moves(1)));
}

#[test]
fn a_bad_line_gets_an_error_and_the_others_their_answers() {
    let input = format!("# games\n\nb2 b2\n{}\na1\n", "b2 ".repeat(30_000));
    let output = run(UNTHINKING, input);
    let [taken, long, good] = &answers(&output)[..] else {
        panic!("{output:?}");
    };
    let expected = json!({"line": 3, "error": "move 2 (b2): that cell is taken"});
    assert_eq!(*taken, expected);
    let expected = json!({"line": 4, "error": "the record is longer than 64 KiB"});
    assert_eq!(*long, expected);
    assert_eq!(good["game"], "3x3x3 a1");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_file_is_read_however_notepad_saved_it() {
    let text = "4×4×3 misère b2\r\n\r\na1\r\n";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    for bytes in [
        text.into(),
        text.replace('\n', "").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
    ] {
        let folder = Folder::holding("games.txt", bytes);
        let path = folder.0.join("games.txt");
        let output = run(&[UNTHINKING, &[path.to_str().unwrap()]].concat(), "");
        let games: Vec<_> = answers(&output)
            .iter()
            .map(|answer| answer["game"].clone())
            .collect();
        assert_eq!(games, ["4x4x3 misere b2", "3x3x3 a1"]);
    }
}

#[test]
fn each_answer_comes_before_the_next_line_and_a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(UNTHINKING);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(stdin, "b2").unwrap();
    assert!(answers.next().unwrap().unwrap().contains("3x3x3 b2"));
    drop(answers);
    while writeln!(stdin, "b2").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn an_endless_line_is_refused_without_waiting_for_its_end() {
    let mut child = spawn(UNTHINKING);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(&[b'a'; 64 * 1024 + 1]).unwrap();
    assert!(answers.next().unwrap().unwrap().contains("64 KiB"));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn analyse_counts_the_marks_that_stand_and_reads_columns() {
    let records = "vanishing b3 c3 c2 a2 b1 a1 b2 c1\ngravity 112233\n4x4x3 ultimate\n";
    let [vanishing, gravity, refused] =
        &answers(&run(&["analyse", "--time-ms", "60000"], records))[..]
    else {
        panic!()
    };
    assert_eq!(
        [&vanishing["filled"], &vanishing["best"]],
        [&json!(6), &json!("b3")]
    );
    assert_eq!(gravity["game"], "7x6x4 gravity a1 a2 b1 b2 c1 c2");
    assert_eq!([&gravity["best"], &gravity["value"]], ["d1", "win"]);
    assert!(refused["error"].as_str().unwrap().contains("only on 9x9x3"));
}

#[test]
fn analyse_knows_gomokus_board_and_says_how_to_name_it() {
    let answers = answers(&run(UNTHINKING, "gomoku h8\n15x15 h8\nh8\n"));
    assert_eq!(answers[0]["game"], "15x15x5 h8");
    assert_eq!(answers[1]["game"], "15x15x5 h8");
    let error = answers[2]["error"].as_str().unwrap();
    assert!(error.ends_with("such as 15x15x5"), "{error}");
}
