//! Where the classic game's search gets its guesses: from the network at Gomoku, and from
//! the cells' patterns under all other rules.

use std::cmp::Reverse;

use super::cell_set::{CellIndex, MOST_CELLS, bits};
use super::network::{Network, reader::Reader};
use super::{pruning::Pruning, search_board::SearchBoard, value::Rating};
use crate::rules::Rules;

/// By its patterns, a move is likely from this priority on. In Gomoku, about one move in ten is.
const LIKELY_PRIORITY: Rating = 90;

pub(super) enum Guide<'a> {
    Patterns,
    Network(Box<Reader<'a>>),
}

/// Each sensible move is one or the other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likelihood {
    Likely,
    Unlikely,
}

impl<'a> Guide<'a> {
    pub fn new(network: Option<&'a Network>, rules: Rules) -> Self {
        let reader = network.map(|network| Box::new(Reader::new(network, rules)));
        reader.map_or(Self::Patterns, Self::Network)
    }

    pub fn pruning(&self) -> &'static Pruning {
        match self {
            Self::Patterns => &Pruning::WITH_PATTERNS,
            Self::Network(_) => &Pruning::WITH_NETWORK,
        }
    }

    /// Guesses the rating of the side to move.
    #[inline]
    pub fn evaluate(&mut self, board: &SearchBoard) -> Rating {
        match self {
            Self::Patterns => board.evaluate(),
            Self::Network(reader) => reader.evaluate(board),
        }
    }

    /// Calls `add` with each likely or each unlikely move, and a score that is higher for a better one.
    #[inline]
    pub fn score(
        &mut self,
        board: &SearchBoard,
        likelihood: Likelihood,
        mut add: impl FnMut(CellIndex, i32),
    ) {
        let wants_likely = likelihood == Likelihood::Likely;
        match self {
            Self::Network(reader) => {
                let near = board.near_moves();
                let moves = if wants_likely {
                    near
                } else {
                    board.sensible_moves() & !near
                };
                reader.score(board, moves, add);
            }
            Self::Patterns => {
                let (moves, priority_of) = (board.sensible_moves(), board.prioritiser());
                for (patterns, word) in board.all_patterns().chunks(64).zip(0..) {
                    for bit in bits(moves.0[word]) {
                        let priority = priority_of(patterns[bit]);
                        if (priority >= LIKELY_PRIORITY) == wants_likely {
                            add(64 * word + bit, priority);
                        }
                    }
                }
            }
        }
    }

    /// Improves the order of moves that are already sorted by their patterns.
    pub fn reorder(&mut self, board: &SearchBoard, moves: &mut [CellIndex]) {
        if let Self::Network(reader) = self {
            let mut scores = [i32::MIN; MOST_CELLS];
            reader.score(board, board.near_moves(), |cell, score| {
                scores[cell] = score
            });
            moves.sort_by_key(|&cell| Reverse(scores[cell]));
        }
    }
}
