//! Games as other programs keep them: PSQ, SGF, numbered lists and a solver's links.

use tictactoe::rules::{Position, Rules};

const GAME: &str = "15x15x5 h8 i9 h9 h10 g7";

fn read(text: &str, board: &str) -> Result<String, String> {
    let game = Position::read(text, board.parse::<Rules>().unwrap());
    game.map(|game| game.unwrap().to_string())
        .map_err(|error| error.to_string())
}

fn assert_refused(text: &str, cause: &str) {
    let error = read(text, "3x3x3").expect_err(text);
    assert!(error.contains(cause), "{text}: {error}");
}

#[test]
fn psq_counts_from_one_and_from_the_top_and_its_trailer_is_no_move() {
    let moves = "8,8,0\n9,7,1520\n8,7,310\n8,6,2210\n7,9,95\n";
    for trailer in ["", "-1\n", "5row.exe\nother.exe\n-1\n0,Freestyle\n", "0\n"] {
        let file = format!("Piskvorky 15x15, 11:11, 0\n{moves}{trailer}");
        for text in [
            file.clone(),
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            file.replace('\n', " \n\n").replace(',', ", "),
            format!("\u{feff}\n{}", file.to_uppercase()),
        ] {
            assert_eq!(read(&text, "gravity misere").unwrap(), GAME, "{text:?}");
        }
    }
    assert_eq!(
        read("Piskvorky 9x7, 1:1, 0\n9,1,0", "3x3x3").unwrap(),
        "9x7x5 i7"
    );
}

#[test]
fn a_psq_that_cannot_be_held_is_refused_and_never_cut_short() {
    assert_refused("Piskvorky 15x15, 11:11, 0 8,8,0 -1", "PSQ text is damaged");
    let file = |rest| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{rest}");
    assert_refused(
        "Piskvorky 20x20, 11:11, 0\n10,10,0\n-1",
        "its board is 20×20",
    );
    assert_refused("Piskvorky 300x300, 11:11, 0", "its board is 300×300");
    assert_refused("Piskvorky", "PSQ text is damaged");
    assert_refused(&file("9,x,5\n7,7,0"), "move 2 (9,x,5): that is not a point");
    assert_refused(&file("?,9,5\n7,7,0"), "move 2 (?,9,5): that is not a point");
    assert_refused(&file("0,9,5"), "move 2 (0,9,5): that is not a point");
    assert_refused(&file("16,9,5"), "move 2 (16,9,5): that is not a point");
    assert_refused(&file("8,8,5"), "move 2 (h8): that cell is taken");
}

#[test]
fn sgf_is_read_along_its_main_line_also_when_it_is_marked_as_go() {
    for start in [
        "GM[4]SZ[15]",
        "GM[4]",
        "FF[4]GM[1]SZ[15]",
        "SZ[15]C[a \\] and a ;B[aa\\] (too)]",
    ] {
        for moves in [
            ";B[hh];W[ig];B[hg];W[hf];B[gi])",
            "\r\n;B[hh]C[好]\r\n;W[ig];B[hg](;W[hf];B[gi];W[])(;W[hi]))\r\n",
            "B[hh];W[ig];B[hg];W[hf];B[gi];W[tt];B[]) made by a program",
        ] {
            let text = format!("(;{start}{moves}");
            assert_eq!(read(&text, "3x3x3").unwrap(), GAME, "{text}");
        }
    }
    assert_eq!(
        read("(;GM[1]SZ[19];B[aa])", "3x3x3").unwrap(),
        "19x19x5 a19"
    );
    assert_eq!(read("(;GM[4]SZ[9:7];B[ia])", "3x3x3").unwrap(), "9x7x5 i7");
}

#[test]
fn an_sgf_that_cannot_be_held_is_refused_with_the_cause() {
    for game in ["GM[1]", "GM[4]"] {
        let file = |rest| format!("(;{game}SZ[15]{rest}");
        assert_refused(&format!("(;{game}SZ[20];B[aa])"), "its board is 20×20");
        assert_refused(&format!("(;{game}SZ[x];B[aa])"), "SGF text is damaged");
        assert_refused(&file(";B[hh];W[ig"), "SGF text is damaged or cut short");
        assert_refused(&file("AB[hh];W[ig])"), "stones that were set up");
        assert_refused(&file(";B[hh];W[];B[ig])"), "move 2 is a pass");
        assert_refused(&file(";W[hh])"), "it is given to O, but it is X's turn");
        assert_refused(&file(";B[pa])"), "move 1 (pa): that is not a point");
        assert_refused(&file(";B[HH])"), "move 1 (HH): that is not a point");
        let resigned = file("AB[]AW[];B[hh];W[resign])\nSaved by Foo (v1)");
        assert_eq!(read(&resigned, "3x3x3").unwrap(), "15x15x5 h8");
        assert_refused(&file(")(;B[hh])"), "it holds 2 games");
    }
    assert_refused("(;FF[4];B[hh])", "does not give the board's size");
    assert_refused("(;GM[3];B[e4])", "another game than Gomoku");
    assert_refused(
        &format!("({})", ";".repeat(60_000)),
        "more than 2,000 moves",
    );
    assert_eq!(
        read(&format!("(;GM[4]{})", ";".repeat(1999)), "3x3x3").unwrap(),
        "15x15x5"
    );
}

#[test]
fn a_numbered_list_may_have_tags_comments_and_a_result() {
    for text in [
        "1. h8 i9 2. h9 h10 3. g7",
        "[Event \"?\"]\r\n[Result \"1-0\"]\r\n\r\n1. h8 i9 2. h9 h10 3. g7 1-0\r\n",
        "1.H8 {the centre} I9\n2.H9 H10 {or i10}\n3.G7 1/2-1/2",
        "1. h8\n2. i9\n3. h9\n4. h10\n5. g7\n*",
    ] {
        assert_eq!(read(text, "gomoku").unwrap(), GAME, "{text}");
    }
    assert_eq!(
        read("1. 4 4 2. 5 1/2-1/2", "gravity").unwrap(),
        "7x6x4 gravity d1 d2 e1"
    );
    assert_refused("1. b2 {a3 2. c1", "move 2");
}

#[test]
fn a_solvers_link_is_a_game_of_four_in_a_row_whatever_board_is_open() {
    for text in [
        "https://solver.example.org/?pos=44536",
        "Look (https://solver.example.org/en/?lang=en&pos=44536#). Who wins?",
        "pos=44536\n",
        "https://solver.example.org/?pos=44536#top",
    ] {
        assert_eq!(
            read(text, "gomoku").unwrap(),
            "7x6x4 gravity d1 d2 e1 c1 f1",
            "{text}"
        );
    }
    assert_eq!(
        read("https://a.example/?pos=", "3x3x3").unwrap(),
        "7x6x4 gravity"
    );
    assert_eq!(
        read("https://a.example/?pos=4#3x3x3,b2", "3x3x3").unwrap(),
        "3x3x3 b2"
    );
    assert_refused(
        "https://a.example/?pos=448",
        "move 3 (8): the board has only 7 columns",
    );
    assert_refused(
        "https://a.example/?pos=4 https://a.example/?pos=5",
        "links to different games",
    );
}

#[test]
fn a_damaged_file_is_refused_or_read_as_a_legal_game_and_never_panics() {
    let mut rng = fastrand::Rng::with_seed(0);
    let files = [
        "(;FF[4]GM[4]SZ[15]C[a \\] b];B[hh];W[ig](;B[hg];W[hf])(;B[aa]))",
        "(;GM[1]SZ[15:9]AB[aa:bb]LB[aa:x]AR[aa:bb]FG[1:x];B[hh];W[];B[tt])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\nplayer.exe\n-1\n",
    ];
    let signs = Vec::from_iter("()[];:,\\\n09azAZx×é -".chars());
    let mut refused = 0;
    for file in files.repeat(3000) {
        let mut text = Vec::from_iter(file.chars());
        for _ in 0..rng.u8(1..4) {
            let place = rng.usize(..text.len());
            let removed = place..place + rng.usize(..2);
            text.splice(
                removed,
                rng.choice(signs.iter().copied()).filter(|_| rng.bool()),
            );
        }
        match Position::read(&String::from_iter(text), Rules::CLASSIC) {
            Ok(game) => assert_eq!(game.clone().map(|it| it.to_string().parse().unwrap()), game),
            Err(_) => refused += 1,
        }
    }
    assert!((1000..8000).contains(&refused), "{refused}");
}
