//! Games that are dropped on the window as files, and saved as files.

use std::fs;

use bevy::prelude::*;
use tictactoe::DownloadFolder;

use crate::{layout::assert_tidy, support::*};

const GAME: &str = "15x15x5 h8 i9 h9 h10 g7";
const SGF: &str = "(;GM[4]SZ[15]PB[Müller];B[hh];W[ig];B[hg];W[hf];B[gi])";

fn saved_files(game: &mut TestGame, buttons: &[&str]) -> Vec<(String, String)> {
    let folder = Folder::new();
    game.app.insert_resource(DownloadFolder(folder.0.clone()));
    for button in buttons {
        press_each(game, &["Options", "Sharing", button]);
        assert!(game.note().ends_with("saved in your folder for downloads."));
    }
    let paths = fs::read_dir(&folder.0)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut files = Vec::from_iter(paths.map(|path| {
        let extension = path.extension().unwrap().to_str().unwrap().to_owned();
        (extension, fs::read_to_string(path).unwrap())
    }));
    files.sort();
    files
}

#[test]
fn a_dropped_file_opens_in_any_common_encoding_and_the_game_before_is_kept() {
    let utf_16 = std::iter::once(0xfeff).chain(SGF.encode_utf16());
    let latin_1 = Vec::from_iter(SGF.chars().map(|sign| sign as u8));
    for bytes in [
        SGF.into(),
        Vec::from_iter(utf_16.flat_map(u16::to_le_bytes)),
        latin_1,
    ] {
        let mut game = TestGame::windowed();
        game.click("b2");
        game.drop_file(bytes);
        game.assert_shows(&position(GAME));
        game.open_listed("Tic-tac-toe");
        assert_eq!(game.moves(), "b2");
    }
}

#[test]
fn a_file_that_is_no_game_says_why_and_changes_nothing() {
    let mut game = TestGame::showing("b2 a3");
    for (bytes, why) in [
        (
            "Piskvorky 20x20, 11:11, 0\n10,10,0".into(),
            "its board is 20×20",
        ),
        (vec![b' '; 1 << 20], "longer than 64 KiB"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "Cannot open that game"),
        (Vec::new(), "There is no game"),
    ] {
        game.drop_file(bytes);
        assert!(game.note().contains(why), "{}", game.note());
    }
    let window = game.window().0;
    let path_buf = std::env::temp_dir();
    game.write(FileDragAndDrop::DroppedFile { window, path_buf });
    game.frame();
    assert!(
        game.note()
            .ends_with("That is not a file that can be read.")
    );
    assert_eq!(game.moves(), "b2 a3");
}

#[test]
fn a_bare_list_is_for_the_open_board_only_if_it_does_not_fit_three_by_three() {
    for (open, list, opened) in [
        ("gomoku", "1. h8 i9 2. h9 h10 3. g7 1-0", GAME),
        ("gomoku", "b2 a3", "3x3x3 b2 a3"),
        ("gomoku", "a1 a2 b1 b2 c1 c2", "15x15x5 a1 a2 b1 b2 c1 c2"),
        ("gravity", "4453", "gravity d1 d2 e1 c1"),
        ("5x5x4 misere", "e5", "5x5x4 misere e5"),
        ("5x5x4 misere", "4x4x3 d4", "4x4x3 d4"),
    ] {
        let mut game = TestGame::showing(open);
        game.drop_file(list);
        game.assert_shows(&position(opened));
    }
}

#[test]
fn a_saved_file_opens_as_the_same_game_and_replaces_no_other_file() {
    for record in [GAME, "9x7x5 a1 a7 b1 b7 c1 c7 d1 d7 e1"] {
        let mut game = TestGame::showing(record);
        let files = saved_files(&mut game, &["Save as SGF", "Save as a file", "Save as SGF"]);
        let extensions = Vec::from_iter(files.iter().map(|(extension, _)| extension));
        assert_eq!(extensions, ["sgf", "sgf", "txt"]);
        for (_, text) in files {
            assert_eq!(position(&text), position(record));
        }
    }
    let mut game = TestGame::showing("gomoku h8 i9");
    let files = saved_files(&mut game, &["Save as SGF"]);
    assert_eq!(files[0].1, "(;FF[4]GM[4]SZ[15];B[hh];W[ig])\n");
}

#[test]
fn only_gomoku_is_offered_as_sgf_and_a_folder_that_cannot_be_used_is_reported() {
    let mut game = TestGame::showing(GAME);
    press_each(&mut game, &["Options", "Sharing"]);
    assert_tidy(&mut game, "the Sharing page with files");

    let mut game = TestGame::showing("15x15x5 misere h8");
    let folder = Folder::holding("taken", "");
    game.app
        .insert_resource(DownloadFolder(folder.0.join("taken")));
    press_each(&mut game, &["Options", "Sharing"]);
    assert!(!game.has_button("Save as SGF"));
    game.press("Save as a file");
    assert!(game.note().contains("could not be saved"));
}
