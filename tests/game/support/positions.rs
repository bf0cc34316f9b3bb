//! Positions, and ways to walk them. The benchmarks use these too.

use std::collections::HashSet;

use tictactoe::rules::{Cell, Mark, Position};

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

/// One game for each arrangement of marks that can come about on a board.
pub fn every_position(board: &str) -> Vec<Position> {
    let (mut seen, mut waiting, mut found) = (HashSet::new(), vec![position(board)], Vec::new());
    while let Some(game) = waiting.pop() {
        if seen.insert(marks(&game)) {
            if game.outcome().is_none() {
                waiting.extend(empty_cells(&game).into_iter().map(|it| after(&game, it)));
            }
            found.push(game);
        }
    }
    found
}
