//! The built-in network, as the search reads it.

use fastrand::Rng;

use super::{Network, reader::Reader};
use crate::engine::cell_set::{cell_at, index_of};
use crate::engine::{assets, search_board::SearchBoard, value::Rating};
use crate::rules::{Cell, Position};

/// Returns the rating, and each legal move's score.
fn reading(reader: &mut Reader, board: &SearchBoard) -> (Rating, Vec<(Cell, i32)>) {
    let mut scores = Vec::new();
    reader.score(board, board.empty(), |cell, score| {
        scores.push((cell_at(board.rules(), cell), score))
    });
    scores.sort();
    (reader.evaluate(board), scores)
}

fn fresh_reading(position: &Position) -> (Rating, Vec<(Cell, i32)>) {
    let board = SearchBoard::new(position);
    let network = Network::built_in(position.rules()).unwrap();
    reading(&mut Reader::new(network, position.rules()), &board)
}

#[test]
fn the_assets_stay_within_their_share_of_the_download() {
    assert!(assets::GOMOKU_WEIGHTS.len() <= 300_000);
    assert!(assets::FOUR_IN_A_ROW_BOOK.len() <= 150_000);
}

#[test]
fn a_reader_that_follows_a_wandering_search_agrees_with_a_fresh_one() {
    let mut rng = Rng::with_seed(0);
    for record in ["15x15x5", "19x19x5", "13x19x5"] {
        let mut game: Position = record.parse().unwrap();
        let rules = game.rules();
        let mut board = SearchBoard::new(&game);
        let mut reader = Reader::new(Network::built_in(rules).unwrap(), rules);
        for _ in 0..300 {
            let next = rng.choice(Vec::from_iter(game.legal_moves())).unwrap();
            if game.after(next).unwrap().outcome().is_none() && rng.u8(..5) < 3 {
                board.play(index_of(rules, next));
                game.play(next).unwrap();
            } else if let Some(&last) = game.moves().last() {
                board.undo(index_of(rules, last));
                game = game.rewound_to(game.filled() - 1);
            }
            if rng.u8(..3) == 0 {
                assert_eq!(reading(&mut reader, &board), fresh_reading(&game), "{game}");
            }
        }
    }
}

#[test]
fn a_position_and_its_images_are_read_alike() {
    let game: Position = "15x15x5 m13 n12 o11 l10 n9 m8 l9 k11 k12".parse().unwrap();
    let images: [fn(Cell) -> Cell; 2] = [
        |cell| Cell::new(14 - cell.column(), cell.row()),
        |cell| Cell::new(cell.row(), cell.column()),
    ];
    for image_of in images {
        let mut image = game.rewound_to(0);
        for &cell in game.moves() {
            image.play(image_of(cell)).unwrap();
        }
        let (rating, mut scores) = fresh_reading(&game);
        scores
            .iter_mut()
            .for_each(|(cell, _)| *cell = image_of(*cell));
        scores.sort();
        assert_eq!(fresh_reading(&image), (rating, scores));
    }
}

#[test]
fn it_knows_a_double_three_without_a_search() {
    let (rating, scores) = fresh_reading(&"15x15x5 h8 a1 i8 a15 j9 o1 j10 o15".parse().unwrap());
    let mut by_score = scores;
    by_score.sort_by_key(|&(_, score)| -score);
    let fork: Cell = "j8".parse().unwrap();
    assert!(rating > 600, "{rating}");
    assert!(
        by_score[..3].iter().any(|&(cell, _)| cell == fork),
        "{by_score:?}"
    );
}
