//! Turns games into samples: positions, each with the rating and the move that it should teach.

use std::rc::Rc;

use super::games::Game;
use crate::engine::cell_set::{CellSet, index_of};
use crate::engine::value::{BEST_GUESS, ODDS_UNIT};
use crate::engine::{profile::ThreatKind, search_board::SearchBoard};

/// This share of a position's chance comes from the next position's, and the rest from its own search.
const FORESIGHT: f32 = 0.6;

pub(super) struct Sample {
    game: Rc<[u16]>,
    filled: u16,
    /// The moves that the search chooses from, and its choice, unless all of them lose.
    pub moves: CellSet,
    pub best: Option<u16>,
    /// The mover's chance of winning, by the position's own search and by what came after.
    pub chance: f32,
}

impl Sample {
    /// Returns the moves that led to the position.
    pub fn history(&self) -> &[u16] {
        &self.game[..self.filled.into()]
    }
}

pub(super) fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Returns a sample for each position that the search would ask the network about.
pub(super) fn samples_of(game: &Game) -> Vec<Sample> {
    let rules = game.record.rules();
    let moves = game
        .record
        .moves()
        .iter()
        .map(|&cell| index_of(rules, cell) as u16);
    let moves: Rc<[u16]> = moves.collect();
    let mut board = SearchBoard::new(&game.record.rewound_to(0));
    let moves_before_last = &moves[..moves.len() - 1];
    moves_before_last
        .iter()
        .for_each(|&cell| board.play(cell.into()));

    let mut samples = Vec::new();
    let mut later_chance = None;
    for (lesson, filled) in game.lessons.iter().rev().zip((1..moves.len()).rev()) {
        let own = chance_of(lesson.rating as f32 / ODDS_UNIT);
        // What followed a deliberate mistake says nothing about the position before it.
        let was_played = lesson.best == usize::from(moves[filled]);
        let chance = match later_chance {
            Some(later) if board.faces(ThreatKind::Line) => 1.0 - later,
            Some(later) if was_played && lesson.rating.abs() < BEST_GUESS => {
                own + FORESIGHT * (1.0 - later - own)
            }
            _ => own,
        };
        later_chance = Some(chance);
        if board.exact_rating().is_none() && !board.faces(ThreatKind::Line) {
            let likely = board.near_moves();
            let has_best = lesson.rating > -BEST_GUESS && likely.contains(lesson.best);
            samples.push(Sample {
                game: moves.clone(),
                filled: filled as u16,
                moves: likely,
                best: has_best.then_some(lesson.best as u16),
                chance,
            });
        }
        board.undo(moves[filled - 1].into());
    }
    samples
}
