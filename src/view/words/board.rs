//! Words about the board: how it is won, its cells and lines, and the values of its moves.

use super::{capital, number};
use crate::engine::{Proof, Value};
use crate::rules::{Cell, Rules};
use crate::view::view_of;

pub const EMPTY: &str = "empty";
pub const PLAYABLE: &str = "playable";

/// The name of a game on its board. Together the two parts give all the rules in force.
pub struct BoardName {
    pub title: String,
    pub detail: Option<String>,
}

impl BoardName {
    /// The game's `name`, and how its `rules` differ from the `usual` ones, in size or by misère.
    pub fn new(name: &str, usual: Rules, rules: Rules) -> Self {
        let detail = match (rules.with_misere(false) == usual, rules.is_misere()) {
            (true, false) => None,
            (true, true) => Some("misère: a line loses".into()),
            (false, false) => Some(size(rules)),
            (false, true) => Some(format!("{}, misère", size(rules))),
        };
        let title = name.into();
        Self { title, detail }
    }

    pub fn by_size(rules: Rules) -> Self {
        let misere = if rules.is_misere() { ", misère" } else { "" };
        Self {
            title: size(rules),
            detail: Some(format!("{} in a row{misere}", rules.line_length())),
        }
    }

    /// Both parts, on one line.
    pub fn in_full(&self) -> String {
        match &self.detail {
            Some(detail) => format!("{}, {detail}", self.title),
            None => self.title.clone(),
        }
    }
}

fn size(rules: Rules) -> String {
    format!("{}×{}", rules.width(), rules.height())
}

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

/// Names a cell as the board shows it: as "d4", as "column 4", or with no labels as "top left".
pub fn place(rules: Rules, cell: Cell) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["bottom left", "bottom middle", "bottom right"],
        ["middle left", "the centre", "middle right"],
        ["top left", "top middle", "top right"],
    ];
    match view_of(rules).cell_name(cell) {
        Some(name) => name,
        None if rules.has_coordinates() => cell.to_string(),
        None => PLACES[usize::from(cell.row())][usize::from(cell.column())].into(),
    }
}

/// Like `place`, but for the start of a sentence.
pub fn capitalised_place(rules: Rules, cell: Cell) -> String {
    match place(rules, cell) {
        coordinates if coordinates == cell.to_string() => coordinates,
        words => capital(&words),
    }
}

/// The form in which the letter of the twelfth column is drawn. In small type a plain `l` can be
/// read as `I` or `1`. Records and screen readers get the plain letter.
pub const LOOPED_L: &str = "ℓ";

/// Draws the `l` of "l4" or "column l" with a loop, and leaves every other word as it is.
pub fn with_looped_l(text: &str) -> String {
    let words = text.split_inclusive(|sign: char| !sign.is_alphanumeric());
    String::from_iter(words.map(|word| match word.strip_prefix('l') {
        Some(rest) if !rest.contains(char::is_alphabetic) => format!("{LOOPED_L}{rest}"),
        _ => word.into(),
    }))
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
