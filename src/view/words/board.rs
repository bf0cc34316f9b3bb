//! Words about the board: how it is won, its cells and lines, and the values of its moves.

use super::{capital, number};
use crate::engine::{Proof, Value};
use crate::rules::{Cell, Rules};

pub const EMPTY: &str = "empty";
pub const PLAYABLE: &str = "playable";

pub fn wins_or_loses(rules: Rules) -> &'static str {
    if rules.is_misere() { "loses" } else { "wins" }
}

/// Returns a sentence such as "Three in a row wins." There, `what` is "in a row".
pub fn goal(rules: Rules, what: &str) -> String {
    let count = capital(&number(rules.line_length().into()));
    format!("{count} {what} {}.", wins_or_loses(rules))
}

pub fn how_it_ends(rules: Rules) -> String {
    let count = number(rules.line_length().into());
    let wins = wins_or_loses(rules);
    format!(
        "The first to get {count} in a row, across, down or diagonally, {wins}. A full board with \
         no line is a tie."
    )
}

pub fn place_is_taken(rules: Rules, cell: Cell) -> String {
    format!("{} is taken.", capitalised_place(rules, cell))
}

/// Names a cell by its coordinates if the board shows them, or else in words such as "top left".
pub fn place(rules: Rules, cell: Cell) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["bottom left", "bottom middle", "bottom right"],
        ["middle left", "the centre", "middle right"],
        ["top left", "top middle", "top right"],
    ];
    match rules.has_coordinates() {
        true => cell.to_string(),
        false => PLACES[usize::from(cell.row())][usize::from(cell.column())].into(),
    }
}

/// Like `place`, but for the start of a sentence.
pub fn capitalised_place(rules: Rules, cell: Cell) -> String {
    match rules.has_coordinates() {
        true => cell.to_string(),
        false => capital(&place(rules, cell)),
    }
}

pub fn line_between(rules: Rules, [start, end]: [Cell; 2]) -> String {
    let is_row = start.row() == end.row();
    let is_column = start.column() == end.column();
    let [row, column] = [start.row(), start.column()].map(usize::from);
    match rules.has_coordinates() {
        true if is_row => format!("row {}", row + 1),
        true if is_column => format!("column {}", start.letter()),
        false if is_row => format!("the {} row", ["bottom", "middle", "top"][row]),
        false if is_column => format!("the {} column", ["left", "middle", "right"][column]),
        _ if start.row() < end.row() => "the rising diagonal".into(),
        _ => "the falling diagonal".into(),
    }
}

pub fn value(proof: Proof) -> String {
    match (proof.value, proof.moves) {
        (Value::Win, Some(moves)) => format!("Wins in {moves}"),
        (Value::Loss, Some(moves)) => format!("Loses in {moves}"),
        (Value::Win, None) => "Wins".into(),
        (Value::Loss, None) => "Loses".into(),
        (Value::Draw, _) => "Draws".into(),
    }
}

/// Returns the symbol for a move's value. It is solid for the best moves, and hollow for the rest.
pub fn value_sign(value: Value, is_best: bool) -> char {
    let [hollow, solid] = match value {
        Value::Win => ['△', '▲'],
        Value::Draw => ['□', '■'],
        Value::Loss => ['▽', '▼'],
    };
    if is_best { solid } else { hollow }
}
