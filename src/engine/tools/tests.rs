//! The way from games to weights, on a small scale.

use super::samples::{chance_of, samples_of};
use super::{games::Game, weights};
use crate::engine::network::{Network, reader::Reader};
use crate::engine::{search_board::SearchBoard, value::ODDS_UNIT};
use crate::rules::{Position, Rules};

#[test]
fn a_network_learnt_from_a_few_games_predicts_other_games() {
    let lines = |first_seed, count| {
        let games = weights::play(None, first_seed, count).into_iter();
        games.map(|game| game.to_string().parse::<Game>().unwrap())
    };
    let samples = lines(0, 400).flat_map(|game| samples_of(&game));
    let network = Network::read(&weights::learn(samples.collect(), 6)).unwrap();

    let unseen = Vec::from_iter(lines(1000, 50).flat_map(|game| samples_of(&game)));
    let (mut error, mut error_of_even_chances, mut hits) = (0.0, 0.0, 0);
    for sample in &unseen {
        let mut board = SearchBoard::new(&Position::new(Rules::GOMOKU));
        sample
            .history()
            .iter()
            .for_each(|&cell| board.play(cell.into()));
        let mut reader = Reader::new(&network, Rules::GOMOKU);
        let chance = chance_of(reader.evaluate(&board) as f32 / ODDS_UNIT);
        error += (chance - sample.chance).powi(2);
        error_of_even_chances += (0.5 - sample.chance).powi(2);
        let mut likeliest = (i32::MIN, 0);
        reader.score(&board, sample.moves, |cell, score| {
            likeliest = likeliest.max((score, cell as u16))
        });
        hits += usize::from(Some(likeliest.1) == sample.best);
    }
    assert!(
        error < 0.8 * error_of_even_chances,
        "{error} of {error_of_even_chances}"
    );
    assert!(4 * hits > unseen.len(), "{hits} of {}", unseen.len());
}
