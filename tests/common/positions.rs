//! Positions, and ways to walk them. The benchmarks use these too.

use std::collections::{HashSet, VecDeque};
use std::iter::successors;

use fastrand::Rng;
use tictactoe::rules::{Cell, Mark, Position, Variant};

pub fn position(record: &str) -> Position {
    record.parse().unwrap()
}

pub fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

pub fn empty_cells(position: &Position) -> Vec<Cell> {
    let cells = position.rules().cells();
    cells.filter(|&cell| position.get(cell).is_none()).collect()
}

pub fn marks(position: &Position) -> Vec<Option<Mark>> {
    let cells = position.rules().cells();
    cells.map(|cell| position.get(cell)).collect()
}

/// Each position of a game of random moves, from the empty board to the end.
pub fn random_game(board: &str, rng: &mut Rng) -> Vec<Position> {
    let next = |game: &Position| Some(after(game, rng.choice(Vec::from_iter(game.legal_moves()))?));
    successors(Some(position(board)), next).collect()
}

/// A random game that avoids its end for as long as it can.
pub fn long_game(board: &str, rng: &mut Rng) -> Vec<Position> {
    let next = |game: &Position| {
        let replies = game.legal_moves().map(|cell| after(game, cell));
        let unfinished = replies.filter(|reply| reply.outcome().is_none());
        rng.choice(Vec::from_iter(unfinished))
    };
    successors(Some(position(board)), next).collect()
}

/// The cells of the marks on the board, oldest first.
pub fn standing(game: &Position) -> Vec<Cell> {
    game.moves()[game.moves().len() - game.filled()..].to_vec()
}

/// The shortest game for each arrangement of marks that can come about on a board. In vanishing
/// their ages count, and not whose they are.
pub fn every_position(board: &str) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    let mut waiting = VecDeque::from([position(board)]);
    while let Some(game) = waiting.pop_front() {
        let key = match game.rules().variant() {
            Variant::Vanishing => Err(standing(&game)),
            _ => Ok(marks(&game)),
        };
        if seen.insert(key) {
            waiting.extend(game.legal_moves().map(|cell| after(&game, cell)));
            found.push(game);
        }
    }
    found
}
